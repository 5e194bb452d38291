import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless
from ossbench_plugins.descriptor.histograms import grid_boxes


def upright_sift(image: Image, points: Floats, size: float) -> Floats:
    """Return OpenCV's 128 SIFT values for each (x, y) point, without rotation."""
    keypoints = [cv2.KeyPoint(x, y, size, 0) for x, y in points.tolist()]
    # Only the pyramid's first image is read, so build the fewest layers.
    return np.asarray(cv2.SIFT.create(nOctaveLayers=1).compute(image, keypoints)[1], np.float32)


class GridSIFT(Stateless):
    """Describe an image by upright SIFT at the centres of a grid of cells, 128 values a cell.

    Parameters
    ----------
    rows : int, default=6
        The number of cells from top to bottom.
    columns : int, default=4
        The number of cells from left to right.
    size : float, default=6.0
        The diameter of OpenCV's keypoint, in pixels.

    References
    ----------
    Lowe, "Distinctive Image Features from Scale-Invariant Keypoints", 2004.
    """

    def __init__(
        self, rows: PositiveInt = 6, columns: PositiveInt = 4, size: PositiveFloat = 6.0
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.size = size

    def _describe(self, image: Image) -> Floats:
        top, left, bottom, right = grid_boxes(image.shape, self.rows, self.columns).T
        centres = np.stack([left + right - 1, top + bottom - 1], axis=1) / 2
        return upright_sift(image, centres, self.size).ravel()

    def transform(self, images: Images) -> Floats:
        """Return each image's SIFT descriptors, concatenated row by row."""
        return np.array([self._describe(image) for image in images])
