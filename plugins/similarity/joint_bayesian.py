"""Joint Bayesian scoring (Chen, Cao, Wang, Wen and Sun, 2012), or two-covariance PLDA."""

from collections.abc import Sequence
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
    """Score a pair by the log-likelihood ratio of same to different, under a Gaussian model.

    A vector is modelled as a Gaussian identity plus Gaussian noise, as in two-covariance PLDA. The
    noise covariance is estimated from identities or matched pairs, and the identity's covariance is
    the rest of the total.

    Parameters
    ----------
    ridge : float, default=0.3
        The fraction of its mean eigenvalue that is added to the diagonal of the noise covariance.
    unit_length : bool, default=True
        If True, scale the centred vectors to length 1 first.
    most_images : int or None, default=None
        If set, images are weighted so that no person counts for more than this many. It has no
        effect without identities.

    References
    ----------
    Chen, Cao, Wang, Wen and Sun, 2012.
    """

    commutes = True
    most_images: int | None = None  # For models that were saved without this parameter.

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
        """Estimate both covariances from the labels `y`, or else from the matched pairs."""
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
        # The ratio for x and y is Σ (cross_ · xy + own_ · (x² + y²)) + constant_.
        self.cross_ = b / (2 * b + 1)
        self.own_ = -(b**2) / (2 * (b + 1) * (2 * b + 1))
        self.constant_ = np.sum(np.log(b + 1) - np.log(2 * b + 1) / 2)
        return self

    def _terms(self, X: Array, precision: DTypeLike = np.float64) -> tuple[Floats, Floats]:
        """Return factors f and biases b such that a pair's score is f₁ᵀf₂ + b₁ + b₂."""
        Z = self._prepared(X).astype(precision, copy=False) @ self.axes_.astype(precision)
        cross = np.sqrt(self.cross_).astype(precision)
        quadratic = self.own_.astype(precision)
        return Z * cross, Z**2 @ quadratic + float(self.constant_) / 2

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the log-likelihood ratio of each row of A with the same row of B."""
        a, bias_a = self._terms(A)
        b, bias_b = self._terms(B)
        return row_dots(a, b) + bias_a + bias_b

    def terms(self, X: Array) -> tuple[Floats, Floats]:
        """Return the factors and biases, in single precision if the vectors have no more."""
        return self._terms(X, np.result_type(X, np.float32))

    def compare(self, first: Sequence[Floats], second: Sequence[Floats]) -> Floats:
        """Return the ratios of all pairs of rows, from their `terms`."""
        (a, bias_a), (b, bias_b) = first, second
        return a @ b.mT + (bias_a[..., None] + bias_b[..., None, :])

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the ratios of all pairs of rows, in single precision if both inputs have it."""
        precision = np.result_type(np.asarray(A), np.asarray(B), np.float32)
        return self.compare(self._terms(A, precision), self._terms(B, precision))

    matrix.from_terms = True  # type: ignore[attr-defined]
