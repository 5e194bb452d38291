"""The leading eigenvectors of a scatter matrix, without the cost of all the others."""

from collections.abc import Callable

import numpy as np
import scipy.linalg

from ossbench import Floats


def _orthonormal(Y: Floats) -> Floats:
    """Columns made orthonormal through their small Gram matrix, several times faster than QR."""
    Y64 = Y.astype(np.float64)
    gram = Y64.T @ Y64
    scale = 1 / np.sqrt(np.maximum(np.diag(gram), np.finfo(float).tiny))
    # The jitter lets a rank-deficient matrix through.
    factor = np.linalg.cholesky(gram * scale * scale[:, None] + 1e-10 * np.eye(len(gram)))
    inverse, _ = scipy.linalg.lapack.dtrtri(factor, lower=True)
    change = scale[:, None] * inverse.T
    if np.diag(factor).min() < 1e-2:  # Nearly dependent columns cancel, which needs all digits.
        return np.asarray(Y64 @ change, Y.dtype)
    return np.asarray(Y @ change.astype(Y.dtype))


def exact_eigenvectors(scatter: Floats, count: int) -> tuple[Floats, Floats]:
    """The largest eigenvalues, in falling order, and their eigenvectors as columns."""
    values, vectors = np.linalg.eigh(scatter.astype(np.float64))
    return np.maximum(values[::-1][:count], 0), vectors[:, ::-1][:, :count]


def iterated_eigenvectors(
    multiply: Callable[[Floats], Floats], start: Floats, count: int, iterations: int
) -> tuple[Floats, Floats]:
    """The same by subspace iteration from the columns of `start` (Halko et al., 2011)."""
    image = start
    for _ in range(iterations):
        basis = _orthonormal(image)
        image = multiply(basis)
    values, rotation = exact_eigenvectors(basis.T @ image, count)
    return values, basis @ rotation.astype(basis.dtype)
