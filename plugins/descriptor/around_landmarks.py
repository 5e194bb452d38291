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
    size = tuple(max(round(side * scale), 2) for side in image.shape[::-1])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(image, size, interpolation=method), np.uint8)


class AroundLandmarks(Stateless):
    """`points` are landmark numbers: by default 19 of the 68, or all of a smaller layout."""

    points: tuple[int, ...] | None
    scales: tuple[float, ...]

    def describe(self, image: Image, points: Floats) -> Floats:
        raise NotImplementedError

    def _chosen(self, landmarks: Floats) -> Floats:
        count = landmarks.shape[1]
        chosen = list(self.points or (_INNER_POINTS if count == 68 else range(count)))
        if max(chosen) >= count:
            raise UserError(
                f"descriptor.points names point {max(chosen)}, but the landmarks have {count}. "
                "Use landmarks=dlib, or descriptor.points=null."
            )
        return landmarks[:, chosen]

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        rows = []
        for image, points in zip(images, self._chosen(landmarks), strict=True):
            if np.isnan(points).any():  # The image is kept: every point falls on its centre.
                points = np.full_like(points, 0.5) * image.shape[::-1]
            levels = [
                self.describe(rescaled(image, scale), (points + 0.5) * scale - 0.5).ravel()
                for scale in self.scales
            ]
            rows.append(np.concatenate(levels))
        return np.array(rows)


class LandmarkSIFT(AroundLandmarks):
    """Upright SIFT at each landmark, in the image at each of `scales`."""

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
        return upright_sift(image, points, self.size)


class LandmarkLBP(AroundLandmarks):
    """LBP counts in `cells` × `cells` squares around each landmark, at each of `scales`."""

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
        offsets = (np.indices((self.cells,) * 2).reshape(2, -1).T - self.cells / 2) * self.cell_size
        corners = np.rint(points[:, None, ::-1] + 0.5 + offsets).astype(np.int64).reshape(-1, 2)
        boxes = np.hstack([corners, corners + self.cell_size])
        return np.asarray(box_histograms(lbp_codes(image, self.radius), boxes, BINS))
