from typing import Annotated

import cv2
import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from ossbench import Image, Images, Stateless

Share = Annotated[float, Field(ge=0, le=1)]

_BLUR = 1.2  # In pixels of the result.


class Ink(Stateless):
    """A drawing, blurred, centred and scaled by the moments of its ink, dark on white.

    Ink is a pixel's distance from the median grey. The square reaches `reach` standard deviations
    of the ink from its centre. `stretch` is the share of the ink's elongation that is undone, and
    `upright` that of its slant.
    """

    def __init__(
        self,
        size: PositiveInt = 48,
        reach: PositiveFloat = 2.2,
        stretch: Share = 0.5,
        upright: Share = 0.5,
    ) -> None:
        self.size = size
        self.reach = reach
        self.stretch = stretch
        self.upright = upright

    def _centred(self, image: Image) -> Image:
        ink = np.abs(image - np.median(image)).astype(np.float32)
        m = cv2.moments(ink)
        if not m["m00"]:
            return np.full((self.size, self.size), 255, np.uint8)
        centre = np.array([m["m10"], m["m01"]]) / m["m00"]
        variances = np.maximum(np.array([m["mu20"], m["mu02"]]) / m["m00"], 1)
        deviations = np.sqrt(variances**self.stretch * variances.mean() ** (1 - self.stretch))
        across, down = 2 * self.reach * deviations / self.size
        slant = self.upright * m["mu11"] / m["m00"] / variances[1]
        linear = np.array([[across, slant * down], [0, down]])
        to_source = np.column_stack([linear, centre - linear.sum(axis=1) * (self.size - 1) / 2])
        blurred = cv2.GaussianBlur(
            ink, (0, 0), _BLUR * across, sigmaY=_BLUR * down, borderType=cv2.BORDER_CONSTANT
        )
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        moved = cv2.warpAffine(blurred, to_source, (self.size, self.size), flags=flags)
        return np.asarray(255 - np.rint(moved), np.uint8)

    def transform(self, images: Images) -> list[Image]:
        return [self._centred(image) for image in images]
