from typing import Self

import numpy as np
from sklearn.base import BaseEstimator

from ossbench import Array, Bools, Floats


def _mean_score(S: Array) -> Floats:
    return np.asarray(np.reshape(S, (len(S), -1)).mean(axis=1, dtype=np.float64))


class Threshold(BaseEstimator):
    """The cut that classifies most training pairs rightly. Several scores a pair are averaged."""

    accepts = ("pair scores",)

    def fit(self, S: Array, y: Bools) -> Self:
        values, index = np.unique(_mean_score(S), return_inverse=True)
        # Moving the cut above a value gains its mismatched pairs and loses its matched ones.
        gains = np.cumsum(np.bincount(index, weights=np.where(y, -1, 1)))
        margin = np.ptp(values) or 1.0
        edges = np.concatenate([[values[0] - margin], values, [values[-1] + margin]])
        best = int(np.argmax(np.concatenate([[0], gains])))
        self.threshold_ = (edges[best] + edges[best + 1]) / 2
        return self

    def decision_function(self, S: Array) -> Floats:
        return np.asarray(_mean_score(S) - self.threshold_)
