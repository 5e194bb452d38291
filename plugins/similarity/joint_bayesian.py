"""Joint Bayesian scoring (Chen, Cao, Wang, Wen and Sun, 2012), or two-covariance PLDA."""

from typing import Self

import numpy as np
from numpy.typing import DTypeLike
from pydantic import NonNegativeFloat, PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Array, Bools, Floats, Ints
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.scatter import row_weights, whitening, within_covariance
from ossbench_plugins.similarity.euclidean import row_dots


class JointBayesian(BaseEstimator):
    """The log-likelihood ratio of same to different, for a Gaussian identity plus Gaussian noise.

    The noise covariance comes from identities or matched pairs, and the identity's is the rest of
    the total. `unit_length` first scales the centred vectors to length 1. Nobody weighs more than
    `most_images` images, if that is set.
    """

    most_images: int | None = None

    def __init__(
        self,
        ridge: NonNegativeFloat = 0.3,
        unit_length: bool = True,
        most_images: PositiveInt | None = None,
    ) -> None:
        self.ridge = ridge
        self.unit_length = unit_length
        self.most_images = most_images

    def _prepared(self, X: Array) -> Floats:
        centred = np.asarray(X - self.mean_)
        return unit_rows(centred) if self.unit_length else centred

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        weights = row_weights(y, self.most_images)
        self.mean_ = np.average(np.asarray(X, np.float64), axis=0, weights=weights)
        Z = self._prepared(X)
        whiten = whitening(within_covariance(Z, y, pairs, same, weights), self.ridge)
        if weights is not None:
            Z = Z * np.sqrt(weights / weights.mean())[:, None]
        total, axes = np.linalg.eigh(whiten @ (Z.T @ Z / len(Z)) @ whiten.T)
        # Along these axes the noise has variance 1 and the identity has variance b.
        self.axes_ = whiten.T @ axes
        b = np.maximum(total - 1, 0)
        self.cross_ = b / (2 * b + 1)
        self.own_ = -(b**2) / (2 * (b + 1) * (2 * b + 1))
        self.constant_ = np.sum(np.log(b + 1) - np.log(2 * b + 1) / 2)
        return self

    def _terms(self, X: Array, precision: DTypeLike = np.float64) -> tuple[Floats, Floats]:
        Z = self._prepared(X).astype(precision, copy=False) @ self.axes_.astype(precision)
        cross, own = np.sqrt(self.cross_).astype(precision), self.own_.astype(precision)
        return Z * cross, Z**2 @ own + float(self.constant_) / 2

    def pairs(self, A: Array, B: Array) -> Floats:
        (a, own_a), (b, own_b) = self._terms(A), self._terms(B)
        return row_dots(a, b) + own_a + own_b

    def matrix(self, A: Array, B: Array) -> Floats:
        """Single precision stays single, which halves the time of a large test."""
        precision = np.result_type(np.asarray(A), np.asarray(B), np.float32)
        (a, own_a), (b, own_b) = self._terms(A, precision), self._terms(B, precision)
        return a @ b.T + own_a[:, None] + own_b
