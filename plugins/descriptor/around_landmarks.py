"""Descriptors sampled around landmarks at several scales (Chen, Cao, Wen and Sun, 2013)."""

import cv2
import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless, UserError
from ossbench_plugins.descriptor.histograms import box_histograms
from ossbench_plugins.descriptor.lbp import BINS, lbp_codes
from ossbench_plugins.descriptor.sift import upright_sift

# Brows, nose, eyes and mouth of the 68-point layout.
_INNER_POINTS = (17, 19, 21, 22, 24, 26, 27, 30, 31, 33, 35, 36, 39, 42, 45, 48, 51, 54, 57)


def rescaled(image: Image, scale: float) -> Image:
    """Resize an image by the factor `scale`, to at least 2 pixels a side."""
    size = tuple(max(round(side * scale), 2) for side in image.shape[::-1])
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(image, size, interpolation=interpolation), np.uint8)


class AroundLandmarks(Stateless):
    """The base of descriptors that describe patches around landmarks at several scales.

    A subclass sets `points` and `scales`, and implements `describe`.
    """

    points: tuple[int, ...] | None
    scales: tuple[float, ...]

    def describe(self, image: Image, points: Floats) -> Floats:
        """Return the values around the (x, y) points of an image that is already rescaled."""
        raise NotImplementedError

    def _chosen(self, landmarks: Floats) -> Floats:
        n_points = landmarks.shape[1]
        chosen = list(self.points or (_INNER_POINTS if n_points == 68 else range(n_points)))
        if max(chosen) >= n_points:
            raise UserError(
                f"descriptor.points names point {max(chosen)}, but the landmarks have {n_points}. "
                "Use landmarks=dlib, or descriptor.points=null."
            )
        return landmarks[:, chosen]

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        """Concatenate the values of the chosen landmarks at every scale, in one row an image."""
        rows = []
        for image, points in zip(images, self._chosen(landmarks), strict=True):
            if np.isnan(points).any():  # No face was found, so describe the image's centre.
                points = np.full_like(points, 0.5) * image.shape[::-1]
            levels = [
                self.describe(rescaled(image, scale), (points + 0.5) * scale - 0.5).ravel()
                for scale in self.scales
            ]
            rows.append(np.concatenate(levels))
        return np.array(rows)


class LandmarkSIFT(AroundLandmarks):
    """Describe an image by upright SIFT at each landmark, at several scales.

    The vector has 128 values for each landmark and scale.

    Parameters
    ----------
    points : tuple of int or None, default=None
        The landmarks' indices, from 0. None takes 19 inner points of the 68-point layout, or all
        points of a smaller layout.
    scales : tuple of float, default=(1.0, 0.6)
        The factors by which the image is resized before it is described.
    size : float, default=3.0
        The diameter of OpenCV's keypoint, in pixels of the resized image.

    References
    ----------
    Chen, Cao, Wen and Sun, 2013.
    """

    def __init__(
        self,
        points: tuple[NonNegativeInt, ...] | None = None,
        scales: tuple[PositiveFloat, ...] = (1.0, 0.6),
        size: PositiveFloat = 3.0,
    ) -> None:
        self.points = points
        self.scales = scales
        self.size = size

    def describe(self, image: Image, points: Floats) -> Floats:
        """Return 128 SIFT values for each point."""
        return upright_sift(image, points, self.size)


class LandmarkLBP(AroundLandmarks):
    """Describe an image by LBP histograms in a grid around each landmark, at several scales.

    The vector has 59 counts for each cell, landmark and scale.

    Parameters
    ----------
    points : tuple of int or None, default=None
        The landmarks' indices, from 0. None takes 19 inner points of the 68-point layout, or all
        points of a smaller layout.
    scales : tuple of float, default=(1.0, 0.6)
        The factors by which the image is resized before it is described.
    cells : int, default=2
        The number of cells along each side of the square grid.
    cell_size : int, default=10
        The side of a cell, in pixels of the resized image.
    radius : float, default=2.0
        The radius of the circle of 8 samples, in pixels.

    References
    ----------
    Chen, Cao, Wen and Sun, 2013.
    """

    def __init__(
        self,
        points: tuple[NonNegativeInt, ...] | None = None,
        scales: tuple[PositiveFloat, ...] = (1.0, 0.6),
        cells: PositiveInt = 2,
        cell_size: PositiveInt = 10,
        radius: PositiveFloat = 2.0,
    ) -> None:
        self.points = points
        self.scales = scales
        self.cells = cells
        self.cell_size = cell_size
        self.radius = radius

    def describe(self, image: Image, points: Floats) -> Floats:
        """Return the 59 LBP counts of each cell around each point."""
        offsets = (np.indices((self.cells,) * 2).reshape(2, -1).T - self.cells / 2) * self.cell_size
        corners = np.rint(points[:, None, ::-1] + 0.5 + offsets).astype(np.int64).reshape(-1, 2)
        boxes = np.hstack([corners, corners + self.cell_size])
        return np.asarray(box_histograms(lbp_codes(image, self.radius), boxes, BINS))
