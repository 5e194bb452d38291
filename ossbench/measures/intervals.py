"""A 95% interval for each value, over the splits or within the only one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.notes import collected_notes, note, warn
from ossbench.measures import bootstrap
from ossbench.measures.estimate import UNBOUNDED, Estimate, Remeasure, spanning
from ossbench.measures.jackknife import jackknife, without_folds, without_people
from ossbench.measures.scores import PairScores, Scores, SearchScores
from ossbench.measures.values import Measured, Values, checked_by_item
from ossbench.measures.variance import (
    Interval,
    effective_count,
    sum_by_person,
    variance_over_splits,
)

_MOST_RESAMPLED_PAIRS = 200_000
_FEW_PEOPLE = 10
_NO_WIDTH = 1e-12


@dataclass(frozen=True)
class Intervals:
    """The options of a result's intervals.

    `seed` decides the resampling. A list that is too long to bootstrap has only the measures' own
    `intervals`, unless `long_lists` asks for the time that a jackknife takes.
    """

    seed: int
    long_lists: bool = False


@dataclass
class FoundIntervals:
    """The `ends` of the values' intervals, and the standard `errors` of those that were resampled.

    `basis` is what the intervals are over: "splits", "people" or "scores".
    """

    ends: dict[str, Interval] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)
    basis: str = ""


def find_intervals(outputs: Sequence[Measured], options: Intervals) -> FoundIntervals:
    """Return an interval for each of the measures' values that can have one."""
    found = FoundIntervals()
    ends: dict[str, Interval] = {}
    of_single_splits: dict[Scores, list[Measured]] = defaultdict(list)
    for measured in outputs:
        if len(set(measured.folds)) > 1:
            found.basis = "splits"
            ends |= _over_splits(measured)
        else:
            for scores in filter(measured.estimates_from, measured.splits):
                of_single_splits[scores].append(measured)

    for scores, of_split in of_single_splits.items():
        _note_basis(scores)
        split = _SingleSplit(scores, of_split)
        estimates = split.resampled(options)
        ends |= split.intervals(estimates)
        found.errors |= {name: estimate.variance.error for name, estimate in estimates.items()}
    if of_single_splits and not found.basis:
        found.basis = "people" if all(scores.by_people for scores in of_single_splits) else "scores"

    for measured in outputs:
        lowest, highest = measured.measure.bounds
        for name in measured.estimates:
            if name in ends:
                low, high = ends[name]
                found.ends[name] = (float(max(low, lowest)), float(min(high, highest)))
    if not all(map(_has_width, found.ends.values())):
        note("An interval of no width means that no spread was seen, not that there is none.")
    return found


def _has_width(ends: Interval) -> bool:
    return ends[1] - ends[0] > _NO_WIDTH


def _over_splits(measured: Measured) -> dict[str, Interval]:
    """Return Student's intervals. A pooled value takes the jackknife's margin if that is wider."""
    measure = measured.measure
    values = measured.estimates
    estimates = {}
    if pooled := {name: value for name, value in values.items() if name in measured.pooled}:
        remainders = without_folds(measured.splits, measured.folds)
        estimates = jackknife(pooled, _quietly([measure.pooled]), remainders)
    for name, value in values.items():
        of_splits = [of_split[name] for of_split in measured.per_split if name in of_split]
        if len(of_splits) > 1:
            variance = variance_over_splits(of_splits)
            estimate = estimates.setdefault(name, Estimate(value, variance))
            if variance.margin > estimate.variance.margin:
                estimates[name] = estimate._replace(variance=variance)
    return {
        name: estimate.interval(UNBOUNDED, name in measure.optimistic)
        for name, estimate in estimates.items()
    }


class _SingleSplit:
    """The values that come from one split alone. All its measures share the same replicates."""

    def __init__(self, scores: Scores, outputs: Sequence[Measured]) -> None:
        self._scores = scores
        self._source = {
            name: measured for measured in outputs for name in measured.estimates_from(scores)
        }
        self._values = {name: source.overall[name] for name, source in self._source.items()}
        self._outputs = outputs
        self._by_formula: dict[str, Interval] = {}
        for measured in outputs:
            self._by_formula |= measured.measure.intervals(scores)

    def resampled(self, options: Intervals) -> dict[str, Estimate]:
        scores = self._scores
        values = self._values
        rng = np.random.default_rng([options.seed, 5])
        if isinstance(scores, SearchScores):
            return bootstrap.of_probes(values, self._remeasurer, scores, self._by_item(), rng)
        if isinstance(scores, PairScores) and len(scores.same) <= _MOST_RESAMPLED_PAIRS:
            return bootstrap.of_pairs(values, self._remeasurer(values), scores, rng)
        if rest := {name: value for name, value in values.items() if name not in self._by_formula}:
            if options.long_lists and isinstance(scores, PairScores):
                return jackknife(rest, self._remeasurer(rest), without_people(scores, rng))
            note("The test is too large to resample, so only its rates have intervals.")
        return {}

    def intervals(self, estimates: Mapping[str, Estimate]) -> dict[str, Interval]:
        """A measure's formula serves where nothing was resampled, or no spread was seen."""
        found = dict(self._by_formula)
        for name, estimate in estimates.items():
            measure = self._source[name].measure
            ends = estimate.interval(measure.bounds, name in measure.optimistic)
            if name not in found:
                found[name] = ends
            elif _has_width(ends):
                # Few people make a low rate's threshold jump, which resampling them hardly shows.
                of_people = isinstance(self._scores, PairScores) and self._scores.by_people
                found[name] = spanning(ends, found[name]) if of_people else ends
        return found

    def _by_item(self) -> dict[str, Floats]:
        by_item = {}
        for name, source in self._source.items():
            numbers = checked_by_item(source.measure, self._scores, name)
            if numbers is not None:
                by_item[name] = numbers
        return by_item

    def _remeasurer(self, names: Iterable[str]) -> Remeasure:
        needed = {self._source[name] for name in names}
        return _quietly([measured.again for measured in self._outputs if measured in needed])


def _quietly(functions: Sequence[Remeasure]) -> Remeasure:
    """Join measures for resampled data. They may fail on it, and their notes are not the run's."""

    def finite_values(data: Any) -> Values:
        values: Values = {}
        with collected_notes([]), np.errstate(all="ignore"):
            for function in functions:
                with suppress(ValueError, ArithmeticError, LookupError):
                    values |= function(data)
        return {name: value for name, value in values.items() if np.isfinite(value)}

    # An empty context has none of the run's collectors of notes.
    return lambda data: Context().run(finite_values, data)


def _note_basis(scores: Scores) -> None:
    if not scores.by_people:
        warn(
            "Too few people are named to resample them, so the intervals are over scores. They "
            "are too narrow if a person is in many comparisons."
        )
    elif not isinstance(scores, SearchScores):
        matched = sum_by_person(scores.item_people(scores.same), scores.person.max() + 1)
        if effective_count(matched) < min(_FEW_PEOPLE, np.count_nonzero(matched) / 2):
            share = matched.max() / matched.sum()
            note(f"One person has {share:.0%} of the matched pairs, which widens the intervals.")
