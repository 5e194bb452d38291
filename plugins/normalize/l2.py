import numpy as np

from ossbench import Array, Floats, Stateless


def unit_rows(X: Array) -> Floats:
    """Each vector along the last axis at length 1. A zero vector stays zero."""
    lengths = np.linalg.norm(X, axis=-1, keepdims=True)
    return np.asarray(X / np.where(lengths > 0, lengths, 1))


class L2(Stateless):
    """Each vector scaled to length 1. A zero vector stays zero."""

    def transform(self, X: Array) -> Floats:
        return unit_rows(X)
