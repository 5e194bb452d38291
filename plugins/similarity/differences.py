import numpy as np

from ossbench import Array, Floats, Stateless


class Differences(Stateless):
    """Give one score for each feature, minus its absolute difference, for a classifier to weigh."""

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return −|A − B|, of shape (pairs, features)."""
        return -np.abs(np.subtract(A, B, dtype=np.float64))
