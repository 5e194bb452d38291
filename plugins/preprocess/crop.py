from typing import Annotated, Literal

import numpy as np
from pydantic import Field, PositiveInt

from ossbench import Floats, Image, Images, Stateless, UserError, check_limit


def _denoised(box: Image, window: tuple[int, ...]) -> Floats:
    from scipy.signal import wiener  # Slow to import, and seldom wanted.

    with np.errstate(divide="ignore", invalid="ignore"):  # A black box has no variance.
        return np.asarray(np.nan_to_num(wiener(box.astype(float), window)))


def _stretched(box: Floats, percent: float) -> Floats:
    low, high = np.percentile(box, [percent, 100 - percent])
    return np.asarray((box - low) * 255 / (high - low)) if high > low else box


class Crop(Stateless):
    """A box around the image's centre, or `up` pixels above it.

    `wiener` is the window of a Wiener filter. `stretch` then spreads the grey levels until that
    percentage saturates at each end.
    """

    up, wiener, stretch = 0, 0, 0.0

    def __init__(
        self,
        height: PositiveInt = 150,
        width: PositiveInt = 86,
        up: int = 0,
        wiener: Literal[0, 3, 5, 7] = 0,
        stretch: Annotated[float, Field(ge=0, lt=50)] = 0.0,
    ) -> None:
        self.height = height
        self.width = width
        self.up = up
        self.wiener = wiener
        self.stretch = stretch

    def check_ready(self) -> None:
        size = f"preprocess.height × preprocess.width = {self.height} × {self.width}"
        check_limit("pixels in an image", self.height * self.width, size)

    def _corner(self, image: Image) -> tuple[int, int]:
        height, width = image.shape[:2]
        if self.height > height or self.width > width:
            raise UserError(
                f"The crop is {self.height} high and {self.width} wide, but the image is {height} "
                f"high and {width} wide. Use preprocess=resize, or a smaller preprocess.height "
                "and preprocess.width."
            )
        top = (height - self.height) // 2 - self.up
        if not 0 <= top <= height - self.height:
            raise UserError(
                f"preprocess.up={self.up} moves a crop {self.height} high out of an image {height} "
                "high. Set it nearer to 0."
            )
        return (width - self.width) // 2, top

    def _crop(self, image: Image) -> Image:
        left, top = self._corner(image)
        box = image[top : top + self.height, left : left + self.width]
        if not self.wiener and not self.stretch:
            return box
        window = (self.wiener, self.wiener, 1)[: box.ndim]  # Colours stay apart.
        levels = _denoised(box, window) if self.wiener else box.astype(float)
        if self.stretch:
            levels = _stretched(levels, self.stretch)
        return np.asarray(np.rint(levels).clip(0, 255), np.uint8)

    def transform(self, images: Images) -> list[Image]:
        return [self._crop(image) for image in images]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        return points - self._corner(image)
