import numpy as np

from ossbench import Array, Floats, Stateless


def squared_distances(A: Array, B: Array) -> Floats:
    """Between every row of A and every row of B."""
    A, B = np.asarray(A, np.float64), np.asarray(B, np.float64)
    return np.asarray(np.maximum(row_dots(A, A)[:, None] - 2 * A @ B.T + row_dots(B, B), 0))


def row_dots(A: Array, B: Array) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", A, B))


class Euclidean(Stateless):
    """Minus the Euclidean distance."""

    def pairs(self, A: Array, B: Array) -> Floats:
        difference = np.subtract(A, B, dtype=np.float64)
        return -np.sqrt(row_dots(difference, difference))

    def matrix(self, A: Array, B: Array) -> Floats:
        return -np.sqrt(squared_distances(A, B))
