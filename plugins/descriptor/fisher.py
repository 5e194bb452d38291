"""Fisher vectors of dense SIFT (Simonyan, Parkhi, Vedaldi and Zisserman, 2013)."""

from typing import Self

import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Floats, Image, Images, UserError
from ossbench_plugins.descriptor.around_landmarks import rescaled
from ossbench_plugins.metric.pca import PCA
from ossbench_plugins.normalize.l2 import unit_rows

_CELL = 6
_FIT_IMAGES, _FIT_PATCHES = 500, 40_000


def dense_sift(image: Image, step: int) -> tuple[Floats, Floats]:
    """Root-SIFT of 4 × 4 cells at every `step` pixels, and each patch's place from −0.5 to 0.5.

    One pooled gradient map serves all patches; OpenCV would compute each from scratch.
    """
    if min(image.shape) <= 3 * _CELL:
        return np.empty((0, 128), np.float32), np.empty((0, 2), np.float32)
    dy, dx = np.gradient(cv2.GaussianBlur(image.astype(np.float32), (0, 0), 0.8))
    direction = np.arctan2(dy, dx)[..., None] * np.float32(4 / np.pi)
    apart = np.abs((direction - np.arange(8, dtype=np.float32) + 4) % 8 - 4)
    planes = np.hypot(dx, dy)[..., None] * np.maximum(1 - apart, 0)
    pooled = cv2.blur(cv2.blur(planes, (_CELL - 1,) * 2), (_CELL + 1,) * 2)
    span = 3 * _CELL + 1
    windows = np.lib.stride_tricks.sliding_window_view(pooled, (span, span), axis=(0, 1))
    cells = windows[::step, ::step, :, ::_CELL, ::_CELL]
    places = (np.indices(cells.shape[:2]).reshape(2, -1).T * step + span / 2) / image.shape - 0.5
    return unit_rows(np.sqrt(np.maximum(cells, 0)).reshape(-1, 128)), places.astype(np.float32)


class FisherVector(BaseEstimator):
    """How an image's dense SIFT, with its positions, pulls at a mixture fitted on training images.

    It has 2 · `gaussians` · (`dimensions` + 2) values, signed-square-rooted and of length 1.
    """

    def __init__(
        self,
        gaussians: PositiveInt = 64,
        dimensions: PositiveInt = 48,
        step: PositiveInt = 3,
        scales: tuple[PositiveFloat, ...] = (1.0, 0.7),
        random_state: int | None = None,
    ) -> None:
        self.gaussians = gaussians
        self.dimensions = dimensions
        self.step = step
        self.scales = scales
        self.random_state = random_state

    def _patches(self, image: Image) -> tuple[Floats, Floats]:
        levels = [dense_sift(rescaled(image, scale), self.step) for scale in self.scales]
        sift, places = (np.vstack(arrays) for arrays in zip(*levels, strict=True))
        if not len(sift):
            raise UserError(f"An image of {image.shape} is too small for SIFT. Resize it.")
        return sift, places

    def fit(self, images: Images) -> Self:
        from sklearn.mixture import GaussianMixture

        rng = np.random.default_rng(self.random_state)
        rows = rng.permutation(len(images))[:_FIT_IMAGES].tolist()
        each = _FIT_PATCHES // len(rows)
        sample = np.vstack(
            [rng.permutation(np.hstack(self._patches(images[row])))[:each] for row in rows]
        )
        self.pca_ = PCA(self.dimensions).fit(sample[:, :128])
        mixture = GaussianMixture(
            self.gaussians,
            covariance_type="diag",
            reg_covar=1e-4,
            tol=0.02,
            init_params="k-means++",
            random_state=self.random_state,
        ).fit(self._reduced(sample[:, :128], sample[:, 128:]).astype(np.float64))
        self.weights_, self.means_, self.variances_ = (
            values.astype(np.float32)
            for values in (mixture.weights_, mixture.means_, mixture.covariances_)
        )
        return self

    def _reduced(self, sift: Floats, places: Floats) -> Floats:
        return np.hstack([self.pca_.transform(sift), places])

    def encode(self, X: Floats) -> Floats:
        w, mean, variance = self.weights_[:, None], self.means_, self.variances_
        log_p = X @ (mean / variance).T - X**2 @ (0.5 / variance).T
        log_p += np.log(w[:, 0]) - (mean**2 / variance + np.log(variance)).sum(axis=1) / 2
        # The floor keeps denormal numbers, which are very slow, out of the products.
        posterior = np.exp(np.maximum(log_p - log_p.max(axis=1, keepdims=True), -30))
        posterior /= posterior.sum(axis=1, keepdims=True)
        s0, s1, s2 = posterior.sum(axis=0)[:, None], posterior.T @ X, posterior.T @ X**2
        by_mean = (s1 - mean * s0) / np.sqrt(variance * w)
        by_spread = ((s2 - 2 * mean * s1 + mean**2 * s0) / variance - s0) / np.sqrt(2 * w)
        gradient = np.concatenate([by_mean.ravel(), by_spread.ravel()])
        return unit_rows(np.sign(gradient) * np.sqrt(np.abs(gradient)))

    def transform(self, images: Images) -> Floats:
        return np.array([self.encode(self._reduced(*self._patches(image))) for image in images])
