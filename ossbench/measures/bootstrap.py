"""The bootstrap over the people of a single split. Where people are too few, it is over scores."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np
from scipy.special import ndtri

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.measures.estimate import Estimate, Remeasure
from ossbench.measures.scores import PairScores, SearchScores
from ossbench.measures.variance import (
    Variance,
    couple_keys,
    effective_count,
    sum_by_person,
    t_quantile,
)

_FEWEST_REPLICATES = 100
_MOST_REPLICATES = 400
_ITEMS_IN_ALL_REPLICATES = 4_000_000
_CHECKED_REPLICATES = 5


def _replicate_count(items: int) -> int:
    return int(np.clip(_ITEMS_IN_ALL_REPLICATES // items, _FEWEST_REPLICATES, _MOST_REPLICATES))


def _times_drawn(units: int, rng: np.random.Generator) -> Ints:
    return np.bincount(rng.integers(units, size=units), minlength=units)


def _numbered(values: Array) -> tuple[Ints, int]:
    distinct, numbers = np.unique(values, return_inverse=True)
    return numbers.reshape(values.shape), len(distinct)


def _drawn_rows(
    scores: PairScores | SearchScores, draw_counts: Callable[[], Ints], replicates: int
) -> Iterator[Ints]:
    """Yield the rows of each replicate that can be measured."""
    for _ in range(replicates):
        counts = draw_counts()
        rows = np.repeat(np.arange(len(counts)), counts)
        if scores.measurable(rows):
            yield rows


def _replicated(
    remeasure: Remeasure, scores: PairScores | SearchScores, replicates: Iterable[Ints]
) -> dict[str, list[float]]:
    values = defaultdict(list)
    for rows in replicates:
        for name, value in remeasure(scores.take(rows)).items():
            values[name].append(value)
    return values


def _skewness(replicates: Sequence[float]) -> float:
    centred = np.asarray(replicates) - np.mean(replicates)
    return float(np.mean(centred**3) / np.std(centred) ** 3) if np.ptp(centred) > 1e-12 else 0.0


def _estimate(
    value: float, replicates: Sequence[float], units: float, excess_variance: float = 0
) -> Estimate:
    """Shrink the replicates by their excess variance, and widen them where units are few."""
    variance = float(np.var(replicates, ddof=1))
    kept = max(1 - excess_variance / variance, 1 / 3) if variance else 0
    factor = kept * units / max(units - 1, 1)
    low, median, high = np.quantile(replicates, [0.025, 0.5, 0.975], method="median_unbiased")
    stretch = np.sqrt(factor) * t_quantile(units - 1) / ndtri(0.975)
    return Estimate(
        value=value,
        variance=Variance(variance * factor, units - 1),
        bias=float(np.mean(replicates)) - value,
        percentiles=(value + (low - median) * stretch, value + (high - median) * stretch),
    )


class _PairsByPeople:
    """Draws how often each pair recurs in a replicate."""

    def __init__(self, scores: PairScores, rng: np.random.Generator) -> None:
        self._same = scores.same
        self._rng = rng
        self._pair_people, self._people = _numbered(scores.item_people())
        keys = couple_keys(self._pair_people[~self._same], self._people)
        self._couple, self._couples = _numbered(keys)
        self.units = min(
            effective_count(sum_by_person(self._pair_people[kind], self._people))
            for kind in (self._same, ~self._same)
            if kind.any()
        )

    def draw_people(self) -> Ints:
        """A mismatched pair recurs as often as the product of its two people's counts."""
        first, second = _times_drawn(self._people, self._rng)[self._pair_people.T]
        return np.asarray(first * np.where(self._same, 1, second))

    def draw_couples(self) -> Ints:
        counts = np.ones(len(self._same), np.int64)
        counts[~self._same] = _times_drawn(self._couples, self._rng)[self._couple]
        return counts


def of_pairs(
    values: Mapping[str, float], remeasure: Remeasure, scores: PairScores, rng: np.random.Generator
) -> dict[str, Estimate]:
    """Estimate the values of a list of pairs. One that most replicates lack is left out."""
    count = _replicate_count(len(scores.same))
    kinds = [kind for kind in (scores.same, ~scores.same) if kind.any()]

    def replicated(draw_counts: Callable[[], Ints], replicates: int) -> dict[str, list[float]]:
        return _replicated(remeasure, scores, _drawn_rows(scores, draw_counts, replicates))

    def draw_scores() -> Ints:
        counts = np.empty(len(scores.same), np.int64)
        for kind in kinds:
            counts[kind] = _times_drawn(int(kind.sum()), rng)
        return counts

    if scores.by_people:
        pairs = _PairsByPeople(scores, rng)
        units = pairs.units
        replicates = replicated(pairs.draw_people, count)
        # Drawing both people of a pair counts the couples' own variance three times. A second
        # bootstrap, of the couples alone, measures it, so that two of the three can be taken off.
        of_couples = replicated(pairs.draw_couples, (count + 1) // 2)
    else:
        units = min(int(kind.sum()) for kind in kinds)
        replicates = replicated(draw_scores, count)
        of_couples = {}
    return {
        name: _estimate(value, replicates[name], units, 2 * float(np.var(of_couples.get(name, 0))))
        for name, value in values.items()
        if 2 * len(replicates.get(name, ())) > count
    }


def _means(by_item: Floats, replicates: Sequence[Ints]) -> list[float]:
    counted = (by_item[rows][~np.isnan(by_item[rows])] for rows in replicates)
    return [float(numbers.mean()) for numbers in counted if len(numbers)]


def of_probes(
    values: Mapping[str, float],
    remeasurer: Callable[[Iterable[str]], Remeasure],
    scores: SearchScores,
    by_item: Mapping[str, Floats],
    rng: np.random.Generator,
) -> dict[str, Estimate]:
    """Estimate the values of a search, with its gallery fixed.

    `remeasurer` gives a function that measures at least the named values. A value that proves to
    be a plain mean of its numbers `by_item` is not measured again, which is much faster.
    """
    person, people = _numbered(scores.person)
    count = _replicate_count(len(person))
    drawn = list(_drawn_rows(scores, lambda: _times_drawn(people, rng)[person], count))

    replicates = {}
    checked = _replicated(remeasurer(by_item), scores, drawn[:_CHECKED_REPLICATES])
    for name, numbers in by_item.items():
        means = _means(numbers, drawn)
        measured = checked.get(name, [])
        if measured and np.allclose(means[: len(measured)], measured, rtol=0, atol=1e-9):
            replicates[name] = means
    if rest := values.keys() - replicates.keys():
        replicates |= _replicated(remeasurer(rest), scores, drawn)

    units = effective_count(np.bincount(person[scores.same]))
    return {
        name: _estimate(value, replicates[name], units)._replace(
            skewness=_skewness(replicates[name])
        )
        for name, value in values.items()
        if 2 * len(replicates.get(name, ())) > count
    }
