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
_FIT_IMAGES = 500
_FIT_PATCHES = 40_000


def dense_sift(image: Image, step: int) -> tuple[Floats, Floats]:
    """Return root-SIFT of 4 × 4 cells at every `step` pixels, and the patches' positions.

    Positions run from −0.5 to 0.5. One pooled gradient map serves all patches, where OpenCV would
    compute each from scratch.
    """
    if min(image.shape) <= 3 * _CELL:
        return np.empty((0, 128), np.float32), np.empty((0, 2), np.float32)
    dy, dx = np.gradient(cv2.GaussianBlur(image.astype(np.float32), (0, 0), 0.8))
    direction = np.arctan2(dy, dx)[..., None] * np.float32(4 / np.pi)
    bin_distance = np.abs((direction - np.arange(8, dtype=np.float32) + 4) % 8 - 4)
    planes = np.hypot(dx, dy)[..., None] * np.maximum(1 - bin_distance, 0)
    pooled = cv2.blur(cv2.blur(planes, (_CELL - 1,) * 2), (_CELL + 1,) * 2)
    span = 3 * _CELL + 1
    windows = np.lib.stride_tricks.sliding_window_view(pooled, (span, span), axis=(0, 1))
    cells = windows[::step, ::step, :, ::_CELL, ::_CELL]
    positions = (np.indices(cells.shape[:2]).reshape(2, -1).T * step + span / 2) / image.shape - 0.5
    return unit_rows(np.sqrt(np.maximum(cells, 0)).reshape(-1, 128)), positions.astype(np.float32)


class FisherVector(BaseEstimator):
    """Describe an image by the Fisher vector of its dense SIFT patches and their positions.

    The vector is the gradient of the patches' log-likelihood under a Gaussian mixture, with respect
    to the means and standard deviations. It has 2 · gaussians · (dimensions + 2) values, which are
    signed-square-rooted and scaled to length 1.

    Parameters
    ----------
    gaussians : int, default=64
        The number of components of the mixture, which have diagonal covariances.
    dimensions : int, default=48
        The number of PCA dimensions that each patch's SIFT keeps.
    step : int, default=3
        The distance between patches, in pixels of the resized image.
    scales : tuple of float, default=(1.0, 0.7)
        The factors by which the image is resized before it is described.
    random_state : int or None, default=None
        The seed for the sample of training patches and for the mixture.

    References
    ----------
    Simonyan, Parkhi, Vedaldi and Zisserman, 2013.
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
        sift, positions = (np.vstack(arrays) for arrays in zip(*levels, strict=True))
        if not len(sift):
            raise UserError(f"An image of {image.shape} is too small for SIFT. Resize it.")
        return sift, positions

    def fit(self, images: Images) -> Self:
        """Fit the PCA and the mixture on at most 40,000 patches of at most 500 images."""
        from sklearn.mixture import GaussianMixture

        rng = np.random.default_rng(self.random_state)
        rows = rng.permutation(len(images))[:_FIT_IMAGES].tolist()
        patches_per_image = _FIT_PATCHES // len(rows)
        sample = np.vstack(
            [
                rng.permutation(np.hstack(self._patches(images[row])))[:patches_per_image]
                for row in rows
            ]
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
        self.weights_ = mixture.weights_.astype(np.float32)
        self.means_ = mixture.means_.astype(np.float32)
        self.variances_ = mixture.covariances_.astype(np.float32)
        return self

    def _reduced(self, sift: Floats, positions: Floats) -> Floats:
        return np.hstack([self.pca_.transform(sift), positions])

    def encode(self, X: Floats) -> Floats:
        """Return the normalised Fisher vector of one image's PCA-reduced patches."""
        w = self.weights_[:, None]
        mean = self.means_
        variance = self.variances_
        log_p = X @ (mean / variance).T - X**2 @ (0.5 / variance).T
        log_p += np.log(w[:, 0]) - (mean**2 / variance + np.log(variance)).sum(axis=1) / 2
        # The floor keeps denormal numbers, which are very slow, out of the products.
        posterior = np.exp(np.maximum(log_p - log_p.max(axis=1, keepdims=True), -30))
        posterior /= posterior.sum(axis=1, keepdims=True)
        # The sufficient statistics of order 0, 1 and 2.
        s0 = posterior.sum(axis=0)[:, None]
        s1 = posterior.T @ X
        s2 = posterior.T @ X**2
        mean_gradient = (s1 - mean * s0) / np.sqrt(variance * w)
        deviation_gradient = ((s2 - 2 * mean * s1 + mean**2 * s0) / variance - s0) / np.sqrt(2 * w)
        gradient = np.concatenate([mean_gradient.ravel(), deviation_gradient.ravel()])
        return unit_rows(np.sign(gradient) * np.sqrt(np.abs(gradient)))

    def transform(self, images: Images) -> Floats:
        """Return one Fisher vector for each image."""
        return np.array([self.encode(self._reduced(*self._patches(image))) for image in images])
