from collections.abc import Iterator

import cv2
import numpy as np
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless


class Strokes(Stateless):
    """Describe a drawing by histograms of gradient direction around the points of a grid.

    The values are in the order row, column, direction, and sum to 1 for each view. A flat image
    gives zeros.

    Parameters
    ----------
    cells : int, default=8
        The number of grid points along each side.
    directions : int, default=8
        The number of direction bins over 360 degrees.
    blur : float, default=0.7
        The standard deviation, in cells, of the Gaussian that weights the gradients around a grid
        point.
    turn : float, default=0.0
        If above 0, two more views are appended: the image rotated by this many degrees each way.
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
        """Return the (cells, pixels) Gaussian weights along one side of the image."""
        in_cells = (np.arange(pixels) + 0.5) * self.cells / pixels - 0.5
        offsets = (in_cells - np.arange(self.cells)[:, None]) / self.blur
        return np.asarray(np.exp(-(offsets**2) / 2), np.float32)

    def _describe(self, image: Image) -> Floats:
        dx, dy = (cv2.Sobel(image, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
        # Each gradient is shared between the two nearest directions.
        fraction, lower_bin = np.modf(np.arctan2(dy, dx) / (2 * np.pi) % 1 * self.directions)
        planes = np.zeros((self.directions, *image.shape), np.float32)
        magnitude = np.hypot(dx, dy)
        rows, columns = np.ogrid[: image.shape[0], : image.shape[1]]
        for step, weight in enumerate((1 - fraction, fraction)):
            planes[(lower_bin.astype(int) + step) % self.directions, rows, columns] += (
                weight * magnitude
            )
        down, across = map(self._weights, image.shape)
        pooled = np.moveaxis(down @ planes @ across.T, 0, -1).ravel()
        return np.asarray(pooled / (pooled.sum() or 1))

    def _views(self, image: Image) -> Iterator[Image]:
        yield image
        if not self.turn:
            return
        height, width = image.shape
        for degrees in (self.turn, -self.turn):
            rotation = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), degrees, 1)
            rotated = cv2.warpAffine(
                image, rotation, (width, height), borderMode=cv2.BORDER_REPLICATE
            )
            yield np.asarray(rotated, np.uint8)

    def transform(self, images: Images) -> Floats:
        """Return the histograms of each image's views, concatenated."""
        rows = [
            np.hstack([self._describe(view) for view in self._views(image)]) for image in images
        ]
        return np.array(rows)
