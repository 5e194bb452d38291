"""Finds the vectors that differ only by scaling, rounding or quantising.

Two vectors are copies if the angle between them is under a fifth of the usual angle between
neighbouring vectors. They are identical if it is under a hundredth of that limit.
"""

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.protocols.indices import chunks, in_company
from ossbench.runner.engine import map_in_threads
from ossbench.runner.features.neighbours import near_groups, squared_distances

_SHARE = 0.2
_IDENTICAL = 0.01
_COINCIDENCE = 1e-7  # Short vectors get a smaller share, so that chance stays this unlikely.
_SAMPLE = 500  # The usual angle is the median, in a sample, of that to the tenth nearest.
_NEIGHBOUR = 10

_WIDTH = 64
_FEWEST_DISTINCT_VALUES = 8
_VALUES_AT_ONCE = 2**20


def directions(vectors: Floats, rows: Ints) -> Floats:
    """Return up to 64 values for each row, whose distances are about the angles between the rows.

    They are NaN for a vector that could equal another by chance: a code with few distinct values,
    such as bits, or a placeholder, such as zeros.
    """
    vectors = vectors.reshape(len(vectors), -1)
    width = vectors.shape[1]
    projection = np.eye(width) if width <= _WIDTH else _random_projection(width)
    found = np.empty((len(rows), projection.shape[1]), np.float32)

    def fill(chunk: slice) -> None:
        with np.errstate(all="ignore"):  # The run refuses NaN and infinity later, by name.
            X = np.asarray(vectors[rows[chunk]], np.float32)
            lengths = np.sqrt(np.einsum("nd,nd->n", X, X, dtype=np.float64))
            lengths[~_has_many_values(X)] = np.nan
            found[chunk] = X @ projection.astype(np.float32) / lengths[:, None]

    map_in_threads(fill, chunks(len(rows), _VALUES_AT_ONCE // width + 1))
    return found


def _random_projection(width: int) -> Floats:
    # Saved models keep directions, and NumPy promises never to change this generator's numbers.
    return np.random.RandomState(0).normal(0, _WIDTH**-0.5, (width, _WIDTH))


def _has_many_values(X: Floats) -> Bools:
    """Return which rows have 8 distinct values or, if they are short and not whole numbers, 3."""

    def count(values: Floats) -> Ints:
        return np.asarray(np.count_nonzero(np.diff(np.sort(values)), axis=1) + 1)

    if X.shape[1] <= _FEWEST_DISTINCT_VALUES:
        return np.asarray(np.any(X % 1, axis=1) & (count(X) >= max(X.shape[1] - 1, 3)))
    # The first values settle nearly every dense vector, and are quicker to sort.
    many: Bools = count(X[:, : 2 * _FEWEST_DISTINCT_VALUES]) >= _FEWEST_DISTINCT_VALUES
    many[~many] = count(X[~many]) >= _FEWEST_DISTINCT_VALUES
    return many


def vector_groups(points: Floats) -> tuple[Ints, Ints]:
    """Number the groups of copies among some `directions`, and then those of identical vectors."""
    copies = len(points) + np.arange(len(points))
    identical = copies.copy()
    usable = np.flatnonzero(np.isfinite(points).all(axis=1))
    if len(usable) > 1:
        limit = _largest_angle(points[usable])
        copies[usable] = near_groups(points[usable], limit)
        copied = in_company(copies)
        identical[copied] = near_groups(points[copied], limit * _IDENTICAL)
    return copies, identical


def _largest_angle(points: Floats) -> float:
    """Return the largest angle between two copies."""
    drawn = np.random.default_rng(0).permutation(len(points))[:_SAMPLE]
    sample = np.unique(points[drawn], axis=0).astype(np.float64)
    rank = min(_NEIGHBOUR, len(sample) // 2)
    neighbours = np.partition(squared_distances(sample), rank, axis=1)[:, rank]
    share = min(_SHARE, _COINCIDENCE ** (1 / (points.shape[1] - 1)))
    return share * float(np.sqrt(np.median(neighbours).clip(0)))
