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

_DEFAULT_QUERIES = 15

Episode = tuple[Ints, Ints]  # Its gallery and its queries.


@dataclass(frozen=True, kw_only=True)
class Episodes:
    """Run few-shot episodes, each of which classifies queries among a few unseen classes.

    The method is fitted once, on the base classes. The column `role` can mark images as `train` or
    `test`. If there is also a column `episode`, the roles `gallery` and `query` define fixed
    episodes.

    Parameters
    ----------
    ways : int, default=5
        The number of classes in an episode.
    shots : int, default=1
        The number of gallery images of each class.
    queries : int or None, default=None
        The number of queries of each class. None takes as many as a class of median size has left,
        up to 15.
    episodes : int, default=600
        The number of episodes to draw.
    base : float, default=0.5
        The fraction of the classes to train on, unless the column `role` decides it. With 0,
        nothing is fitted unless `train_on` is given.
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
        """Whether there are base classes to train on."""
        return self.base > 0

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        """Return one split for each episode. All share one training set."""
        rng = np.random.default_rng(seed)
        y = dataset.y
        if "episode" in dataset.columns:
            base, episodes = self._fixed(dataset)
        else:
            base, novel = self._base_and_novel(dataset, rng)
            episodes = self._drawn([novel[indices] for indices in members(y[novel])], rng)
        training = training_of(dataset, base if self.trains else base[:0], seed)
        searches = (
            Search(
                gallery=gallery,
                gallery_y=y[gallery],
                probes=queries,
                probe_y=y[queries],
                by_class=True,
            )
            for gallery, queries in episodes
        )
        splits = [Split(training, search) for search in searches]
        return Plan(splits=splits, measures=("accuracy", "interval", "cmc"), relation="repeats")

    def _fixed(self, dataset: Dataset) -> tuple[Ints, list[Episode]]:
        """Return the training rows and the episodes that the dataset's columns define."""
        if self != Episodes(base=self.base):
            raise UserError(
                "The dataset fixes its episodes. Drop ways, shots, queries and episodes."
            )
        rows = rows_by_role(dataset, needed=("gallery", "query"))
        episode = np.array([name or "" for name in dataset.columns["episode"]])
        gallery = rows["gallery"]
        queries = rows["query"]
        names = dict.fromkeys(episode[np.union1d(gallery, queries)].tolist())
        episodes = [
            (gallery[episode[gallery] == name], queries[episode[queries] == name]) for name in names
        ]
        return rows["train"], episodes

    def _base_and_novel(self, dataset: Dataset, rng: np.random.Generator) -> tuple[Ints, Ints]:
        if "role" in dataset.columns:
            rows = rows_by_role(dataset, needed=("test",))
            return rows["train"], rows["test"]
        classes = rng.permutation(dataset.y.max() + 1)
        in_base = np.isin(dataset.y, classes[: int(self.base * len(classes))])
        return np.flatnonzero(in_base), np.flatnonzero(~in_base)

    def _drawn(self, classes: list[Ints], rng: np.random.Generator) -> list[Episode]:
        """Draw random episodes from the classes, given as their rows, that are large enough."""
        sizes = [len(rows) for rows in classes if len(rows) > self.shots]
        available = int(np.median(sizes)) - self.shots if sizes else 1
        per_class = self.shots + (self.queries or min(_DEFAULT_QUERIES, available))
        classes = [rows for rows in classes if len(rows) >= per_class]
        if len(classes) < self.ways:
            raise UserError(
                f"An episode needs {self.ways} classes with {per_class} images, and {len(classes)} "
                "of the test classes have them. Lower protocol.ways, shots, queries or base."
            )
        note(
            f"Episodes come from {len(classes)} classes, with {per_class - self.shots} queries "
            "a class."
        )
        episodes = []
        for _ in range(self.episodes):
            chosen = rng.choice(len(classes), self.ways, replace=False)
            drawn = np.array([rng.choice(classes[c], per_class, replace=False) for c in chosen])
            episodes.append((drawn[:, : self.shots].ravel(), drawn[:, self.shots :].ravel()))
        return episodes
