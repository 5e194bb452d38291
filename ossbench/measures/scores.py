"""What one split's test gave, with the truth. A measure reads these and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.measures.rates import Exceeding, Roc, exceeding, roc_from

Columns = dict[str, Array]

HIGHEST_KEPT = 10_000  # Mismatched pairs, of a test that is too large to store.
ABRIDGED = f"scores.csv has the matched pairs, and the {HIGHEST_KEPT:,} highest mismatched."
_MOST_STORED_PAIRS = 5_000_000
_FEWEST_PEOPLE = 5  # With fewer, resampling them says nothing.


def linked_people(items: int, matched: Ints) -> Ints:
    """Each item's person, where the items that matched pairs link are one."""
    graph = coo_array((np.ones(len(matched), bool), tuple(matched.T)), shape=(items, items))
    return np.asarray(connected_components(graph, directed=False)[1])


def _enough(person: Ints) -> bool:
    return bool(np.count_nonzero(np.bincount(person)) >= _FEWEST_PEOPLE)


@dataclass(frozen=True, eq=False, kw_only=True)
class _ScoredPairs:
    names: Array
    pairs: Ints  # Indices of `names`.
    scores: Floats
    same: Bools
    people: Ints | None = None  # Of each name, from 0, where they are known.
    groups: Array | None = None  # Of each name, or "", under `group_by`.

    @cached_property
    def person(self) -> Ints:
        """Of each name: the known one, or else as matched pairs link the names."""
        if self.people is not None:
            return self.people
        return linked_people(len(self.names), self.pairs[self.same])

    @property
    def named(self) -> bool:
        """Scores from elsewhere may not say what was compared."""
        return len(self.names) > 1

    @cached_property
    def by_people(self) -> bool:
        """Whether enough people have matched pairs for intervals over them."""
        return self.named and _enough(self.person[self.pairs[self.same, 0]])

    @cached_property
    def thresholds(self) -> Floats:
        """The distinct matched scores, upward."""
        return np.unique(self.scores[self.same])

    def matched_exceeding(self, thresholds: Floats) -> Exceeding:
        return exceeding(np.sort(self.scores[self.same]), thresholds)

    @property
    def mismatched(self) -> Exceeding:
        """The mismatched scores, counted at each of `thresholds`."""
        raise NotImplementedError

    @cached_property
    def _roc(self) -> Roc:
        false, true = roc_from(self.mismatched, self.matched_exceeding(self.thresholds))
        false.flags.writeable = true.flags.writeable = False  # All measures share them.
        return false, true

    def roc(self) -> Roc:
        return self._roc

    def _table(self, rows: Ints | slice) -> Columns:
        left, right = self.names[self.pairs[rows].T]
        same = self.same[rows].astype(np.int64)
        return {"left": left, "right": right, "same": same, "score": self.scores[rows]}


@dataclass(frozen=True, eq=False, kw_only=True)
class PairScores(_ScoredPairs):
    """`scores` and `same` of each listed pair. If `decided`, `accepted` has the decisions."""

    task: ClassVar[str] = "pairs"
    decided: bool = False
    threshold: float = 0.0  # Only scores from elsewhere have another.

    @property
    def accepted(self) -> Bools:
        return self.scores > self.threshold

    @cached_property
    def _ordered_mismatched(self) -> Floats:
        return np.sort(self.scores[~self.same])

    def mismatched_exceeding(self, thresholds: Floats) -> Exceeding:
        return exceeding(self._ordered_mismatched, thresholds)

    @property
    def mismatched(self) -> Exceeding:
        return self.mismatched_exceeding(self.thresholds)

    @property
    def abridged(self) -> bool:
        return len(self.scores) > _MOST_STORED_PAIRS

    def table(self) -> Columns:
        rows: Ints | slice = slice(None)
        if self.abridged:
            lowest = self._ordered_mismatched[-HIGHEST_KEPT:][0]
            highest = np.flatnonzero(~self.same & (self.scores >= lowest))[:HIGHEST_KEPT]
            rows = np.concatenate([np.flatnonzero(self.same), highest])
        decisions = {"decision": self.accepted[rows].astype(np.int64)} if self.decided else {}
        return self._table(rows) | decisions


@dataclass(frozen=True, eq=False, kw_only=True)
class AllPairScores(_ScoredPairs):
    """`scores` holds every matched pair and only the highest mismatched ones; `same` tells which.

    `mismatched` counts them all.
    """

    task: ClassVar[str] = "all_pairs"
    abridged: ClassVar[bool] = True
    counts: Exceeding
    sums: Sequence[tuple[Any, Array]] = ()

    def summary(self, measure: object) -> Array:
        """The sum of the measure's `summarize` over all blocks of mismatched scores."""
        return next(total for owner, total in self.sums if owner is measure)

    @property
    def mismatched(self) -> Exceeding:
        return self.counts

    def table(self) -> Columns:
        return self._table(slice(None))


@dataclass(frozen=True, eq=False, kw_only=True)
class SearchScores:
    """For each probe: its name and label, its best answer with that score, and where its mates are.

    `hits[i]` are the ranks, from 1 and upward, of probe i's mates among the `candidates`: items,
    or with `by_class` classes, whose scores `class_scores` then has.
    """

    abridged: ClassVar[bool] = False
    probes: Array
    labels: Array
    predicted: Array
    best: Floats
    hits: list[Ints]
    candidates: int
    by_class: bool
    class_scores: Floats | None = None
    gallery: Array | None = None  # The names, in a search of items.

    @property
    def task(self) -> str:
        return "identification" if self.by_class else "retrieval"

    @cached_property
    def rank(self) -> Ints:
        """That of each probe's first mate; 0 if it has none."""
        return np.array([ranks[0] if len(ranks) else 0 for ranks in self.hits], np.int64)

    @cached_property
    def by_people(self) -> bool:
        return _enough(np.unique(self.labels[self.rank > 0], return_inverse=True)[1])

    @cached_property
    def person(self) -> Ints:
        """Of each probe. It is its own if it has no label, or if the people are too few."""
        own = (self.labels == "") | (not self.by_people)
        person = np.unique(self.labels, return_inverse=True)[1]
        return np.where(own, person.max() + np.cumsum(own), person)

    def table(self) -> Columns:
        names = {"probe": self.probes, "label": self.labels, "predicted": self.predicted}
        return names | {"score": self.best, "rank": self.rank}


Scores = PairScores | AllPairScores | SearchScores
