import numpy as np

from ossbench import Array, Floats, Stateless


class Differences(Stateless):
    """One score for each feature, minus its absolute difference, for the classifier to weigh."""

    def pairs(self, A: Array, B: Array) -> Floats:
        return -np.abs(np.subtract(A, B, dtype=np.float64))
