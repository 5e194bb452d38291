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
    captures,
    held_out_folds,
    training_of,
)
from ossbench_plugins.protocol.all_pairs import unlabelled_note
from ossbench_plugins.protocol.roles import rows_by_role


def _person_camera_ids(dataset: Dataset) -> Ints:
    """Number each combination of person and camera. An image without a camera stands alone."""
    cameras = dataset.columns.get("camera") or [None] * len(dataset)
    numbers: dict[object, int] = {}
    ids = []
    for row, (person, camera) in enumerate(zip(dataset.y.tolist(), cameras, strict=True)):
        combination = (person, camera) if camera else row
        ids.append(numbers.setdefault(combination, len(numbers)))
    return np.array(ids)


@dataclass(frozen=True, kw_only=True)
class Retrieval:
    """Rank a gallery for each query, and measure the precision of the rankings.

    Each image of a fold is a query for the fold's other images, unless the column `role` marks
    images as `train`, `query` and `gallery`. With the column `camera`, a query ignores the images
    of the same person from the same camera. It always ignores those of its own video or session.

    Parameters
    ----------
    folds : int or None, default=None
        The number of folds, which share no people. None takes up to 10, or follows the column
        `role`. With 1, nothing is fitted unless `train_on` is given.
    """

    name: ClassVar[str] = "retrieval"

    folds: PositiveInt | None = None

    @property
    def trains(self) -> bool:
        """Whether any images are left to train on."""
        return self.folds != 1

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        """Return one search for each fold, or the one that the column `role` defines."""
        y = dataset.y
        groups = np.column_stack([_person_camera_ids(dataset), captures(dataset)])
        notes = []
        if "role" in dataset.columns:
            parts = [self._by_role(dataset, seed)]
        else:
            parts = [
                (training, rows, rows)
                for training, rows in held_out_folds(dataset, self.folds, seed)
            ]
            notes += unlabelled_note(dataset)
        if "camera" in dataset.columns:
            notes.append("A query ignores the images of its own person from its own camera.")
        splits = []
        for training, queries, gallery in parts:
            search = Search(
                gallery=gallery,
                gallery_y=y[gallery],
                gallery_group=groups[gallery],
                probes=queries,
                probe_y=y[queries],
                probe_group=groups[queries],
            )
            splits.append(Split(training, search))
        return Plan(
            splits=splits,
            measures=("precision", "cmc"),
            headline="map",
            notes=notes,
            given_tests="role" in dataset.columns,
        )

    def _by_role(self, dataset: Dataset, seed: int) -> tuple[Training, Ints, Ints]:
        rows = rows_by_role(dataset, needed=("query", "gallery"))
        if self.trains and (self.folds or not len(rows["train"])):
            raise UserError(
                "The column `role` decides the split. Drop protocol.folds to fit on its `train` "
                "images or, if it has none, set protocol.folds=1."
            )
        training = training_of(dataset, rows["train"], seed) if self.trains else Training()
        return training, rows["query"], rows["gallery"]
