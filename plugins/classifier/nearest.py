from typing import Self

import numpy as np
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints


class Nearest(BaseEstimator):
    """Each class scores as its most similar gallery image."""

    accepts = ("similarities",)

    def fit(self, S: Array, y: Ints) -> Self:
        self.y_ = np.array(y)
        return self

    def decision_function(self, S: Array) -> Floats:
        return np.column_stack([S[:, self.y_ == c].max(axis=1) for c in np.unique(self.y_)])
