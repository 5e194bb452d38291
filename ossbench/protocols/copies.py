"""Keeps the copies of a test's images out of its training, and reports those that remain."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note, warn
from ossbench.datasets.base import Dataset
from ossbench.protocols.folds import Fold
from ossbench.protocols.indices import chunks, distinct, members, own_classes
from ossbench.protocols.people import without_rows
from ossbench.protocols.plan import Split, Training
from ossbench.protocols.shapes import AllPairs, Pairs, Test

_PROBES_AT_ONCE = 256


def without_test_content(dataset: Dataset, splits: Sequence[Split]) -> list[Split]:
    """Return the splits with the same tests, and with no copy of a test image in their training."""
    copy_of = dataset.copy_of
    if copy_of is None:
        return list(splits)
    tested = defaultdict(list)
    for split in splits:
        tested[split.training].append(split.test.rows_of(split.test.items))
    cleaned = {}
    for training, test_rows in tested.items():
        trained = training.all_rows
        unseen = np.setdiff1d(distinct(*test_rows), trained)  # A gallery of classes may train.
        copies = trained[np.isin(copy_of[trained], copy_of[unseen])]
        if len(copies) == len(trained) > 0:
            raise UserError(
                f"All {len(trained):,} training images of a split, such as "
                f"{dataset.names[copies[0]]}, are copies of its test images. Train on other images."
            )
        cleaned[training] = _without_copies(training, copies)
    return [replace(split, training=cleaned[split.training]) for split in splits]


def _without_copies(training: Training, copies: Ints) -> Training:
    """Return the training without a few rows. It keeps its folds, whose work splits share."""
    if not len(copies):
        return training
    smaller = without_rows(training, copies)
    blocks = (block[~np.isin(block, copies)] for block in training.blocks)
    smaller = replace(smaller, blocks=tuple(filter(len, blocks)))
    if (source := training.folds) is None:
        return smaller
    spared = ~np.any(np.isin(source.pairs, copies), axis=1)
    folds = [Fold(np.setdiff1d(rows, copies), at[spared[at]]) for rows, at in source.folds]
    return replace(smaller, folds=replace(source, folds=folds))


def _matched_with_a_copy(test: Test, copy_of: Ints) -> Ints:
    """Return the rows that the test takes for the mate of their own copy."""
    if test.templates is not None:
        return np.empty(0, np.int64)
    if isinstance(test, Pairs):
        left, right = test.pairs[test.same].T
        return np.asarray(left[(copy_of[left] == copy_of[right]) & (left != right)])
    is_copied = np.bincount(copy_of)[copy_of] > 1
    if isinstance(test, AllPairs):
        at = np.flatnonzero(is_copied[test.items])
        rows = test.items[at]
        group = rows if test.group is None else test.group[at]
        kinds = np.unique(np.column_stack([copy_of[rows], own_classes(test.y)[at], group]), axis=0)
        repeated = np.all(kinds[1:, :2] == kinds[:-1, :2], axis=1)  # In a second group.
        return kinds[1:, 0][repeated]
    found = []
    probes = np.flatnonzero(is_copied[test.probes] & (test.probe_y >= 0))
    for chunk in chunks(len(probes), _PROBES_AT_ONCE):
        at = probes[chunk]
        mates = (test.probe_y[at, None] == test.gallery_y) & ~test.left_out(at)
        mates &= copy_of[test.probes[at], None] == copy_of[test.gallery]
        found.append(test.probes[at][mates.any(axis=1)])
    return distinct(*found)


def report_copies(dataset: Dataset, splits: Sequence[Split]) -> None:
    """Note the copies, and warn of those that bear on the result although they never train."""
    copy_of = dataset.copy_of
    if copy_of is None:
        return
    copied = np.flatnonzero(np.bincount(copy_of)[copy_of] > 1)
    groups = [copied[indices] for indices in members(copy_of[copied])]

    def example(row: int) -> str:
        return " = ".join(
            dataset.names[other] for other in np.flatnonzero(copy_of == copy_of[row])[:3]
        )

    note(
        f"Images that have a copy: {len(groups):,}, such as {example(groups[0][0])}. No split "
        "trains on a copy of its test images."
    )
    if disputed := [rows for rows in groups if len(set(dataset.y[rows].tolist()) - {-1}) > 1]:
        note(f"Images under two people: {len(disputed):,}, such as {example(disputed[0][0])}.")
    if len(easy := distinct(*(_matched_with_a_copy(split.test, copy_of) for split in splits))):
        warn(
            "The given tests match images with their own copies, which any method gets right: "
            f"{len(np.unique(copy_of[easy])):,}, such as {example(easy[0])}."
        )
