"""Keeps the copies of a test's images out of its training, and reports those that remain."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.notes import note, warn
from ossbench.datasets.base import Dataset
from ossbench.protocols.folds import Fold
from ossbench.protocols.indices import distinct, members
from ossbench.protocols.people import without_rows
from ossbench.protocols.plan import Split, Training
from ossbench.protocols.shapes import AllPairs, Pairs, Test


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
        cleaned[training] = without_copies(training, trained[np.isin(copy_of[trained], copy_of[unseen])])
    return [replace(split, training=cleaned[split.training]) for split in splits]


def without_copies(training: Training, copies: Ints) -> Training:
    """Return the training without a few rows. It keeps its folds, whose work splits share."""
    if not len(copies):
        return training
    smaller = without_rows(training, copies)
    blocks = (block[~np.isin(block, copies)] for block in training.blocks)
    smaller = replace(smaller, blocks=tuple(filter(len, blocks)))
    if (source := training.folds) is None:
        return smaller
    spared = ~np.isin(source.pairs, copies).any(axis=1)
    folds = [Fold(np.setdiff1d(rows, copies), at[spared[at]]) for rows, at in source.folds]
    return replace(smaller, folds=replace(source, folds=folds))


def _matched_with_a_copy(test: Test, copy_of: Ints) -> Ints:
    """Return the rows that the test takes for the mate of their own copy."""
    if test.templates is not None:
        return np.empty(0, np.int64)
    if isinstance(test, Pairs):
        left, right = test.pairs[test.same].T
        return np.asarray(left[(copy_of[left] == copy_of[right]) & (left != right)])
    if isinstance(test, AllPairs):
        sides = [(test.items, test.y, test.group)] * 2
    else:
        sides = [
            (test.probes, test.probe_y, test.probe_group),
            (test.gallery, test.gallery_y, test.gallery_group),
        ]
    (probes, probe_y, probe_group), (gallery, gallery_y, gallery_group) = sides
    copied = np.flatnonzero(np.bincount(copy_of)[copy_of[probes]] > 1)
    found = []
    for index in copied[probe_y[copied] >= 0]:
        mates = (copy_of[gallery] == copy_of[probes[index]]) & (gallery_y == probe_y[index])
        if probe_group is not None and gallery_group is not None:
            mates &= (gallery_group != probe_group[index]).reshape(len(gallery), -1).all(axis=1)
        if (gallery[mates] != probes[index]).any():
            found.append(probes[index])
    return np.array(found, np.int64)


def report_copies(dataset: Dataset, splits: Sequence[Split]) -> None:
    """Note the copies, and warn of those that bear on the result although they never train."""
    copy_of = dataset.copy_of
    if copy_of is None:
        return
    copied = np.flatnonzero(np.bincount(copy_of)[copy_of] > 1)
    groups = [copied[indices] for indices in members(copy_of[copied])]

    def example(row: int) -> str:
        return " = ".join(dataset.names[other] for other in np.flatnonzero(copy_of == copy_of[row])[:3])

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
