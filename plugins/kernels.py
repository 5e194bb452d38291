"""The one-shot kernels for scikit-learn (Wolf, Hassner and Taigman, 2009, section 3)."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats
from ossbench_plugins.similarity.oss import RIDGE, FreeScaleOneShot, OneShot

TEMPERATURE = 16.0
_LARGEST_EXPONENT = 80.0  # exp of this still fits the single precision that libsvm uses.
_SCALE_SAMPLE = 200


def score_range(scores: Floats) -> tuple[float, float]:
    """From a square matrix: a vector's mean score with itself, and how far others fall below."""
    top = float(np.mean(np.diag(scores)))
    return top, abs(top - float(np.mean(scores))) or 1.0


def exponential_kernel(scores: Floats, top: float, scale: float) -> Floats:
    """exp(score / scale), times a constant that brings the diagonal near 1."""
    return np.exp(np.minimum((scores - top) / scale, _LARGEST_EXPONENT))


class OneShotKernel(TransformerMixin, BaseEstimator):
    """One of the four one-shot kernels against a fixed set of negatives.

    Call it, as `SVC(kernel=...)` does, or put it in a pipeline before an estimator that has
    `kernel="precomputed"`. The exponential is exp(score / scale) up to a constant factor. By
    default the scale is `temperature` times the range of the negatives' own scores, so that
    rescaling the features changes nothing. The paper's exp(Eq. 5 / 50) is `scale=25`.
    """

    def __init__(
        self,
        negatives: Array,
        free_scale: bool = True,
        exponential: bool = True,
        temperature: float = TEMPERATURE,
        scale: float | None = None,
        ridge: float = RIDGE,
    ) -> None:
        self.negatives = negatives
        self.free_scale = free_scale
        self.exponential = exponential
        self.temperature = temperature
        self.scale = scale
        self.ridge = ridge

    def _prepared(self) -> tuple[OneShot, float, float]:
        """scikit-learn never fits a callable kernel, so it prepares itself on first use."""
        settings = (self.free_scale, self.ridge)
        state: Any = getattr(self, "_state", None)
        if state is None or state[0] is not self.negatives or state[1] != settings:
            A = np.asarray(self.negatives)
            scorer = (FreeScaleOneShot if self.free_scale else OneShot)(self.ridge).fit(A)
            sample = A[:: max(len(A) // _SCALE_SAMPLE, 1)]
            prepared = (scorer, *score_range(scorer.matrix(sample, sample)))
            self._state = state = (self.negatives, settings, prepared)
        found: tuple[OneShot, float, float] = state[2]
        return found

    def __call__(self, A: Array, B: Array | None = None) -> Any:
        """The kernel matrix of two sets of rows, or the number for two single vectors."""
        scorer, top, spread = self._prepared()
        K = scorer.matrix(np.atleast_2d(A), np.atleast_2d(A if B is None else B))
        if self.exponential:
            K = exponential_kernel(K, top, self.scale or self.temperature * spread)
        return K.item() if np.ndim(A) == 1 and K.size == 1 else K

    def fit(self, X: Array, y: object = None) -> Self:
        self.rows_ = np.array(X)
        return self

    def transform(self, X: Array) -> Floats:
        return np.asarray(self(X, self.rows_))
