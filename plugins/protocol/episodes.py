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
    can_draw_apart,
    captures,
    check_limit,
    draw_apart,
    members,
    training_of,
)
from ossbench_plugins.protocol.roles import check_unseen, roles_of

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
        notes = []
        if is_fixed := "episode" in dataset.columns:
            base, episodes = self._fixed(dataset)
        else:
            base, novel = self._base_and_novel(dataset, rng)
            capture = captures(dataset)
            classes, count = self._eligible([novel[at] for at in members(y[novel])], capture)
            shared = capture if np.bincount(capture).max() > 1 else None
            episodes = [self._drawn(classes, count, shared, rng) for _ in range(self.episodes)]
            notes.append(
                f"Episodes come from {len(classes)} classes, with {count} queries a class."
            )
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
        return Plan(
            splits=splits,
            measures=("accuracy", "interval", "cmc"),
            relation="repeats",
            notes=notes,
            given_tests=is_fixed,
        )

    def _fixed(self, dataset: Dataset) -> tuple[Ints, list[Episode]]:
        """Return the training rows and the episodes that the dataset's columns define."""
        if self != Episodes(base=self.base):
            raise UserError(
                "The dataset fixes its episodes. Drop ways, shots, queries and episodes."
            )
        roles = roles_of(dataset)
        if roles is None or not len(roles.query):
            raise UserError("The column `episode` needs the roles gallery and query.")
        episode = np.array([name or "" for name in dataset.columns["episode"]])
        gallery = roles.gallery
        queries = roles.query
        names = dict.fromkeys(episode[np.union1d(gallery, queries)].tolist())
        episodes = [
            (gallery[episode[gallery] == name], queries[episode[queries] == name]) for name in names
        ]
        return roles.train, episodes

    def _base_and_novel(self, dataset: Dataset, rng: np.random.Generator) -> tuple[Ints, Ints]:
        rows = np.arange(len(dataset))
        if roles := roles_of(dataset):
            rows = np.unique(np.concatenate([roles.test, roles.query, roles.gallery]))
            if len(roles.train):
                check_unseen(dataset, roles.train if self.trains else rows[:0], rows)
                return roles.train, rows
        y = dataset.y[rows]
        classes = rng.permutation(np.unique(y[y >= 0]))
        in_base = np.isin(y, classes[: int(self.base * len(classes))])
        return rows[in_base], rows[~in_base]

    def _eligible(self, classes: list[Ints], capture: Ints) -> tuple[list[Ints], int]:
        """Return the classes, as their rows, that are large enough, and the queries of each."""

        def can_give(rows: Ints, queries: int) -> bool:
            return can_draw_apart(rows, capture, self.shots, queries)

        def most_queries(rows: Ints) -> int:
            return sum(can_give(rows, n + 1) for n in range(_DEFAULT_QUERIES))

        queries = self.queries
        if queries is None:
            available = list(filter(None, map(most_queries, classes))) or [1]
            queries = int(np.median(available))
        classes = [rows for rows in classes if can_give(rows, queries)]
        if len(classes) < self.ways:
            raise UserError(
                f"An episode needs {self.ways} classes with {self.shots + queries} images, and "
                f"{len(classes)} of the test classes have them. Lower protocol.ways, shots, "
                "queries or base."
            )
        return classes, queries

    def _drawn(
        self, classes: list[Ints], queries: int, capture: Ints | None, rng: np.random.Generator
    ) -> Episode:
        chosen = rng.choice(len(classes), self.ways, replace=False).tolist()
        drawn = np.array(
            [draw_apart(classes[c], capture, self.shots, queries, rng) for c in chosen]
        )
        return drawn[:, : self.shots].ravel(), drawn[:, self.shots :].ravel()
