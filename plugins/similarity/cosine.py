import numpy as np

from ossbench import Array, Floats, Stateless
from ossbench_plugins.similarity.euclidean import row_dots


def _with_lengths(X: Array) -> tuple[Floats, Floats]:
    """Return a copy of the vectors in double precision, and their lengths, with 1 in place of 0."""
    X = np.array(X, float)
    lengths = np.sqrt(row_dots(X, X))
    return X, np.where(lengths > 0, lengths, 1)


class Cosine(Stateless):
    """Score two vectors by the cosine of their angle, or 0 if either is the zero vector."""

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the cosine of each row of A with the same row of B."""
        (A, of_a), (B, of_b) = map(_with_lengths, (A, B))
        return row_dots(A, B) / (of_a * of_b)

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the cosine of every row of A with every row of B."""
        (A, of_a), (B, of_b) = map(_with_lengths, (A, B))
        A /= of_a[:, None]
        B /= of_b[:, None]
        return np.asarray(A @ B.T)
