from dataclasses import dataclass
from typing import ClassVar

from pydantic import PositiveInt

from ossbench import AllPairs, Dataset, Plan, Split, held_out_folds


def unlabelled_note(dataset: Dataset) -> list[str]:
    count = int((dataset.y < 0).sum())
    return [f"{count} images have no class, and are left out."] if count else []


@dataclass(frozen=True, kw_only=True)
class AllPairsProtocol:
    """Every pair of a fold's images, in up to 10 folds of different people.

    `folds=1` tests every image, and fits nothing unless `train_on` is given.
    """

    name: ClassVar[str] = "all_pairs"

    folds: PositiveInt | None = None

    @property
    def trains(self) -> bool:
        return self.folds != 1

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        return Plan(
            splits=[
                Split(training, AllPairs(items=rows, y=dataset.y[rows]))
                for training, rows in held_out_folds(dataset, self.folds, seed)
            ],
            measures=("roc", "low_far"),
            headline="tar_at_far_0.001",
            notes=unlabelled_note(dataset),
        )
