from typing import Annotated

import cv2
import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from ossbench import Image, Images, Stateless

Fraction = Annotated[float, Field(ge=0, le=1)]

_BLUR = 1.2  # In pixels of the result.


class Ink(Stateless):
    """Blur a drawing, and centre and scale it by the moments of its ink, dark on white.

    A pixel's ink is its distance from the image's median grey level.

    Parameters
    ----------
    size : int, default=48
        The side of the square output, in pixels.
    reach : float, default=2.2
        The distance from the output's centre to its edge, in standard deviations of the ink.
    stretch : float, default=0.5
        How much of the ink's elongation is removed, from 0 to 1.
    upright : float, default=0.5
        How much of the ink's slant is removed, from 0 to 1.
    """

    def __init__(
        self,
        size: PositiveInt = 48,
        reach: PositiveFloat = 2.2,
        stretch: Fraction = 0.5,
        upright: Fraction = 0.5,
    ) -> None:
        self.size = size
        self.reach = reach
        self.stretch = stretch
        self.upright = upright

    def _centred(self, image: Image) -> Image:
        ink = np.abs(image - np.median(image)).astype(np.float32)
        moments = cv2.moments(ink)
        if not moments["m00"]:
            return np.full((self.size, self.size), 255, np.uint8)
        centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
        variances = np.maximum(np.array([moments["mu20"], moments["mu02"]]) / moments["m00"], 1)
        deviations = np.sqrt(variances**self.stretch * variances.mean() ** (1 - self.stretch))
        across, down = 2 * self.reach * deviations / self.size
        slant = self.upright * moments["mu11"] / moments["m00"] / variances[1]
        linear = np.array([[across, slant * down], [0, down]])
        to_source = np.column_stack([linear, centre - linear.sum(axis=1) * (self.size - 1) / 2])
        blurred = cv2.GaussianBlur(
            ink, (0, 0), _BLUR * across, sigmaY=_BLUR * down, borderType=cv2.BORDER_CONSTANT
        )
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        warped = cv2.warpAffine(blurred, to_source, (self.size, self.size), flags=flags)
        return np.asarray(255 - np.rint(warped), np.uint8)

    def transform(self, images: Images) -> list[Image]:
        """Return each normalised drawing. A blank image becomes white."""
        return [self._centred(image) for image in images]
