from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats, Training, UserError
from ossbench_plugins.metric.eigen import exact_eigenvectors, iterated_eigenvectors, sketch

DIMENSIONS = 300
_WIDEST_EXACT = 700
_WIDEST_SCATTER = 4200  # Beyond this, a d × d matrix for each fold costs too much memory.


class Moments(NamedTuple):
    rows: int
    mean: Floats
    scatter: Floats


def as_floats(X: Array) -> Floats:
    """Single precision stays single: it halves the time and moves no score that matters."""
    X = np.asarray(X)
    return X if X.dtype == np.float32 else X.astype(np.float64, copy=False)


def _moments(X: Floats) -> Moments:
    mean = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
    centred = X - mean
    return Moments(len(X), mean, centred.T @ centred)


def _pooled(parts: Sequence[Moments]) -> Moments:
    counts, means = np.array([p.rows for p in parts]), np.array([p.mean for p in parts])
    mean = np.average(means, axis=0, weights=counts)
    between = (np.sqrt(counts)[:, None] * (means - mean)).astype(means.dtype)
    scatter = between.T @ between.copy()  # With a copy NumPy skips its slow symmetric path.
    for part in parts:
        scatter += part.scatter
    return Moments(int(counts.sum()), mean.astype(means.dtype), scatter)


def _with_spares(count: int) -> int:
    """The spare columns make the last wanted directions converge."""
    return count + max(count // 4, 16)


class StartsWithPCA:
    def sizes_for(self, training: Training) -> dict[str, int]:
        """With about as many directions as images, a PCA only memorises them."""
        return {"n_components": max(len(training.rows) // 2, 1)}


class PCA(StartsWithPCA, TransformerMixin, BaseEstimator):
    """Projects onto the directions of most variance; at most as many as the input has."""

    def __init__(self, n_components: PositiveInt = DIMENSIONS) -> None:
        self.n_components = n_components

    def summarize(self, X: Array) -> Moments | None:
        """One fold's share of the work, which serves every split that trains on that fold."""
        return _moments(as_floats(X)) if X.shape[1] <= _WIDEST_SCATTER else None

    def fit(
        self, X: Array, y: object = None, summaries: Sequence[Moments | None] | None = None
    ) -> Self:
        parts = [part for part in summaries or [self.summarize(np.asarray(X))] if part]
        rows, width = (sum(p.rows for p in parts), len(parts[0].mean)) if parts else np.shape(X)
        count = min(self.n_components, width)
        if rows <= count:
            raise UserError(
                f"PCA to {count} dimensions needs {count + 1} training images; there are "
                f"{rows}. Lower metric.n_components, or use metric=none."
            )
        if parts:
            values, vectors = self._from_scatter(_pooled(parts), count)
        else:
            values, vectors = self._from_rows(as_floats(X), count)
        largest = vectors[np.abs(vectors).argmax(axis=0), np.arange(count)]
        self.components_ = np.ascontiguousarray((vectors * np.sign(largest)).T, self.mean_.dtype)
        self.explained_variance_ = values / (rows - 1)
        return self

    fit.summaries_suffice = True  # type: ignore[attr-defined]

    def _from_scatter(self, moments: Moments, count: int) -> tuple[Floats, Floats]:
        self.mean_, scatter = moments.mean, moments.scatter
        if len(scatter) <= max(_WIDEST_EXACT, 3 * count):
            return exact_eigenvectors(scatter, count)
        start = sketch(scatter, 0, _with_spares(count))
        return iterated_eigenvectors(lambda Q: scatter @ Q, start, count, 3)

    def _from_rows(self, X: Floats, count: int) -> tuple[Floats, Floats]:
        self.mean_ = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
        mean: Floats | float = self.mean_
        if self.mean_ @ self.mean_ > 100 * X[:256].var(axis=0).sum():
            # Under so large a mean, rounding would drown the small directions.
            X, mean = X - self.mean_, 0

        def multiply(Q: Floats) -> Floats:
            # Centring the coefficients centres the rows, with no copy of X.
            coefficients = X @ Q
            return np.asarray((coefficients - coefficients.mean(axis=0)).T @ X).T

        start = sketch(X, mean, min(_with_spares(count), *X.shape))
        return iterated_eigenvectors(multiply, start, count, 2)

    def transform(self, X: Array) -> Floats:
        return as_floats(X) @ self.components_.T - self.components_ @ self.mean_


class BackgroundPCA(PCA):
    """PCA of the negative set, for metrics that are learned there."""

    background_only = True
