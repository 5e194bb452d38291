from collections.abc import Sequence

import numpy as np

from ossbench import Array, Floats, Stateless


def squared_distances(A: Array, B: Array) -> Floats:
    """Return the squared Euclidean distance between every row of A and every row of B."""
    A = np.asarray(A, np.float64)
    B = np.asarray(B, np.float64)
    D = (-2 * A) @ B.mT
    D += row_dots(A, A)[..., None] + row_dots(B, B)[..., None, :]
    return np.asarray(np.maximum(D, 0, out=D))


def row_dots(A: Array, B: Array) -> Floats:
    """Return the inner product of each row of A with the same row of B."""
    return np.asarray(np.einsum("...j,...j->...", A, B))


class Euclidean(Stateless):
    """Score two vectors by minus their Euclidean distance."""

    commutes = True
    negated_distance = True

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return minus the distance from each row of A to the same row of B."""
        difference = np.subtract(A, B, dtype=np.float64)
        return -np.sqrt(row_dots(difference, difference))

    def terms(self, X: Array) -> tuple[Array]:
        """Return the vectors as they are, since nothing is worth computing beforehand."""
        return (X,)

    def compare(self, first: Sequence[Array], second: Sequence[Array]) -> Floats:
        """Return minus the distances of all pairs of rows, from their `terms`."""
        return self.matrix(*first, *second)

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return minus the distance from every row of A to every row of B."""
        return -np.sqrt(squared_distances(A, B))

    matrix.from_terms = True  # type: ignore[attr-defined]
