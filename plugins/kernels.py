"""The one-shot kernels for scikit-learn (Wolf, Hassner and Taigman, 2009, section 3)."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats, warn
from ossbench_plugins.similarity.oss import RIDGE, FreeScaleOneShot, OneShot

TEMPERATURE = 16.0
_LARGEST_EXPONENT = 80.0  # exp of this still fits the single precision that libsvm uses.
_SCALE_SAMPLE = 200
# In the exponent: on LFW, accuracy falls once the nearest image is this far below the diagonal.
_MAX_GAP = 3.0
_MIN_VARIATION = 1e-6  # Little more than that single precision resolves.


def score_range(scores: Floats) -> tuple[float, float]:
    """Return the mean of a square matrix's diagonal, and the spread of its scores.

    The spread is the distance from that mean to the mean of all scores, or 1 if they are equal.
    """
    top = float(np.mean(np.diag(scores)))
    return top, abs(top - float(np.mean(scores))) or 1.0


def exponential_kernel(scores: Floats, top: float, scale: float) -> Floats:
    """Return exp(scores / scale), times a constant that brings the diagonal near 1."""
    K = np.asarray(scores - top)  # The only copy, since a gallery's matrix can take gigabytes.
    K /= scale
    return np.exp(np.minimum(K, _LARGEST_EXPONENT, out=K), out=K)


def note_if_degenerate(scores: Floats, scale: float) -> None:
    """Add a note if the square matrix exp(scores / scale) is nearly diagonal or constant."""
    others = np.where(np.eye(len(scores), dtype=bool), -np.inf, scores)
    if np.median(np.diag(scores) - others.max(axis=1)) > _MAX_GAP * scale:
        warn(
            "The exponential kernel is degenerate: its scale is so small for these scores that it "
            "is nearly diagonal, and an SVM then tends to give every probe the same class. Leave "
            "its scale unset, or raise the scale or the temperature."
        )
    elif np.ptp(scores) < _MIN_VARIATION * scale:
        warn(
            "The exponential kernel is degenerate: it is nearly constant. Either its scale is far "
            "too large for these scores, and is better left unset, or the images all score alike."
        )


class OneShotKernel(TransformerMixin, BaseEstimator):
    """Compute one of the four one-shot kernels against a fixed set of negatives.

    Call it, as `SVC(kernel=...)` does, or put it in a pipeline before an estimator that has
    `kernel="precomputed"`. A scale that makes the kernel degenerate on the negatives gives a
    warning.

    Parameters
    ----------
    negatives : array of shape (n, d)
        The negative set. It should contain none of the classes that are compared.
    free_scale : bool, default=True
        If True, use free-scale LDA (half of Eq. 6), and otherwise LDA (half of Eq. 5).
    exponential : bool, default=True
        If True, the kernel is exp(score / scale) up to a constant factor, and otherwise the score
        itself.
    temperature : float, default=16.0
        The default scale, as a multiple of the spread of the scores among the negatives. Rescaling
        the features then changes nothing.
    scale : float or None, default=None
        A fixed scale, which overrides `temperature`. The paper's exp(Eq. 5 / 50) is `scale=25`,
        which suits only scores that span less than about 100.
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of the negatives'
        covariance. 0 gives the papers' pseudo-inverse.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, section 3.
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
        """Return the fitted scorer, and the exponential's offset and scale.

        scikit-learn never fits a callable kernel, so they are computed on first use.
        """
        settings = (self.free_scale, self.ridge, self.exponential, self.temperature, self.scale)
        state: Any = getattr(self, "_state", None)  # The negatives, the settings and the result.
        if state is None or state[0] is not self.negatives or state[1] != settings:
            A = np.asarray(self.negatives)
            scorer = (FreeScaleOneShot if self.free_scale else OneShot)(self.ridge).fit(A)
            sample = A[:: max(len(A) // _SCALE_SAMPLE, 1)]
            scores = scorer.matrix(sample, sample)
            top, spread = score_range(scores)
            scale = self.scale or self.temperature * spread
            if self.exponential:
                note_if_degenerate(scores, scale)
            self._state = state = (self.negatives, settings, (scorer, top, scale))
        prepared: tuple[OneShot, float, float] = state[2]
        return prepared

    def __call__(self, A: Array, B: Array | None = None) -> Any:
        """Return the kernel matrix of two sets of rows, or one number for two single vectors."""
        scorer, top, scale = self._prepared()
        K = scorer.matrix(np.atleast_2d(A), np.atleast_2d(A if B is None else B))
        if self.exponential:
            K = exponential_kernel(K, top, scale)
        return K.item() if np.ndim(A) == 1 and K.size == 1 else K

    def fit(self, X: Array, y: object = None) -> Self:
        """Store the training rows, with which `transform` compares."""
        self.rows_ = np.array(X)
        return self

    def transform(self, X: Array) -> Floats:
        """Return the kernel matrix between the rows of X and the training rows."""
        return np.asarray(self(X, self.rows_))
