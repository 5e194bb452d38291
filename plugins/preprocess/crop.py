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
    """Cut a box from the centre of the image, and optionally denoise it and stretch its contrast.

    Parameters
    ----------
    height : int, default=150
        The height of the output, in pixels.
    width : int, default=86
        The width of the output, in pixels.
    up : int, default=0
        The number of pixels by which the box is moved up. A negative value moves it down.
    wiener : {0, 3, 5, 7}, default=0
        The side of a Wiener filter's window, in pixels. 0 applies no filter.
    stretch : float, default=0.0
        The percentage of pixels that saturates at each end when the grey levels are stretched,
        after the filter. 0 leaves the contrast unchanged.
    """

    # For models that were saved without these parameters.
    up = 0
    wiener = 0
    stretch = 0.0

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
        """Raise a UserError if the box would have too many pixels."""
        size = f"preprocess.height × preprocess.width = {self.height} × {self.width}"
        check_limit("pixels in an image", self.height * self.width, size)

    def _corner(self, image: Image) -> tuple[int, int]:
        """Return the box's (left, top), or raise a UserError if it does not fit the image."""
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
        window = (self.wiener, self.wiener, 1)[: box.ndim]  # Channels are filtered separately.
        levels = _denoised(box, window) if self.wiener else box.astype(float)
        if self.stretch:
            levels = _stretched(levels, self.stretch)
        return np.asarray(np.rint(levels).clip(0, 255), np.uint8)

    def transform(self, images: Images) -> list[Image]:
        """Return the box of each image."""
        return [self._crop(image) for image in images]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        """Return the points relative to the box's top left corner."""
        return points - self._corner(image)
