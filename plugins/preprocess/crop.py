from pydantic import PositiveInt

from ossbench import Floats, Image, Images, Stateless, UserError


class Crop(Stateless):
    """A box around the image's centre."""

    def __init__(self, height: PositiveInt = 150, width: PositiveInt = 86) -> None:
        self.height = height
        self.width = width

    def _corner(self, image: Image) -> tuple[int, int]:
        height, width = image.shape[:2]
        if self.height > height or self.width > width:
            raise UserError(
                f"The crop is {self.height} high and {self.width} wide, but the image is {height} "
                f"high and {width} wide. Use preprocess=resize, or a smaller preprocess.height "
                "and preprocess.width."
            )
        return (width - self.width) // 2, (height - self.height) // 2

    def transform(self, images: Images) -> list[Image]:
        corners = map(self._corner, images)
        return [
            image[top : top + self.height, left : left + self.width]
            for image, (left, top) in zip(images, corners, strict=True)
        ]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        return points - self._corner(image)
