"""What a protocol hands to the runner. Rows are row numbers of the dataset."""

from dataclasses import dataclass

import numpy as np

from ossbench.contract.arrays import Bools, Ints


@dataclass(frozen=True, kw_only=True)
class Training:
    """All that a pipeline may learn from. What the protocol withholds is None.

    `pairs` index into `rows`, and `for_classifier` marks those that train the classifier. `blocks`
    divide `rows` into pieces that recur in other splits, so that work on them can be shared.
    """

    rows: Ints
    y: Ints | None = None
    pairs: Ints | None = None
    same: Bools | None = None
    for_classifier: Bools | None = None
    background: Ints
    background_y: Ints | None = None
    blocks: tuple[Ints, ...] = ()

    @property
    def all_rows(self) -> Ints:
        return np.union1d(self.rows, self.background)


@dataclass(frozen=True)
class Split:
    """`test` holds pairs of rows, or probe rows. `truth` is same or not, or the probe's class."""

    training: Training
    test: Ints
    truth: Ints | Bools

    @property
    def all_rows(self) -> Ints:
        return np.union1d(self.training.all_rows, self.test)


def positions(rows: Ints, among: Ints) -> Ints:
    """Where each of `rows` stands in `among`."""
    order = np.argsort(among)
    return order[np.searchsorted(among, rows, sorter=order)]


def members(labels: Ints) -> list[Ints]:
    """The indices that have each label, in the order of the labels; −1 is left out."""
    known = np.flatnonzero(labels >= 0)
    order = known[np.argsort(labels[known], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []
