"""`train_on`: any protocol's tests, with one training that comes from another dataset."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ossbench.contract.arrays import Image
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.notes import note, warn
from ossbench.datasets.base import Dataset, ImageSource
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


def _joined(tested: Dataset, other: Dataset) -> Dataset:
    """Join two datasets. The tested rows keep their numbers, and the other's people are new."""
    taken = set(tested.names)
    names = [_PREFIX + name if name in taken else name for name in other.names]
    points = [dataset.landmarks for dataset in (tested, other) if dataset.landmarks is not None]
    alike = len(points) == 2 and points[0].shape[1:] == points[1].shape[1:]
    labelled = other.pair_list is not None or (other.y >= 0).any()
    declared = {tested.outside_data, other.outside_data}
    return Dataset(
        names=[*tested.names, *names],
        labels=[*tested.labels, *(None if c is None else f"{_PREFIX}{c}" for c in other.labels)],
        landmarks=np.concatenate(points) if alike else None,
        outside_data="labeled" if labelled or "labeled" in declared else "label-free",
        synthetic=tested.synthetic,
        **_content(tested, other),
    )


def _report_shared(what: str, tested: Sequence[str | None], trained: Sequence[str | None]) -> None:
    def plain(name: str) -> str:
        return re.sub(r"[\s_]+", " ", str(name).casefold())

    known = {plain(name) for name in trained if name is not None}
    if shared := sorted({n for n in tested if n is not None and plain(n) in known}):
        warn(
            f"The test and train_on share {len(shared):,} {what}, such as {shared[0]}. If they are "
            "the same, the results are too high."
        )


def _training(joined: Dataset, other: Dataset, seed: int) -> Training:
    """Return the training on `other`, in the row numbers of the joined dataset."""
    offset = len(joined) - len(other)
    if other.pair_list is not None and (other.y < 0).all():
        listed = Restricted().pair_list(other, seed)
        moved = replace(listed, pairs=listed.pairs + offset, row_fold=None)
        return Restricted().full_training(replace(joined, pair_list=lambda view: moved), seed)
    roles = other.columns.get("role", ())
    rows = [row for row, role in enumerate(roles) if (role or "").casefold() == "train"]
    return training_of(joined, offset + (np.array(rows) if rows else np.arange(len(other))), seed)


def trained_elsewhere(
    tested: Dataset, plan: Plan, other: Dataset, seed: int
) -> tuple[Dataset, Plan]:
    """Return one dataset that holds both, and the plan with every training replaced."""
    if not isinstance(other, Dataset):
        raise UserError(f"train_on must be an ossbench.Dataset, not {type(other).__name__}.")
    joined = _joined(tested, other)
    training = _training(joined, other, seed)
    used = (training.all_rows - len(tested)).tolist()
    rows = distinct(*(split.test.rows_of(split.test.items) for split in plan.splits)).tolist()
    images = "synthetic images" if other.synthetic else "images"
    note(f"Fitted on {len(used):,} {images} of train_on alone.")
    for text in other.notes:
        note(type(text)(f"train_on: {text}"))  # A warning stays one.
    for what, field in (("names of people", "labels"), ("names of images", "names")):
        in_test = [getattr(tested, field)[row] for row in rows]
        in_training = [getattr(other, field)[row] for row in used]
        _report_shared(what, in_test, in_training)
    splits = [replace(split, training=training) for split in plan.splits]
    return joined, replace(plan, splits=splits, person=None, disjoint_people=False)
