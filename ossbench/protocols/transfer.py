"""`train_on`: any protocol's tests, with one training that comes from another dataset."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ossbench.contract.arrays import Image, Ints
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.notes import note, warn
from ossbench.datasets.base import Dataset, ImageSource
from ossbench.datasets.headers import role_named
from ossbench.protocols.indices import distinct
from ossbench.protocols.pairs import Restricted
from ossbench.protocols.people import training_of
from ossbench.protocols.plan import Plan, Training

_PREFIX = "train_on/"


@dataclass(frozen=True)
class _JoinedImages:
    """The images of two datasets, end to end."""

    first: ImageSource
    second: ImageSource

    def __len__(self) -> int:
        return len(self.first) + len(self.second)

    def _find(self, row: int) -> tuple[ImageSource, int]:
        return (self.first, row) if row < len(self.first) else (self.second, row - len(self.first))

    def read(self, row: int, colour: bool) -> Image:
        source, source_row = self._find(row)
        return source.read(source_row, colour)

    def digest(self, row: int) -> bytes:
        source, source_row = self._find(row)
        return source.digest(source_row)


def _content(tested: Dataset, other: Dataset) -> dict[str, Any]:
    if tested.images is not None and other.images is not None:
        return {"images": _JoinedImages(tested.images, other.images)}
    if tested.vectors is None or other.vectors is None:
        raise IncompatibleError("The dataset and train_on must both have images, or both vectors.")
    if tested.vectors.shape[1:] != other.vectors.shape[1:]:
        sizes = f"{tested.vectors.shape[1]} values, and those of train_on {other.vectors.shape[1]}"
        raise UserError(f"The dataset's vectors have {sizes}. Make both with one network.")
    return {"vectors": np.concatenate([tested.vectors, other.vectors])}


def joined(tested: Dataset, other: Dataset) -> Dataset:
    """Join two datasets. The tested rows keep their numbers, and the other's people are new."""
    if not isinstance(other, Dataset):
        raise UserError(f"train_on must be an ossbench.Dataset, not {type(other).__name__}.")
    taken = set(tested.names)
    names = [_PREFIX + name if name in taken else name for name in other.names]
    points = [dataset.landmarks for dataset in (tested, other) if dataset.landmarks is not None]
    alike = len(points) == 2 and points[0].shape[1:] == points[1].shape[1:]
    sessions = other.columns.get("session")
    labelled = other.pair_list is not None or (other.y >= 0).any()
    declared = {tested.outside_data, other.outside_data}
    without_labels = None if None in declared else "label-free"
    return Dataset(
        names=[*tested.names, *names],
        labels=[*tested.labels, *(None if c is None else f"{_PREFIX}{c}" for c in other.labels)],
        landmarks=np.concatenate(points) if alike else None,
        outside_data="labeled" if labelled or "labeled" in declared else without_labels,
        columns={"session": [*[None] * len(tested), *sessions]} if sessions else {},
        synthetic=tested.synthetic,
        **_content(tested, other),
    )


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", " ", str(name).casefold())


def personal_name(label: str | None) -> str | None:
    """Return a label in a plain spelling, unless it is numbered, as labels of many datasets are."""
    return None if label is None or re.search(r"\d", str(label)) else _plain(label)


def _shared(tested: Sequence[str | None], trained: Sequence[str | None]) -> list[str]:
    """Return the tested names that are among the trained ones, apart from case and underscores."""
    known = {_plain(name) for name in set(trained) if name is not None}
    return sorted(str(name) for name in set(tested) if name is not None and _plain(name) in known)


def _without_namesakes(dataset: Dataset, tested: Ints, other: Dataset, rows: Ints) -> Ints:
    """Return the rows of `other` without the people who have the name of a tested one.

    Two datasets often number their people and files alike, so a shared number proves nothing.
    """
    people = _shared([dataset.labels[row] for row in tested], [other.labels[row] for row in rows])
    numbered = [name for name in people if not personal_name(name)]
    if named := {_plain(name) for name in people} - {_plain(name) for name in numbered}:
        example = next(name for name in people if _plain(name) in named)
        note(f"Left out of train_on: {len(named):,} people who are tested, such as {example}.")
        labels = (other.labels[row] for row in rows)
        rows = rows[[label is None or _plain(label) not in named for label in labels]]
    images = _shared([dataset.names[row] for row in tested], [other.names[row] for row in rows])
    for what, shared in (("numbered people", numbered), ("names of images", images)):
        if shared:
            warn(
                f"The test and train_on share {len(shared):,} {what}, such as {shared[0]}. They "
                "were taken as different. If they are the same, remove them from train_on."
            )
    return rows


def training_rows(other: Dataset) -> Ints:
    """Return the rows that `train_on` offers, in its own numbers."""
    if other.pair_list is not None and (other.y < 0).all():
        return distinct(other.pair_list(2).pairs)
    roles = other.columns.get("role", ())
    rows = [row for row, role in enumerate(roles) if role_named(role or "") == "train"]
    return np.array(rows) if rows else np.arange(len(other))


def _training(both: Dataset, other: Dataset, rows: Ints, seed: int) -> Training:
    """Return the training on some rows of the joined dataset, which are those of `other`."""
    if other.pair_list is None or (other.y >= 0).any():
        return training_of(both, rows, seed)
    listed = other.pair_list(2)
    moved = replace(listed, pairs=listed.pairs + len(both) - len(other), row_fold=None)
    protocol = Restricted(self_pairs="drop")
    return protocol.full_training(replace(both, pair_list=lambda view: moved), seed)


def trained_elsewhere(both: Dataset, plan: Plan, other: Dataset, seed: int) -> Plan:
    """Return the plan with every training replaced by one on `other`, which ends `both`."""
    tested = plan.tested_rows
    rows = _without_namesakes(both, tested, other, training_rows(other)) + len(both) - len(other)
    if both.copy_of is not None:
        rows = rows[~np.isin(both.copy_of[rows], both.copy_of[tested])]
    if not len(rows):
        raise UserError(
            "Every image of train_on is a copy of a test image, or shows a tested person. Train "
            "on other people, or drop train_on and use folds."
        )
    images = "synthetic images" if other.synthetic else "images"
    note(f"Fitted on {len(rows):,} {images} of train_on alone.")
    for text in other.notes:
        note(type(text)(f"train_on: {text}"))
    training = _training(both, other, rows, seed)
    splits = [replace(split, training=training) for split in plan.splits]
    return replace(plan, splits=splits, person=None, disjoint_people=False)
