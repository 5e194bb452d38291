from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from ossbench import Array, Floats, Stateless
from ossbench_plugins.similarity.euclidean import row_dots


def _with_lengths(X: Array, precision: DTypeLike) -> tuple[Floats, Floats]:
    """Return the vectors in this precision, and their lengths, with 1 in place of 0."""
    X = np.asarray(X, precision)
    squares = row_dots(X, X)
    if (
        X.dtype == np.float32
        and not 1e-18 < squares.min(initial=1) <= squares.max(initial=1) < 1e18
    ):
        # A power of two brings the products into range, and rounds nothing.
        X = np.ldexp(X, -np.frexp(np.abs(X).max(axis=1, keepdims=True))[1])
        squares = row_dots(X, X)
    return X, np.sqrt(np.where(squares > 0, squares, 1))


class Cosine(Stateless):
    """Score two vectors by the cosine of their angle, or 0 if either is the zero vector."""

    commutes = True

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the cosine of each row of A with the same row of B."""
        A, of_a = _with_lengths(A, np.float64)
        B, of_b = _with_lengths(B, np.float64)
        return row_dots(A, B) / (of_a * of_b)

    def terms(self, X: Array) -> tuple[Floats, Floats]:
        """Return the vectors, in single precision if they have no more, and their lengths."""
        return _with_lengths(X, np.result_type(X, np.float32))

    def compare(self, first: Sequence[Floats], second: Sequence[Floats]) -> Floats:
        """Return the cosines of all pairs of rows, from their `terms`."""
        (A, of_a), (B, of_b) = first, second
        # Dividing last keeps the products of bits and integers exact, and so their ties.
        S = A @ B.mT
        S /= of_a[..., None] * of_b[..., None, :]
        return np.asarray(S)

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the cosines of all pairs of rows, in single precision if both inputs have it."""
        precision = np.result_type(np.asarray(A), np.asarray(B), np.float32)
        return self.compare(_with_lengths(A, precision), _with_lengths(B, precision))

    matrix.from_terms = True  # type: ignore[attr-defined]
