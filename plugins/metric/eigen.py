"""The leading eigenvectors of a scatter matrix, without the cost of all the others."""

from collections.abc import Callable

import numpy as np
import scipy.linalg
import scipy.sparse

from ossbench import Floats


def _orthonormal(Y: Floats) -> Floats:
    """Orthonormalise the columns through their Gram matrix, several times faster than QR."""
    Y = Y / np.maximum(np.abs(Y).max(), np.finfo(Y.dtype).tiny)  # So that squares do not overflow.
    gram = (Y.T @ Y).astype(np.float64)
    scale = 1 / np.sqrt(np.maximum(np.diag(gram), np.finfo(float).tiny))
    # The jitter lets a rank-deficient matrix through.
    unit = gram * scale * scale[:, None] + 1e-10 * np.eye(len(gram))
    factor, failed = scipy.linalg.lapack.dpotrf(unit, lower=True)
    if Y.dtype != np.float64 and (failed or not np.diag(factor).min() > 0.03):
        # Nearly dependent columns cancel, which needs double precision.
        return _orthonormal(Y.astype(np.float64)).astype(Y.dtype)
    inverse, _ = scipy.linalg.lapack.dtrtri(factor, lower=True)
    multiply_triangular = scipy.linalg.get_blas_funcs("trmm", [Y])
    return np.asarray(multiply_triangular(1, inverse * scale, Y.T, lower=True, overwrite_b=True)).T


def sketch(X: Floats, mean: Floats | float, count: int) -> Floats:
    """Return `count` columns, each a sum of some rows of X − mean with fixed random weights.

    They start an iteration as well as a dense random projection does, and cost one pass over X.
    """
    rng = np.random.default_rng(0)
    rows = np.arange(len(X))
    weights = rng.normal(size=len(X)).astype(X.dtype)
    summing = scipy.sparse.csr_array((weights, (rng.permutation(rows) % count, rows)))
    return np.asarray(summing @ X - summing.sum(axis=1)[:, None] * mean).T


def exact_eigenvectors(scatter: Floats, count: int) -> tuple[Floats, Floats]:
    """Return the `count` largest eigenvalues, descending, and their eigenvectors as columns."""
    values, vectors = np.linalg.eigh(scatter.astype(np.float64))
    return np.maximum(values[::-1][:count], 0), vectors[:, ::-1][:, :count]


def iterated_eigenvectors(
    multiply: Callable[[Floats], Floats], start: Floats, count: int, iterations: int
) -> tuple[Floats, Floats]:
    """Approximate `exact_eigenvectors` by subspace iteration (Halko et al., 2011).

    `multiply` applies the matrix, and the columns of `start` span the first subspace. A shift
    centres the unwanted eigenvalues on 0, so that they decay about twice as fast.
    """
    shifted = start
    for _ in range(iterations):
        basis = _orthonormal(shifted)
        product = multiply(basis)
        shift = np.einsum("ij,ij->j", basis, product).min() / 2
        shifted = product - shift * basis
    _, rotation = exact_eigenvectors(basis.T @ product, count)
    vectors = shifted @ rotation.astype(basis.dtype)
    lengths = np.sqrt(np.einsum("ij,ij->j", vectors, vectors, dtype=np.float64))
    return lengths + max(shift, 0), _orthonormal(vectors)
