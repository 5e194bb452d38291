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
from ossbench.protocols.indices import chunks, distinct, first_of_group, in_company, own_classes
from ossbench.protocols.people import without_rows
from ossbench.protocols.plan import Split, Training
from ossbench.protocols.shapes import AllPairs, Pairs, Test, rows_in

_PROBES_AT_ONCE = 256


def without_test_content(dataset: Dataset, splits: Sequence[Split]) -> list[Split]:
    """Return the splits with the same tests, and no lookalike of a test item in their training.

    A gallery that trains is part of its test, and so stays whole.
    """
    content = dataset.lookalike_of
    if content is None:
        return list(splits)
    tested = defaultdict(list)
    for split in splits:
        tested[split.training].append(split.test)
    cleaned = {}
    for training, tests in tested.items():
        test_rows = rows_in(tests)
        trained = training.all_rows
        copies = trained[np.isin(content[trained], content[test_rows])]
        copies = np.setdiff1d(copies, test_rows)
        if len(copies) == len(trained) > 0:
            raise UserError(
                f"All {len(trained):,} training images of a split, such as "
                f"{dataset.names[copies[0]]}, are copies of its test images. Train on other "
                "images or, if these only look alike, set dataset.copies=exact."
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


def with_common_blocks(training: Training, lookalike_of: Ints | None) -> Training:
    """Move to a block of their own the rows that have a lookalike outside their block.

    Only such rows leave a training as copies. So the other blocks are the same in every split.
    """
    if lookalike_of is None or not training.blocks:
        return training
    everywhere = np.bincount(lookalike_of)
    common = []
    others = []
    for block in map(np.sort, training.blocks):
        content = lookalike_of[block]
        stays = np.bincount(content)[content] == everywhere[content]
        common.append(block[stays])
        others.append(block[~stays])
    return replace(training, blocks=tuple(filter(len, [*common, np.concatenate(others)])))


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
        mates = first_of_group(copy_of[rows], own_classes(test.y)[at])
        return np.asarray(rows[group != group[mates]])
    found = []
    probes = np.flatnonzero(is_copied[test.probes] & (test.probe_y >= 0))
    for chunk in chunks(len(probes), _PROBES_AT_ONCE):
        at = probes[chunk]
        mates = (test.probe_y[at, None] == test.gallery_y) & ~test.left_out(at)
        mates &= copy_of[test.probes[at], None] == copy_of[test.gallery]
        found.append(test.probes[at][mates.any(axis=1)])
    return distinct(*found)


def example_of(dataset: Dataset, rows: Ints, content: Ints) -> str:
    """Name the first of the rows and up to two of its copies, as "a.jpg = b.jpg"."""
    same = np.flatnonzero(content == content[rows[0]])
    return " = ".join(dataset.names[row] for row in same[:3])


def _in_several_classes(dataset: Dataset, content: Ints) -> Ints:
    """Return the labelled rows whose content also occurs under another class."""
    labelled = np.flatnonzero(dataset.y >= 0)
    kinds = np.unique(np.column_stack([content, dataset.y])[labelled], axis=0)[:, 0]
    return labelled[np.isin(content[labelled], kinds[in_company(kinds)])]


def report_copies(dataset: Dataset, splits: Sequence[Split]) -> None:
    """Note the copies, and warn of those that a given test takes for each other's mates."""
    if (content := dataset.lookalike_of) is not None:
        copied = in_company(content)
        items = "images" if dataset.vectors is None else "vectors"
        note(
            f"{len(copied):,} {items} have a copy or a near copy, such as "
            f"{example_of(dataset, copied, content)}. No split trains on a copy of what it tests."
        )
    copy_of = dataset.copy_of
    if copy_of is None:
        return
    disputed = _in_several_classes(dataset, copy_of)
    if len(disputed):
        note(
            f"{len(disputed):,} items have a copy under another class, such as "
            f"{example_of(dataset, disputed, copy_of)}. They stay in the test."
        )
    easy = distinct(*(_matched_with_a_copy(split.test, copy_of) for split in splits))
    if len(easy):
        warn(
            "The given tests match items with their own copies, which any method gets right: "
            f"{len(easy):,}, such as {example_of(dataset, easy, copy_of)}."
        )
