"""Intervals for one split, from its figures on resampled people or, failing that, scores."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit, logit, ndtri

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.measures.error_rates import Interval, by_person, couples, effective_count, quantile
from ossbench.measures.scores import PairScores, SearchScores

Read = Callable[[Any], Mapping[str, float]]

_FEWEST_DRAWS, _MOST_DRAWS, _ITEMS_IN_ALL_DRAWS = 100, 400, 4_000_000
_WIDEST_LOG_MARGIN = 3


class Estimate(NamedTuple):
    value: float
    interval: Interval
    error: float
    margin: float  # The error times Student's quantile.
    bias: float = 0

    def _around(self, middle: float, bounds: Interval) -> Interval:
        """A figure's spread shrinks near its bounds, so the margin is taken on a log(it) scale."""
        lowest, highest = bounds
        room = middle * (1 - middle / highest) if lowest == 0 else 0
        if not 0 < self.margin < _WIDEST_LOG_MARGIN * room:
            return self.interval
        steps = np.array([-1, 1]) * self.margin / room
        if np.isinf(highest):
            low, high = middle * np.exp(steps)
        else:
            low, high = highest * expit(logit(middle / highest) + steps)
        return float(low), float(high)

    def middles(self, flatters: bool) -> list[float]:
        """A figure that `flatters` was fitted to the scores themselves, and its bias is taken off.

        Resampling sees between half and all of that bias, so an interval must allow for both.
        """
        return [self.value - times * self.bias for times in ((1, 2) if flatters else (0,))]

    def within(self, bounds: Interval, flatters: bool) -> Interval:
        around = (self._around(middle, bounds) for middle in self.middles(flatters))
        return spanning((self.value, self.value), *around)


def spanning(*intervals: Interval) -> Interval:
    lows, highs = zip(*intervals, strict=True)
    return min(lows), max(highs)


def _times_drawn(units: int, rng: np.random.Generator) -> Ints:
    return np.bincount(rng.integers(units, size=units), minlength=units)


def _draws(items: int) -> range:
    return range(int(np.clip(_ITEMS_IN_ALL_DRAWS // items, _FEWEST_DRAWS, _MOST_DRAWS)))


def _numbered(values: Array) -> tuple[Ints, int]:
    distinct, number = np.unique(values, return_inverse=True)
    return number.reshape(values.shape), len(distinct)


def _read_all(read: Read, drawn: Iterable[Any]) -> dict[str, list[float]]:
    values = defaultdict(list)
    for scores in drawn:
        for name, value in read(scores).items():
            values[name].append(value)
    return values


def _estimate(
    value: float, drawn: Array | list[float], units: float, excess: float = 0
) -> Estimate:
    """The percentiles' distances from the median, less an `excess` variance, around the value."""
    variance = float(np.var(drawn, ddof=1))
    kept = max(1 - excess / variance, 1 / 3) if variance else 0
    scale = np.sqrt(kept * units / max(units - 1, 1))
    low, middle, high = np.quantile(drawn, [0.025, 0.5, 0.975], method="median_unbiased")
    ends = value + np.array([low - middle, high - middle]) * scale * quantile(units) / ndtri(0.975)
    error, bias = float(np.sqrt(variance) * scale), float(np.mean(drawn)) - value
    return Estimate(value, (float(ends[0]), float(ends[1])), error, error * quantile(units), bias)


def _repeated(scores: PairScores, weights: Iterable[Ints]) -> Iterator[PairScores]:
    for times in weights:
        rows = np.repeat(np.arange(len(times)), times)
        if 0 < (same := scores.same[rows]).sum() < len(rows):
            pairs = scores.pairs.take(rows, axis=0)
            yield replace(scores, pairs=pairs, scores=scores.scores[rows], same=same)


def resampled_pairs(
    scores: PairScores, read: Read, figures: Mapping[str, float], rng: np.random.Generator
) -> dict[str, Estimate]:
    """A mismatched pair recurs as often as its two people's draws multiply to.

    That gives the variance which is each couple's own three times. A second bootstrap, of the
    couples alone, measures it, and two of the three are taken off.
    """
    same, draws = scores.same, _draws(len(scores.same))
    if scores.by_people:
        ends, people = _numbered(scores.person[scores.pairs])
        (first, second), (couple, count) = ends.T, _numbered(couples(ends[~same], people))
        units = min(effective_count(by_person(ends[kind], people)) for kind in (same, ~same))
    else:
        units = int(min(same.sum(), np.sum(~same)))

    def of_people() -> Ints:
        times = _times_drawn(people, rng)
        return np.asarray(times[first] * np.where(same, 1, times[second]))

    def of_couples() -> Ints:
        times = np.ones(len(same), np.int64)
        times[~same] = _times_drawn(count, rng)[couple]
        return times

    def of_scores() -> Ints:
        times = np.empty(len(same), np.int64)
        for kind in (same, ~same):
            times[kind] = _times_drawn(kind.sum(), rng)
        return times

    def values(weights: Callable[[], Ints], draws: range) -> dict[str, list[float]]:
        return _read_all(read, _repeated(scores, (weights() for _ in draws)))

    drawn = values(of_people if scores.by_people else of_scores, draws)
    own = values(of_couples, draws[::2]) if scores.by_people else {}
    return {
        name: _estimate(value, drawn[name], units, 2 * float(np.var(own.get(name, 0))))
        for name, value in figures.items()
        if 2 * len(drawn[name]) > len(draws)
    }


def _probes_at(scores: SearchScores, rows: Ints) -> SearchScores:
    fields = ("probes", "labels", "predicted", "best", "class_scores")
    own = {
        name: getattr(scores, name)[rows] for name in fields if getattr(scores, name) is not None
    }
    return replace(scores, hits=[scores.hits[row] for row in rows.tolist()], **own)


def resampled_probes(
    scores: SearchScores,
    read: Read,
    figures: Mapping[str, float],
    by_item: Mapping[str, Floats],
    rng: np.random.Generator,
) -> dict[str, Estimate]:
    """The gallery stays. Figures that are means of values `by_item` need no measure again."""
    person, people = _numbered(scores.person)
    units = effective_count(np.bincount(person[scores.rank > 0]))
    draws = _draws(len(person))
    weights = (_times_drawn(people, rng)[person] for _ in draws)
    rows = [
        own
        for times in weights
        if scores.rank[own := np.repeat(np.arange(len(person)), times)].any()
    ]
    drawn = {
        name: [float(np.nanmean(values[own])) for own in rows] for name, values in by_item.items()
    }
    if figures.keys() - drawn.keys():
        drawn = _read_all(read, (_probes_at(scores, own) for own in rows)) | drawn
    return {
        name: _estimate(value, drawn[name], units)
        for name, value in figures.items()
        if 2 * len(drawn.get(name, ())) > len(draws)
    }
