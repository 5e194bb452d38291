import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless, check_limit
from ossbench_plugins.alignment import face_transform, moved


class Align(Stateless):
    """Rotate, scale and shift a face so that its fiducial points land on fixed positions.

    Where that fails, the centre of the image is used without alignment, and the result counts the
    failure.

    Parameters
    ----------
    height : int, default=150
        The height of the output, in pixels.
    width : int, default=86
        The width of the output, in pixels.
    zoom : float, default=1.0
        The size of the face. At 1, the outer corners of the eyes are about 60 pixels apart.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    section 4.1.
    """

    def __init__(
        self, height: PositiveInt = 150, width: PositiveInt = 86, zoom: PositiveFloat = 1.0
    ) -> None:
        self.height = height
        self.width = width
        self.zoom = zoom

    def check_ready(self) -> None:
        """Raise a UserError if the output would have too many pixels."""
        size = f"preprocess.height × preprocess.width = {self.height} × {self.width}"
        check_limit("pixels in a prepared image", self.height * self.width, size)

    def _to_template(self, points: Floats) -> Floats:
        return face_transform(points)

    def _to_output(self, centred: Floats) -> Floats:
        shift = np.array([[0, 0, (self.width - 1) / 2], [0, 0, (self.height - 1) / 2]])
        return np.asarray(self.zoom * centred + shift)

    def _align(self, image: Image, points: Floats) -> Image:
        transform = self._to_template(points)
        if np.isnan(transform).any():
            height, width = image.shape[:2]
            transform = np.array([[1, 0, (1 - width) / 2], [0, 1, (1 - height) / 2]])
        transform = self._to_output(transform)
        scale = float(np.hypot(*transform[:, 0]))
        if scale < 0.5:  # Warping samples points, so a much larger face would alias.
            small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            image = np.asarray(small, np.uint8)
            offset = 0.5 / scale - 0.5
            transform = transform @ [[1 / scale, 0, offset], [0, 1 / scale, offset], [0, 0, 1]]
        size = (self.width, self.height)
        warped = cv2.warpAffine(
            image, transform, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(warped, np.uint8)

    def transform(self, images: Images, landmarks: Floats) -> list[Image]:
        """Return each image, warped by the similarity transform of its landmarks."""
        self.check_ready()
        return [self._align(image, points) for image, points in zip(images, landmarks, strict=True)]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        """Return the points in the aligned image's coordinates, or NaN if alignment fails."""
        return moved(points, self._to_output(self._to_template(points)))
