from typing import Self

from pydantic import NonNegativeFloat
from sklearn.base import BaseEstimator

from ossbench import Array, Floats
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import NegativeSet
from ossbench_plugins.similarity.oss import RIDGE


class TwoShot(BaseEstimator):
    """How far one LDA sets the pair {I, J} apart from the negatives (Wolf et al., ACCV 2009).

    With S_W = ½ S_A + ⅛ (I − J)(I − J)ᵀ, it is the distance from (I + J) / 2 to the negatives'
    mean along the unit LDA direction.
    """

    background_only = True

    def __init__(self, ridge: NonNegativeFloat = RIDGE) -> None:
        self.ridge = ridge

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        self.negatives_ = NegativeSet(X if background is None else background, self.ridge)
        return self

    def pairs(self, A: Array, B: Array) -> Floats:
        a, b = self.negatives_.centre(A), self.negatives_.centre(B)
        middle, half = (a + b) / 2, (a - b) / 2  # 2 S_W = S_A + half halfᵀ
        v, u = self.negatives_.solve(middle), self.negatives_.solve(half)
        v -= u * (row_dots(half, v) / (1 + row_dots(half, u)))[:, None]  # Sherman–Morrison
        return row_dots(unit_rows(v), middle)
