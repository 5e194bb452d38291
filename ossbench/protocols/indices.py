"""Finding and grouping row numbers."""

import numpy as np

from ossbench.contract.arrays import Ints


def positions(rows: Ints, among: Ints) -> Ints:
    """Where each of `rows` stands in `among`."""
    order = np.argsort(among)
    return order[np.searchsorted(among, rows, sorter=order)]


def members(labels: Ints) -> list[Ints]:
    """The indices that have each label, in the order of the labels; −1 is left out."""
    known = np.flatnonzero(labels >= 0)
    order = known[np.argsort(labels[known], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []


def distinct(*arrays: Ints) -> Ints:
    """The sorted row numbers that occur in any of the arrays."""
    seen = np.zeros(max((int(rows.max()) + 1 for rows in arrays if rows.size), default=0), bool)
    for rows in arrays:
        seen[rows] = True
    return np.flatnonzero(seen)


def own_classes(y: Ints) -> Ints:
    """The labels, with a class of its own for each row that has none."""
    return np.where(y >= 0, y, y.max(initial=-1) + 1 + np.arange(len(y)))
