"""Finds the files that differ but show one picture: another format, quality or size of it."""

from functools import partial

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.protocols.copies import contents
from ossbench.protocols.indices import members
from ossbench.runner.features.source import Features
from ossbench.runner.features.thumbnails import SIDE, Thumbnails
from ossbench.runner.guard import calling
from ossbench.storage.cache.keys import component_key, key
from ossbench.storage.cache.recent import recalled

_NEAR = 0.04  # The distance between two thumbnails, each of mean 0 and length 1.
_FAINTEST = 2 * SIDE  # A picture that varies by less than two grey levels shows nothing.
_NEIGHBOURS = 3
_BLOCK = 3  # The side of the squares that a coarser thumbnail sums.


def _near_pairs(thumbnails: Floats) -> tuple[Ints, Ints]:
    """Pair each thumbnail with a few of those near it, which is enough to link the groups."""
    unit = thumbnails - thumbnails.mean(axis=1, keepdims=True)
    length = np.linalg.norm(unit, axis=1)
    unit /= np.maximum(length, 1)[:, None]
    shown = np.flatnonzero(length >= _FAINTEST)
    # A projection never lengthens a distance, and a tree is quick in its few dimensions.
    blocks = unit.reshape(-1, SIDE // _BLOCK, _BLOCK, SIDE // _BLOCK, _BLOCK).sum(axis=(2, 4))
    coarse = blocks.reshape(len(unit), -1)[shown] / _BLOCK
    found = KDTree(coarse).query(coarse, _NEIGHBOURS + 1, distance_upper_bound=_NEAR)[1]
    query, rank = np.nonzero((found < len(shown)) & (found != np.arange(len(shown))[:, None]))
    left = shown[query]
    right = shown[found[query, rank]]
    pieces = np.array_split(np.arange(len(left)), len(left) // 100_000 + 1)
    near = np.concatenate(
        [np.linalg.norm(unit[left[at]] - unit[right[at]], axis=1) < _NEAR for at in pieces]
    )
    return left[near], right[near]


def near_copies(features: Features, rows: Ints, digests: Array) -> list[Ints]:
    """Return the groups of rows that show one picture in files of different content."""
    if features.dataset.images is None:
        return []
    return recalled("copies", key(rows, digests), partial(_groups, features, rows, digests))


def _groups(features: Features, rows: Ints, digests: Array) -> list[Ints]:
    content = contents(digests)
    firsts = np.unique(content, return_index=True)[1]
    recipe = key("thumbnails", component_key(Thumbnails))
    with calling("copies"):
        made = features.tabulate("thumbnails", recipe, rows, digests, features.thumbnails.of)
        left, right = _near_pairs(made.values[firsts])
        links = coo_array((np.ones(len(left)), (left, right)), shape=(len(firsts),) * 2)
        picture = connected_components(links, directed=False)[1]
    copied = np.where(np.bincount(picture)[picture] > 1, picture, -1)
    return sorted((rows[group] for group in members(copied[content])), key=lambda group: group[0])
