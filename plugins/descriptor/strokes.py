from collections.abc import Iterator

import cv2
import numpy as np
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless


class Strokes(Stateless):
    """For drawings: the share of the gradient in each of `directions`, around each point of a grid.

    The grid has `cells` × `cells` points, and each gathers with a Gaussian whose deviation is
    `blur` cells. The values are in the order row, column, direction. A flat image gives zeros.
    With `turn`, two more views follow: the image turned by that many degrees each way.
    """

    def __init__(
        self,
        cells: PositiveInt = 8,
        directions: PositiveInt = 8,
        blur: PositiveFloat = 0.7,
        turn: NonNegativeFloat = 0.0,
    ) -> None:
        self.cells = cells
        self.directions = directions
        self.blur = blur
        self.turn = turn

    def _weights(self, pixels: int) -> Floats:
        """(cells, pixels), along one side."""
        in_cells = (np.arange(pixels) + 0.5) * self.cells / pixels - 0.5
        offsets = (in_cells - np.arange(self.cells)[:, None]) / self.blur
        return np.asarray(np.exp(-(offsets**2) / 2), np.float32)

    def _describe(self, image: Image) -> Floats:
        dx, dy = (cv2.Sobel(image, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
        # Each gradient is shared between the two nearest directions.
        past, before = np.modf(np.arctan2(dy, dx) / (2 * np.pi) % 1 * self.directions)
        planes, length = np.zeros((self.directions, *image.shape), np.float32), np.hypot(dx, dy)
        rows, columns = np.ogrid[: image.shape[0], : image.shape[1]]
        for step, share in enumerate((1 - past, past)):
            planes[(before.astype(int) + step) % self.directions, rows, columns] += share * length
        down, across = map(self._weights, image.shape)
        gathered = np.moveaxis(down @ planes @ across.T, 0, -1).ravel()
        return np.asarray(gathered / (gathered.sum() or 1))

    def _views(self, image: Image) -> Iterator[Image]:
        yield image
        height, width = image.shape
        for degrees in (self.turn, -self.turn) if self.turn else ():
            turning = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), degrees, 1)
            turned = cv2.warpAffine(
                image, turning, (width, height), borderMode=cv2.BORDER_REPLICATE
            )
            yield np.asarray(turned, np.uint8)

    def transform(self, images: Images) -> Floats:
        return np.array([np.hstack([*map(self._describe, self._views(i))]) for i in images])
