import numpy as np

from ossbench import Array, Floats, Stateless


def unit_rows(X: Array) -> Floats:
    """Scale each vector along the last axis to length 1. A zero vector stays zero."""
    lengths = np.linalg.norm(X, axis=-1, keepdims=True)
    return np.asarray(X / np.where(lengths > 0, lengths, 1))


class L2(Stateless):
    """Scale each vector to length 1. A zero vector stays zero."""

    def transform(self, X: Array) -> Floats:
        """Divide each row by its Euclidean norm."""
        return unit_rows(X)
