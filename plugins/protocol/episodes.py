from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field, PositiveInt

from ossbench import (
    Dataset,
    Ints,
    Plan,
    Search,
    Split,
    UserError,
    check_limit,
    members,
    note,
    training_of,
)
from ossbench_plugins.protocol.roles import rows_by_role

_USUAL_QUERIES = 15

Episode = tuple[Ints, Ints]  # Its gallery and its queries.


@dataclass(frozen=True, kw_only=True)
class Episodes:
    """Few-shot episodes: `ways` classes, each with `shots` known images and `queries` to name.

    The method is fitted once, on the share `base` of the classes. The column `role` can say which
    images `train` and which `test`; with the column `episode`, its `gallery` and `query` images
    are fixed episodes. `queries=null` takes up to 15.
    """

    name: ClassVar[str] = "episodes"
    classifies: ClassVar[tuple[str, ...]] = ("pairs", "gallery")
    defaults: ClassVar[dict[str, str]] = {
        "metric": "none",
        "similarity": "oss",
        "classifier": "nearest",
    }

    ways: Annotated[int, Field(ge=2)] = 5
    shots: PositiveInt = 1
    queries: PositiveInt | None = None
    episodes: PositiveInt = 600
    base: Annotated[float, Field(ge=0, lt=1)] = 0.5

    def __post_init__(self) -> None:
        check_limit("repeats or episodes", self.episodes, "protocol.episodes")

    @property
    def trains(self) -> bool:
        return self.base > 0

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        rng, y = np.random.default_rng(seed), dataset.y
        if "episode" in dataset.columns:
            base, episodes = self._fixed(dataset)
        else:
            base, novel = self._base_and_novel(dataset, rng)
            episodes = self._drawn([novel[own] for own in members(y[novel])], rng)
        training = training_of(dataset, base if self.trains else base[:0], seed)
        searches = (
            Search(gallery=known, gallery_y=y[known], probes=asked, probe_y=y[asked], by_class=True)
            for known, asked in episodes
        )
        splits = [Split(training, search) for search in searches]
        return Plan(splits=splits, measures=("accuracy", "interval", "cmc"), relation="repeats")

    def _fixed(self, dataset: Dataset) -> tuple[Ints, list[Episode]]:
        if self != Episodes(base=self.base):
            raise UserError(
                "The dataset fixes its episodes. Drop ways, shots, queries and episodes."
            )
        rows = rows_by_role(dataset, needed=("gallery", "query"))
        episode = np.array([name or "" for name in dataset.columns["episode"]])
        known, asked = rows["gallery"], rows["query"]
        names = dict.fromkeys(episode[np.union1d(known, asked)].tolist())
        return rows["train"], [
            (known[episode[known] == n], asked[episode[asked] == n]) for n in names
        ]

    def _base_and_novel(self, dataset: Dataset, rng: np.random.Generator) -> tuple[Ints, Ints]:
        if "role" in dataset.columns:
            rows = rows_by_role(dataset, needed=("test",))
            return rows["train"], rows["test"]
        classes = rng.permutation(dataset.y.max() + 1)
        in_base = np.isin(dataset.y, classes[: int(self.base * len(classes))])
        return np.flatnonzero(in_base), np.flatnonzero(~in_base)

    def _drawn(self, classes: list[Ints], rng: np.random.Generator) -> list[Episode]:
        sizes = [len(rows) for rows in classes if len(rows) > self.shots]
        usual = int(np.median(sizes)) - self.shots if sizes else 1
        each = self.shots + (self.queries or min(_USUAL_QUERIES, usual))
        classes = [rows for rows in classes if len(rows) >= each]
        if len(classes) < self.ways:
            raise UserError(
                f"An episode needs {self.ways} classes with {each} images, and {len(classes)} of "
                "the test classes have them. Lower protocol.ways, shots, queries or base."
            )
        note(
            f"Episodes come from {len(classes)} classes, with {each - self.shots} queries a class."
        )
        episodes = []
        for _ in range(self.episodes):
            chosen = rng.choice(len(classes), self.ways, replace=False)
            drawn = np.array([rng.choice(classes[c], each, replace=False) for c in chosen])
            episodes.append((drawn[:, : self.shots].ravel(), drawn[:, self.shots :].ravel()))
        return episodes
