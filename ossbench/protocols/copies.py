"""Reports the copies of an image that can bias a score."""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.notes import note
from ossbench.datasets.base import Dataset
from ossbench.protocols.audit import sides
from ossbench.protocols.indices import members
from ossbench.protocols.plan import Split
from ossbench.protocols.shapes import AllPairs, Pairs, Search


def contents(digests: Array) -> Ints:
    """Return a number for each digest, which is the same for the same content."""
    return np.unique(digests.view("V32").ravel(), return_inverse=True)[1]


def identical(rows: Ints, digests: Array) -> list[Ints]:
    """Return the groups of rows that have the same content."""
    content = contents(digests)
    return [rows[g] for g in members(np.where(np.bincount(content)[content] > 1, content, -1))]


def _crossing(split: Split, copy_of: Ints) -> Ints:
    """Return the groups of copies that are on both sides of the split."""
    trained, tested = sides(split)
    test = split.test
    if isinstance(test, Search) and test.by_class:
        trained = np.concatenate([trained, test.rows_of(test.gallery)])
    return np.intersect1d(copy_of[tested], copy_of[trained])


def _compared(split: Split, copy_of: Ints) -> Ints:
    """Return the groups of copies that the test compares with each other."""
    test = split.test
    if test.templates is not None or (isinstance(test, Search) and test.by_class):
        return np.empty(0, np.int64)
    if isinstance(test, Pairs):
        left, right = test.pairs.T
        return np.asarray(copy_of[left[(copy_of[left] == copy_of[right]) & (left != right)]])
    groups, counts = np.unique(copy_of[test.items], return_counts=True)
    if isinstance(test, AllPairs):
        return groups[counts > 1]
    both = np.intersect1d(copy_of[test.gallery], copy_of[test.probes])
    return np.intersect1d(groups[counts > 1], both)


def report_copies(
    dataset: Dataset, splits: Sequence[Split], copies: Sequence[Ints], what: str
) -> None:
    """Add notes on where the groups of rows in `copies` occur. `what` says how alike they are."""
    if not copies:
        return
    copy_of = np.full(len(dataset), -1)
    for number, group in enumerate(copies):
        copy_of[group] = number
    findings = {
        "under two people": [g for g in copies if len(set(dataset.y[g].tolist()) - {-1}) > 1]
    }
    for where, find in ("in both training and test", _crossing), ("compared in a test", _compared):
        found = np.unique(np.concatenate([find(split, copy_of) for split in splits]))
        findings[where] = [copies[number] for number in found[found >= 0]]
    for where, groups in findings.items():
        if groups:
            example = " = ".join(dataset.names[row] for row in groups[0][:3])
            note(f"{what} {where}: {len(groups)}, such as {example}.")
