"""Finding and grouping row numbers."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ossbench.contract.arrays import Array, Ints

_FEW = 1024


def positions(rows: Ints, among: Ints) -> Ints:
    """Return the index of each of `rows` in `among`."""
    order = np.argsort(among)
    return order[np.searchsorted(among, rows, sorter=order)]


def members(labels: Ints) -> list[Ints]:
    """Group indices by their label.

    Parameters
    ----------
    labels : array of int
        Negative labels are left out.

    Returns
    -------
    list of arrays
        The indices that have each label, in the order of the labels.

    Examples
    --------
    >>> members(np.array([1, 0, -1, 1]))
    [array([1]), array([0, 3])]
    """
    known = np.flatnonzero(labels >= 0)
    order = known[np.argsort(labels[known], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []


def distinct(*arrays: Ints) -> Ints:
    """Return the sorted row numbers that occur in any of the arrays."""
    if len(arrays) > _FEW:  # As of episodes, where a call for each would take longer than a copy.
        arrays = (np.concatenate(arrays, axis=None),)
    if sum(rows.size for rows in arrays) < _FEW:  # A mask would be as long as the dataset.
        rows = np.concatenate([[-1], *arrays], axis=None)
        rows.sort()
        return np.asarray(rows[1:][rows[1:] != rows[:-1]])
    seen = np.zeros(max(int(rows.max()) + 1 for rows in arrays if rows.size), bool)
    for rows in arrays:
        seen[rows] = True
    return np.flatnonzero(seen)


def components(size: int, links: Ints) -> Ints:
    """Number the groups that pairs of indices link, in the order of their first members."""
    graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(size, size))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def first_of_group(*keys: Array) -> Ints:
    """Return, for each index, the first index that has the same value in all the `keys`."""
    first = np.zeros(len(keys[0]), np.int64)
    for values in keys:
        both = first * len(values) + np.unique(values, return_inverse=True)[1]
        _, firsts, number = np.unique(both, return_index=True, return_inverse=True)
        first = firsts[number]
    return first


def in_company(group: Ints) -> Ints:
    """Return the indices whose number in `group` occurs more than once."""
    return np.flatnonzero(np.bincount(group)[group] > 1)


def own_classes(y: Ints) -> Ints:
    """Return the labels, with a class of its own for each row that has none."""
    return np.where(y >= 0, y, y.max(initial=-1) + 1 + np.arange(len(y)))


def chunks(count: int, size: int) -> list[slice]:
    """Cut `count` items into consecutive slices of at most `size`."""
    return [slice(start, start + size) for start in range(0, count, size)]
