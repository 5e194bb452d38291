"""Finds the rows that have the same content: one picture in two files, or one vector twice."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from scipy.spatial import KDTree

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.datasets.images import UnreadableImageError
from ossbench.protocols.indices import chunks, components
from ossbench.runner.features.source import Features
from ossbench.runner.guard import calling
from ossbench.storage.cache.hashing import key
from ossbench.storage.cache.keys import component_key
from ossbench.storage.cache.recent import recalled

_NEIGHBOURS = 3
_VALUES_AT_ONCE = 2**22

# Thumbnails are compared with a mean of 0 and a standard deviation of 1.
_SMALL_SIDE = 12
_LARGE_SIDE = 32
_BLOCK = 3  # The side of the squares of a small thumbnail that the search averages.
_MEAN_DIFFERENCE = 0.04  # The root mean square, between small thumbnails.
_LARGEST_DIFFERENCE = 0.5  # In any pixel of the large ones.
_FAINTEST = 2  # A picture that varies by fewer grey levels shows nothing.

_FEWEST_DISTINCT_VALUES = 8
_TOLERANCE = 0.004  # As a share of the range that holds the middle 80% of a column.
_COINCIDENCE = 1e-19  # Short vectors get a lower tolerance, so that chance stays this unlikely.
_SAMPLE = 2000
_DIRECTIONS = 6
_PROJECTED_DISTANCE = 6.0  # Of copies, in tolerances. Each direction adds about 1 to its square.

Confirm = Callable[[Ints], Bools]  # From pairs of indices to whether they are copies.


def find_copies(features: Features, rows: Ints | None = None) -> Ints:
    """Return, for each row of a dataset, the first row that has the same content.

    Images are copies if their files are identical, or if they show one picture in another format,
    quality or size. Vectors are copies if they are equal apart from rounding. Codes with few
    distinct values, such as bits, are never copies, since different images can share one.

    Parameters
    ----------
    features : Features
        The dataset, with the cache and the threads to use. To compare two datasets, join them.
    rows : array of int, optional
        The sorted rows to compare. By default all are.

    Returns
    -------
    array of shape (n_rows,)
        The value for `Dataset.copy_of`. A row without an earlier copy gets its own number.

    Examples
    --------
    >>> features = features.with_copies(find_copies(features))

    The folds, pairs and inner splits that are then drawn from `features.dataset` allow for them.
    """
    copy_of = np.arange(len(features.dataset))
    rows = copy_of.copy() if rows is None else rows
    if len(rows):
        digests = features.digests.of(rows)
        search = partial(_first_rows, features, rows, digests)
        copy_of[rows] = recalled("copies", key(rows, digests), search)
    return copy_of


def _first_rows(features: Features, rows: Ints, digests: Array) -> Ints:
    """Group the rows by digest, and then join the groups whose content is nearly the same."""
    _, firsts, digest_number = np.unique(
        digests.view("V32").ravel(), return_index=True, return_inverse=True
    )
    vectors = features.dataset.vectors
    with calling("copies"):
        if vectors is None:
            order = np.argsort(firsts)
            content = _picture_groups(features, rows[firsts[order]])[np.argsort(order)]
        else:
            content = _vector_groups(vectors.reshape(len(vectors), -1), rows[firsts])
    _, firsts, group = np.unique(content[digest_number], return_index=True, return_inverse=True)
    return np.where(content[digest_number] < 0, rows, rows[firsts[group]])


def _near_groups(points: Floats, usable: Bools, radius: float, confirm: Confirm) -> Ints:
    """Number the groups of usable points that are linked by confirmed near neighbours."""
    group: Ints = np.arange(len(points))
    links = np.empty((0, 2), np.int64)
    searched = np.flatnonzero(usable)
    # Each point has few neighbours, so a large group is found in pieces that the next round joins.
    while len(searched) > 1:
        tree = KDTree(points[searched], balanced_tree=False)
        found = tree.query(points[searched], _NEIGHBOURS + 1, distance_upper_bound=radius)[1]
        query, rank = np.nonzero((found < len(searched)) & (found != np.c_[: len(searched)]))
        pairs = searched[np.column_stack([query, found[query, rank]])]
        if not len(pairs) or not len(pairs := pairs[confirm(pairs)]):
            break
        links = np.vstack([links, pairs])
        group = components(len(points), links)
        searched = np.intersect1d(pairs, np.unique(group, return_index=True)[1])
    return group


def _thumbnails_of(features: Features, side: int, rows: Ints) -> Array:
    assert features.images is not None
    thumbnails = np.zeros((len(rows), side, side), np.uint8)
    for index, row in enumerate(rows.tolist()):
        try:
            grey: Array = features.images.read(row, False)
        except UnreadableImageError:  # The stage that needs the image will report it.
            continue
        while min(grey.shape) >= 6 * side:  # Halving is far quicker than a mean over areas.
            grey = cv2.resize(grey, (grey.shape[1] // 2, grey.shape[0] // 2))
        thumbnails[index] = cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)
    return thumbnails.reshape(len(rows), -1)


def _standard_thumbnails(features: Features, rows: Ints, side: int) -> Floats:
    """Return flat thumbnails without their brightness and contrast. Blank ones are all 0."""
    recipe = key("thumbnails", side, component_key(_thumbnails_of))
    make = partial(_thumbnails_of, features, side)
    values = features.tabulate("thumbnails", recipe, rows, features.digests.of(rows), make).values
    contrast = values.std(axis=1, keepdims=True)
    contrast[contrast < _FAINTEST] = np.inf
    return np.asarray((values - values.mean(axis=1, keepdims=True)) / contrast)


def _picture_groups(features: Features, rows: Ints) -> Ints:
    """Number the pictures that some sorted rows show."""
    small = _standard_thumbnails(features, rows, _SMALL_SIDE)

    def confirm(pairs: Ints) -> Bools:
        alike = _compared(small.__getitem__, pairs, lambda D: np.sqrt(np.mean(D**2, axis=1)))
        near: Bools = alike < _MEAN_DIFFERENCE
        if near.any():
            # Two small subjects before one background differ only in a few pixels.
            candidates, places = np.unique(pairs[near], return_inverse=True)
            large = _standard_thumbnails(features, rows[candidates], _LARGE_SIDE)
            largest = _compared(large.__getitem__, places.reshape(-1, 2), lambda D: D.max(axis=1))
            near[near] = largest < _LARGEST_DIFFERENCE
        return near

    # A projection never lengthens a distance, and a tree is quick in its few dimensions.
    count = _SMALL_SIDE // _BLOCK
    blocks = small.reshape(-1, count, _BLOCK, count, _BLOCK).mean(axis=(2, 4))
    points = blocks.reshape(len(rows), -1) / count
    return _near_groups(points, np.any(small, axis=1), _MEAN_DIFFERENCE, confirm)


def _vector_groups(vectors: Floats, rows: Ints) -> Ints:
    """Number the vectors of some rows, with −1 for those that could be equal by chance."""
    width = vectors.shape[1]
    sample = np.nan_to_num(vectors[rows[:: len(rows) // _SAMPLE + 1]], posinf=0, neginf=0)
    low, centre, high = np.quantile(sample, [0.1, 0.5, 0.9], axis=0).astype(vectors.dtype)
    spread = high - low
    # A column that is nearly constant is rounded like the others.
    spread = np.maximum(spread, np.median(spread[spread > 0]) if spread.any() else 1)
    tolerance = spread * min(_TOLERANCE, _COINCIDENCE ** (1 / width))

    def scaled(at: Ints | slice) -> Floats:
        return np.asarray((vectors[rows[at]] - centre) / tolerance)

    directions = np.random.default_rng(0).normal(size=(width, _DIRECTIONS)) / np.sqrt(width)
    points = np.empty((len(rows), _DIRECTIONS))
    usable = np.empty(len(rows), bool)
    with np.errstate(invalid="ignore", over="ignore"):  # The run refuses NaN and infinity later.
        for chunk in chunks(len(rows), _VALUES_AT_ONCE // width + 1):
            points[chunk] = scaled(chunk) @ directions
            usable[chunk] = _has_many_values(vectors[rows[chunk]])
    usable &= np.isfinite(points).all(axis=1)

    def confirm(pairs: Ints) -> Bools:
        return _compared(scaled, pairs, lambda D: D.max(axis=1)) <= 1

    return np.where(usable, _near_groups(points, usable, _PROJECTED_DISTANCE, confirm), -1)


def _has_many_values(X: Floats) -> Bools:
    """Return which rows have too many distinct values to be a short code or a placeholder."""

    def count(values: Floats) -> Ints:
        return np.asarray(np.count_nonzero(np.diff(np.sort(values)), axis=1) + 1)

    start = X[:, : 2 * _FEWEST_DISTINCT_VALUES]  # It settles nearly every dense vector.
    # A short vector has few values, but fractions are still not equal by chance.
    fewest = np.clip(X.shape[1] - 1, 3, _FEWEST_DISTINCT_VALUES)
    needed = np.where(np.any(start % 1, axis=1), fewest, _FEWEST_DISTINCT_VALUES)
    many: Bools = count(start) >= needed
    many[~many] = count(X[~many]) >= needed[~many]
    return many


def _compared(
    values_of: Callable[[Ints], Floats], pairs: Ints, distance: Callable[[Floats], Floats]
) -> Floats:
    """Return the `distance` of each pair's absolute differences, in bounded memory."""
    width = values_of(pairs[:1, 0]).shape[1]
    pieces = (pairs[chunk].T for chunk in chunks(len(pairs), _VALUES_AT_ONCE // width + 1))
    return np.concatenate([distance(np.abs(values_of(a) - values_of(b))) for a, b in pieces])
