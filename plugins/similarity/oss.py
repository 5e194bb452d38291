"""The one-shot score with LDA (Wolf, Hassner and Taigman, 2009, sections 2.1 and 2.2)."""

from typing import NamedTuple, Self

import numpy as np
from pydantic import NonNegativeFloat
from sklearn.base import BaseEstimator

from ossbench import Array, Floats
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import CUTOFF, Cutoff, NegativeSet

RIDGE = 0.1


class Models(NamedTuple):
    """Vectors z, each with the linear classifier (v, v₀) that tells it from the negatives."""

    z: Floats
    v: Floats
    v0: Floats


class LinearOneShot(BaseEstimator):
    """Figure 1 for linear classifiers. After `models`, each further comparison costs O(d)."""

    background_only = True
    symmetric: bool

    def models(self, X: Array) -> Models:
        raise NotImplementedError

    def pairs(self, A: Array, B: Array) -> Floats:
        a, b = self.models(A), self.models(B)
        score1 = row_dots(a.v, b.z) - a.v0
        if not self.symmetric:
            return score1
        score2 = row_dots(b.v, a.z) - b.v0
        return (score1 + score2) / 2

    def matrix(self, A: Array, B: Array) -> Floats:
        a, b = self.models(A), self.models(B)
        ones_a, ones_b = np.ones_like(a.v0), np.ones_like(b.v0)
        if not self.symmetric:
            return np.column_stack([a.v, -a.v0]) @ np.column_stack([b.z, ones_b]).T
        # Both sides and both biases in a single product.
        left = np.column_stack([a.v, -a.v0, a.z, ones_a]) / 2
        return left @ np.column_stack([b.z, ones_b, b.v, -b.v0]).T


class OneShot(LinearOneShot):
    """The one-shot score with LDA: half of Eq. 5, or with `symmetric=false` its first term.

    A vector equal to the negatives' mean defines no direction, and its side scores 0.
    """

    cutoff = CUTOFF

    def __init__(
        self, ridge: NonNegativeFloat = RIDGE, symmetric: bool = True, cutoff: Cutoff = CUTOFF
    ) -> None:
        self.ridge = ridge
        self.symmetric = symmetric
        self.cutoff = cutoff

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        negatives = X if background is None else background
        self.negatives_ = NegativeSet(negatives, self.ridge, self.cutoff)
        return self

    def _scaled(self, v: Floats) -> Floats:
        length = np.sqrt(row_dots(v, v))
        v *= 1 / np.where(length > 0, length, 1)[:, None]
        return v

    def models(self, X: Array) -> Models:
        z = self.negatives_.centre(X)  # x − μ_A
        v = self._scaled(self.negatives_.solve(z))  # Eq. 3
        return Models(z, v, row_dots(v, z) / 2)  # Eq. 4, with μ_A as the origin


class FreeScaleOneShot(OneShot):
    """The one-shot score with free-scale LDA: half of Eq. 6, conditionally positive definite."""

    def _scaled(self, v: Floats) -> Floats:
        return v
