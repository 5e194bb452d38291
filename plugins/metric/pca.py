from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats, Training, UserError
from ossbench_plugins.metric.eigen import exact_eigenvectors, iterated_eigenvectors, sketch

DIMENSIONS = 300
_MAX_EXACT_WIDTH = 700
_MAX_SCATTER_WIDTH = 4200  # Beyond this, a d × d matrix for each fold costs too much memory.
_STRIP = 256  # Rows of a scatter matrix.
_FEW_ROWS = 32


class Moments(NamedTuple):
    """The number of rows of a matrix, their mean, and their scatter matrix about the mean.

    Every fold's are kept, so `upper` has only half of the symmetric matrix: strips of its rows,
    each from the diagonal on. A few rows take less room than that, and stay as they are, `centred`.
    """

    rows: int
    mean: Floats
    upper: Sequence[Floats] = ()
    centred: Sequence[Floats] = ()


def as_floats(X: Array) -> Floats:
    """Convert to double precision, but keep single precision, which halves the time."""
    X = np.asarray(X)
    return X if X.dtype == np.float32 else X.astype(np.float64, copy=False)


def _moments(X: Floats) -> Moments:
    mean = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
    centred = X - mean
    if len(X) <= _FEW_ROWS:
        return Moments(len(X), mean, centred=list(centred))
    starts = range(0, X.shape[1], _STRIP)
    return Moments(
        len(X), mean, [centred[:, at : at + _STRIP].T @ centred[:, at:] for at in starts]
    )


def _pooled(parts: Sequence[Moments]) -> tuple[Floats, Floats]:
    """Return the mean and the whole scatter matrix of all the rows of several folds."""
    counts = np.array([part.rows for part in parts])
    means = np.array([part.mean for part in parts])
    mean = np.average(means, axis=0, weights=counts)
    between = np.sqrt(counts)[:, None] * (means - mean)
    rest = np.vstack([between, *(row for part in parts for row in part.centred)], dtype=means.dtype)
    summed = [part.upper for part in parts if part.upper]
    scatter = np.empty((len(mean), len(mean)), means.dtype)
    for number, at in enumerate(range(0, len(mean), _STRIP)):
        strip = rest[:, at : at + _STRIP].T @ rest[:, at:]
        for upper in summed:
            strip += upper[number]
        scatter[at:, at : at + _STRIP] = strip.T
        scatter[at : at + _STRIP, at:] = strip
    return mean.astype(means.dtype), scatter


def _oversampled(count: int) -> int:
    """Add the extra columns that make the last wanted directions converge."""
    return count + max(count // 4, 16)


class StartsWithPCA:
    """A mixin that limits the default `n_components` on a small training set."""

    def sizes_for(self, training: Training) -> dict[str, int]:
        """Allow half as many dimensions as images, since more would only memorise them."""
        return {"n_components": max(len(training.rows) // 2, 1)}


class StartsWithBackgroundPCA:
    """The same for a metric that learns from the negative set."""

    def sizes_for(self, training: Training) -> dict[str, int]:
        """Allow half as many dimensions as negatives."""
        return {"n_components": max(len(training.background) // 2, 1)}


class PCA(StartsWithPCA, TransformerMixin, BaseEstimator):
    """Project vectors onto their directions of largest variance (principal components).

    The result is exact up to 700 input dimensions. Wider input may be solved by subspace iteration
    from a fixed start, so its last directions are approximate.

    Parameters
    ----------
    n_components : int, default=300
        The number of dimensions to keep. There are never more than the input has.

    Attributes
    ----------
    mean_ : array of shape (d,)
        The mean of the training rows.
    components_ : array of shape (n_components, d)
        The principal axes, by descending variance.
    explained_variance_ : array of shape (n_components,)
        The variance along each axis.
    """

    def __init__(self, n_components: PositiveInt = DIMENSIONS) -> None:
        self.n_components = n_components

    @staticmethod
    def summarize(X: Array) -> Moments | None:
        """Return one fold's moments, which all splits share, or None if X is too wide."""
        return _moments(as_floats(X)) if X.shape[1] <= _MAX_SCATTER_WIDTH else None

    def fit(
        self, X: Array, y: object = None, summaries: Sequence[Moments | None] | None = None
    ) -> Self:
        """Find the principal axes, from the folds' `summaries` if they are given."""
        parts = [part for part in summaries or [self.summarize(np.asarray(X))] if part]
        if parts:
            rows = sum(part.rows for part in parts)
            width = len(parts[0].mean)
        else:
            rows, width = np.shape(X)
        count = min(self.n_components, width)
        if rows <= count:
            raise UserError(
                f"PCA to {count} dimensions needs {count + 1} training images; there are "
                f"{rows}. Lower metric.n_components, or use metric=none."
            )
        if parts:
            self.mean_, scatter = _pooled(parts)
            values, vectors = self._from_scatter(scatter, count)
        else:
            values, vectors = self._from_rows(as_floats(X), count)
        # An eigenvector's sign is arbitrary, so make its largest entry positive.
        largest = vectors[np.abs(vectors).argmax(axis=0), np.arange(count)]
        self.components_ = np.ascontiguousarray((vectors * np.sign(largest)).T, self.mean_.dtype)
        self.explained_variance_ = values / (rows - 1)
        return self

    fit.summaries_suffice = True  # type: ignore[attr-defined]

    def _from_scatter(self, scatter: Floats, count: int) -> tuple[Floats, Floats]:
        if len(scatter) <= max(_MAX_EXACT_WIDTH, 3 * count):
            return exact_eigenvectors(scatter, count)
        start = sketch(scatter, 0, _oversampled(count))
        return iterated_eigenvectors(lambda Q: scatter @ Q, start, count, 3)

    def _from_rows(self, X: Floats, count: int) -> tuple[Floats, Floats]:
        self.mean_ = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
        mean: Floats | float = self.mean_
        if self.mean_ @ self.mean_ > 100 * X[:256].var(axis=0).sum():
            # Under so large a mean, rounding would drown the small directions.
            X = X - self.mean_
            mean = 0

        def multiply(Q: Floats) -> Floats:
            # Centring the coefficients centres the rows, with no copy of X.
            coefficients = X @ Q
            return np.asarray((coefficients - coefficients.mean(axis=0)).T @ X).T

        start = sketch(X, mean, min(_oversampled(count), *X.shape))
        return iterated_eigenvectors(multiply, start, count, 2)

    def transform(self, X: Array) -> Floats:
        """Centre the rows and project them onto the principal axes."""
        return as_floats(X) @ self.components_.T - self.components_ @ self.mean_


class BackgroundPCA(PCA):
    """A PCA that is fitted on the negative set, for metrics that learn from that set."""

    background_only = True
