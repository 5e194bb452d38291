"""The runner's own check of the splits, apart from the protocol that made them."""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.protocols.splits import Split, members
from ossbench.runner.workspace import Workspace


def audit_rows(splits: Sequence[Split]) -> None:
    for split in splits:
        if np.isin(split.test, split.training.all_rows).any():
            raise AssertionError("A test image is among the training images.")


def audit_people(space: Workspace, splits: Sequence[Split], person: Ints, promised: bool) -> None:
    overlaps = [s.test[np.isin(person[s.test], person[s.training.all_rows])] for s in splits]
    rows = np.concatenate(overlaps)
    if not len(rows):
        return
    who = space.dataset.labels[rows[0]] or space.dataset.names[rows[0]]
    shared = f"{len(np.unique(person[rows]))} people, such as {who}, are in both training and test"
    if promised:
        raise UserError(
            f"{shared}, though these lists promise disjoint folds. Correct them, or give the "
            "pairs alone as dataset.pairs."
        )
    space.note(f"The folds share people: {shared}, which can raise the score.")


def audit_negatives(splits: Sequence[Split], y: Ints) -> None:
    for split in splits:
        if np.isin(y[split.training.background], y[split.test]).any():
            raise AssertionError("A negative belongs to a class that is tested.")


def audit_copies(space: Workspace, splits: Sequence[Split], rows: Ints) -> None:
    """Report identical files that have two labels, or that stand on both sides of a split."""
    dataset = space.dataset
    _, content, counts = np.unique(
        space.digests(rows).view("V32").ravel(), return_inverse=True, return_counts=True
    )
    copies = [rows[group] for group in members(np.where(counts[content] > 1, content, -1))]
    if not copies:
        return
    copy_of = np.full(len(dataset), -1)
    for number, group in enumerate(copies):
        copy_of[group] = number
    crossing = {
        number
        for split in splits
        for number in np.intersect1d(copy_of[split.test], copy_of[split.training.all_rows])
    } - {-1}
    findings = {
        "under two people": [g for g in copies if len(set(dataset.y[g].tolist()) - {-1}) > 1],
        "in both training and test": [copies[number] for number in sorted(crossing)],
    }
    for where, groups in findings.items():
        if groups:
            example = " = ".join(dataset.names[row] for row in groups[0][:3])
            space.note(f"Identical images {where}: {len(groups)}, such as {example}.")
