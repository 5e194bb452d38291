import numpy as np

from ossbench import Array, Floats, Stateless
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.similarity.euclidean import row_dots


class Cosine(Stateless):
    """Score two vectors by the cosine of their angle, or 0 if either is the zero vector."""

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the cosine of each row of A with the same row of B."""
        return row_dots(unit_rows(np.asarray(A, float)), unit_rows(np.asarray(B, float)))

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the cosine of every row of A with every row of B."""
        return unit_rows(np.asarray(A, float)) @ unit_rows(np.asarray(B, float)).T
