"""The one-shot score with LDA (Wolf, Hassner and Taigman, 2009, sections 2.1 and 2.2)."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from pydantic import NonNegativeFloat
from sklearn.base import BaseEstimator

from ossbench import Array, Floats
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import CUTOFF, Cutoff, NegativeSet, RidgeOf

RIDGE = 0.1


class Models(NamedTuple):
    """Vectors z, each with the linear classifier vᵀx − v₀ that separates it from the negatives."""

    z: Floats
    v: Floats
    v0: Floats


class LinearOneShot(BaseEstimator):
    """The base of one-shot scores with a linear classifier, as in the paper's Figure 1.

    A subclass implements `models`. After that, each comparison costs O(d).
    """

    background_only = True
    symmetric: bool

    def models(self, X: Array) -> Models:
        """Return the classifier that separates each row from the negatives."""
        raise NotImplementedError

    def pairs(self, A: Array, B: Array) -> Floats:
        """Apply each row's classifier to the other row of its pair, and average if symmetric."""
        a = self.models(A)
        b = self.models(B)
        score1 = row_dots(a.v, b.z) - a.v0
        if not self.symmetric:
            return score1
        score2 = row_dots(b.v, a.z) - b.v0
        return (score1 + score2) / 2

    def terms(self, X: Array) -> Models:
        """Return all that a comparison needs of each row."""
        return self.models(X)

    def compare(self, first: Sequence[Floats], second: Sequence[Floats]) -> Floats:
        """Return the scores of all pairs of rows from their `terms`, by one matrix product."""
        a = Models(*first)
        b = Models(*second)
        bias_a = -a.v0[..., None]
        bias_b = -b.v0[..., None]
        left = [a.v, bias_a]
        right = [b.z, np.ones_like(bias_b)]
        if self.symmetric:  # Both sides and both biases in a single product.
            left = [part / 2 for part in (*left, a.z, np.ones_like(bias_a))]
            right += [b.v, bias_b]
        return np.asarray(np.concatenate(left, axis=-1) @ np.concatenate(right, axis=-1).mT)

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the scores of every row of A with every row of B."""
        return self.compare(self.terms(A), self.terms(B))

    matrix.from_terms = True  # type: ignore[attr-defined]


class OneShot(LinearOneShot):
    """Score a pair by the one-shot similarity with LDA against a negative set.

    An LDA classifier is trained to separate x from the negatives, and is applied to y. With the
    negatives' mean μ_A and covariance S_W, that gives

        (x − μ_A)ᵀ S_W⁺ (y − (x + μ_A) / 2) / ‖S_W⁺ (x − μ_A)‖

    The score is the mean of this and the same with x and y swapped, which is half of Eq. 5. A
    vector equal to μ_A defines no direction, and its side scores 0.

    Parameters
    ----------
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.
    symmetric : bool, default=True
        If False, use only the classifier of the pair's first vector.
    cutoff : float, default=1e-11
        Eigenvalues up to this fraction of the largest count as zero.
    ridge_of : {"largest", "mean"}, default="largest"
        The eigenvalue that `ridge` is a fraction of. A network's vectors have a few very large
        ones, so a share of the largest leaves all other directions unwhitened.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, section 2.1.
    """

    # For models that were saved without these parameters.
    cutoff = CUTOFF
    ridge_of: RidgeOf = "largest"

    def __init__(
        self,
        ridge: NonNegativeFloat = RIDGE,
        symmetric: bool = True,
        cutoff: Cutoff = CUTOFF,
        ridge_of: RidgeOf = "largest",
    ) -> None:
        self.ridge = ridge
        self.symmetric = symmetric
        self.cutoff = cutoff
        self.ridge_of = ridge_of

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        """Learn the mean and covariance of `background`, or of X if there is none."""
        negatives = X if background is None else background
        self.negatives_ = NegativeSet(negatives, self.ridge, self.cutoff, self.ridge_of)
        return self

    def _scaled(self, v: Floats) -> Floats:
        length = np.sqrt(row_dots(v, v))
        v *= 1 / np.where(length > 0, length, 1)[:, None]
        return v

    def models(self, X: Array) -> Models:
        """Return each row's LDA classifier, in coordinates whose origin is μ_A."""
        z = self.negatives_.centre(X)  # x − μ_A
        v = self._scaled(self.negatives_.solve(z))  # Eq. 3
        return Models(z, v, row_dots(v, z) / 2)  # Eq. 4, with μ_A as the origin


class FreeScaleOneShot(OneShot):
    """Score a pair by the one-shot similarity with free-scale LDA against a negative set.

    This is `OneShot` without the normalisation of the LDA direction:

        (x − μ_A)ᵀ S_W⁺ (y − (x + μ_A) / 2)

    The mean of this and the same with x and y swapped is half of Eq. 6. It is a conditionally
    positive definite kernel.

    Parameters
    ----------
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.
    symmetric : bool, default=True
        If False, use only the classifier of the pair's first vector.
    cutoff : float, default=1e-11
        Eigenvalues up to this fraction of the largest count as zero.
    ridge_of : {"largest", "mean"}, default="largest"
        The eigenvalue that `ridge` is a fraction of. A network's vectors have a few very large
        ones, so a share of the largest leaves all other directions unwhitened.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, section 2.2.
    """

    def _scaled(self, v: Floats) -> Floats:
        return v
