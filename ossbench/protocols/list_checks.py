"""Refuses the pairs of a list that would give a plausible but wrong result."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ossbench.contract.arrays import Bools
from ossbench.contract.errors import UserError
from ossbench.contract.notes import WarningNote
from ossbench.datasets.base import Dataset, PairList

Trust = Literal["list", "classes"] | None
SelfPairs = Literal["refuse", "drop", "keep"]


def _first(dataset: Dataset, listed: PairList, chosen: Bools) -> str:
    """Say how many pairs are chosen, and where the first of them stands."""
    index = int(np.argmax(chosen))
    place = f"pair {index + 1}" if listed.lines is None else f"on line {listed.lines[index]}"
    left, right = (dataset.names[row] for row in listed.pairs[index])
    return f"{chosen.sum():,} of {len(chosen):,}. The first is {place}: {left} and {right}"


def without_self_pairs(dataset: Dataset, listed: PairList, self_pairs: SelfPairs) -> PairList:
    """Refuse, drop or keep the pairs of an image with itself."""
    with_itself = listed.pairs[:, 0] == listed.pairs[:, 1]
    if self_pairs == "keep" or not with_itself.any():
        return listed
    if self_pairs == "refuse" or with_itself.all():
        raise UserError(
            "The list has pairs of an image with itself, which any method gets right: "
            f"{_first(dataset, listed, with_itself)}. Set protocol.self_pairs=drop to leave them "
            "out, or protocol.self_pairs=keep if a published benchmark counts them."
        )
    per_pair = {name: getattr(listed, name) for name in ("pairs", "same", "fold", "lines")}
    kept = {name: values[~with_itself] for name, values in per_pair.items() if values is not None}
    note = f"Left out {with_itself.sum():,} pairs of an image with itself."
    return replace(listed, **kept, notes=(*listed.notes, note))


def with_true_labels(dataset: Dataset, listed: PairList, trust: Trust) -> PairList:
    """Refuse labels that contradict the images' classes, unless `trust` says which are true."""
    left, right = dataset.y[listed.pairs].T
    wrong = (left >= 0) & (right >= 0) & ((left == right) != listed.same)
    if not wrong.any():
        return listed
    if trust is None:
        matched = listed.same[np.argmax(wrong)]
        fault = "matched, but have two classes" if matched else "mismatched, but have one class"
        raise UserError(
            "The list has labels that contradict the images' classes: "
            f"{_first(dataset, listed, wrong)} are listed as {fault}. Set protocol.trust=list if "
            "the labels are true, or protocol.trust=classes if the classes are."
        )
    found = f"The labels of {wrong.sum():,} pairs contradict their images' classes"
    if trust == "list":
        return replace(listed, notes=(*listed.notes, f"{found}, and were kept."))
    note = WarningNote(f"{found}, and were changed. The result is not that of the list as given.")
    return replace(listed, same=listed.same ^ wrong, notes=(*listed.notes, note))
