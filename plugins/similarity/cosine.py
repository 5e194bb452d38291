import numpy as np

from ossbench import Array, Floats, Stateless
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.similarity.euclidean import row_dots


class Cosine(Stateless):
    """The cosine of the angle between two vectors; 0 if either is the zero vector."""

    def pairs(self, A: Array, B: Array) -> Floats:
        return row_dots(unit_rows(np.asarray(A, float)), unit_rows(np.asarray(B, float)))

    def matrix(self, A: Array, B: Array) -> Floats:
        return unit_rows(np.asarray(A, float)) @ unit_rows(np.asarray(B, float)).T
