from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from pydantic import PositiveInt

from ossbench import (
    Dataset,
    Ints,
    Plan,
    Search,
    Split,
    Training,
    UserError,
    held_out_folds,
    training_of,
)
from ossbench_plugins.protocol.all_pairs import unlabelled_note
from ossbench_plugins.protocol.roles import rows_by_role


def _shots(dataset: Dataset) -> Ints:
    """One number for each person and camera. An image without a camera has its own."""
    cameras = dataset.columns.get("camera") or [None] * len(dataset)
    each = enumerate(zip(dataset.y.tolist(), cameras, strict=True))
    number: dict[object, int] = {}
    return np.array([number.setdefault(own if own[1] else row, len(number)) for row, own in each])


@dataclass(frozen=True, kw_only=True)
class Retrieval:
    """Each image ranks the others of its fold or, by the column `role`, queries rank a gallery.

    With the column `camera`, a query ignores its own person's images from its own camera.
    `folds=1` fits nothing unless `train_on` is given.
    """

    name: ClassVar[str] = "retrieval"

    folds: PositiveInt | None = None

    @property
    def trains(self) -> bool:
        return self.folds != 1

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        y, shots, notes = dataset.y, _shots(dataset), []
        if "role" in dataset.columns:
            parts = [self._by_role(dataset, seed)]
        else:
            parts = [(t, rows, rows) for t, rows in held_out_folds(dataset, self.folds, seed)]
            notes += unlabelled_note(dataset)
        if "camera" in dataset.columns:
            notes.append("A query ignores the images of its own person from its own camera.")
        splits = []
        for training, queries, gallery in parts:
            search = Search(
                gallery=gallery,
                gallery_y=y[gallery],
                gallery_group=shots[gallery],
                probes=queries,
                probe_y=y[queries],
                probe_group=shots[queries],
            )
            splits.append(Split(training, search))
        return Plan(splits=splits, measures=("precision", "cmc"), headline="map", notes=notes)

    def _by_role(self, dataset: Dataset, seed: int) -> tuple[Training, Ints, Ints]:
        rows = rows_by_role(dataset, needed=("query", "gallery"))
        if self.trains and (self.folds or not len(rows["train"])):
            raise UserError(
                "The column `role` decides the split. Drop protocol.folds to fit on its `train` "
                "images or, if it has none, set protocol.folds=1."
            )
        training = training_of(dataset, rows["train"], seed) if self.trains else Training()
        return training, rows["query"], rows["gallery"]
