from typing import Self

from pydantic import NonNegativeFloat
from sklearn.base import BaseEstimator

from ossbench import Array, Floats
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import NegativeSet
from ossbench_plugins.similarity.oss import RIDGE


class TwoShot(BaseEstimator):
    """Score a pair by how far one LDA separates both its vectors from the negatives.

    For the pair {I, J} and the negatives' covariance S_A, the within-class covariance is S_W = ½
    S_A + ⅛ (I − J)(I − J)ᵀ. The score is the distance from (I + J) / 2 to the negatives' mean along
    the unit LDA direction.

    Parameters
    ----------
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.

    References
    ----------
    Wolf, Hassner and Taigman, "Similarity Scores Based on Background Samples", ACCV 2009.
    """

    background_only = True

    def __init__(self, ridge: NonNegativeFloat = RIDGE) -> None:
        self.ridge = ridge

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        """Learn the mean and covariance of `background`, or of X if there is none."""
        self.negatives_ = NegativeSet(X if background is None else background, self.ridge)
        return self

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the two-shot score of each row of A with the same row of B."""
        a = self.negatives_.centre(A)
        b = self.negatives_.centre(B)
        middle = (a + b) / 2
        half = (a - b) / 2  # 2 S_W = S_A + half halfᵀ
        v = self.negatives_.solve(middle)
        u = self.negatives_.solve(half)
        v -= u * (row_dots(half, v) / (1 + row_dots(half, u)))[:, None]  # Sherman–Morrison
        return row_dots(unit_rows(v), middle)
