"""A 95% interval for each value, over the splits or within the only one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit, logit

from ossbench.contract.notes import collected_notes, note
from ossbench.measures import jackknife
from ossbench.measures.jackknife import Estimate, Remeasure
from ossbench.measures.scores import AllPairScores, PairScores, Scores, SearchScores
from ossbench.measures.values import Measured, Values, checked_by_item
from ossbench.measures.variance import (
    Interval,
    ItemInfluence,
    Variance,
    effective_count,
    sum_by_person,
    variance_of_items,
    variance_over_splits,
)

_LONG_LIST = 200_000  # Pairs.
_FEW_PEOPLE = 10
_NO_WIDTH = 1e-12
_WIDEST_LOG_MARGIN = 3


@dataclass(frozen=True)
class Intervals:
    """The options of a result's intervals.

    `seed` deals people into the jackknife's parts. On a long list only the measures' own
    `intervals` are used, unless `long_lists` asks for the time that the jackknife takes.
    """

    seed: int
    long_lists: bool = False


def find_intervals(
    outputs: Sequence[Measured], options: Intervals
) -> tuple[dict[str, Interval], str]:
    """Return the values' intervals, and what they are over: "splits", "people" or "scores"."""
    intervals: dict[str, Interval] = {}
    bases = set()
    for measured in outputs:
        found: dict[str, Interval] = {}
        if len(set(measured.folds)) > 1:
            bases.add("splits")
            found = _over_splits(measured)
        else:
            for scores in filter(measured.estimates_from, measured.splits):
                bases.add("people" if scores.by_people else "scores")
                _note_basis(scores)
                found |= _within_split(measured, scores, options)
        lowest, highest = measured.measure.bounds
        for name in measured.estimates:
            if name in found:
                low, high = found[name]
                intervals[name] = (float(max(low, lowest)), float(min(high, highest)))
    if any(high - low <= _NO_WIDTH for low, high in intervals.values()):
        note("An interval of no width means that no spread was seen, not that there is none.")
    return intervals, next(
        (basis for basis in ("splits", "scores", "people") if basis in bases), ""
    )


def _over_splits(measured: Measured) -> dict[str, Interval]:
    """Return Student's intervals. A pooled value takes the jackknife's margin if that is wider."""
    estimates = measured.estimates
    pooled = {name: value for name, value in estimates.items() if name in measured.pooled}
    of_pooled = {}
    if pooled:
        remeasure = _quietly(measured.measure.pooled)
        of_pooled = jackknife.over_folds(pooled, remeasure, measured.splits, measured.folds)
    found = {}
    for name, value in estimates.items():
        margins = [of_pooled[name].variance.margin] if name in of_pooled else []
        of_splits = [values[name] for values in measured.per_split if name in values]
        if len(of_splits) > 1:
            margins.append(variance_over_splits(of_splits).margin)
        if margins:
            optimistic = name in of_pooled and name in measured.measure.optimistic
            bias = of_pooled[name].bias if optimistic else 0.0
            found[name] = _interval(value, max(margins), bias, (-np.inf, np.inf))
    return found


def _within_split(measured: Measured, scores: Scores, options: Intervals) -> dict[str, Interval]:
    """Take a value's interval from the measure, or else from its items, or else measure again."""
    measure = measured.measure
    found = dict(measure.intervals(scores))
    values = {
        name: value for name, value in measured.estimates_from(scores).items() if name not in found
    }
    if not values:
        return found
    long_list = isinstance(scores, PairScores) and len(scores.same) > _LONG_LIST
    if isinstance(scores, AllPairScores) or (long_list and not options.long_lists):
        note("The test is too large to resample, so only its rates have intervals.")
        return found

    estimates = {}
    for name, value in values.items():
        # Only measuring again shows a bias, and it needs less memory on an abridged list.
        if name not in measure.optimistic and not scores.abridged:
            variance = item_variance(measured, scores, name, value)
            if variance is not None:
                estimates[name] = Estimate(variance)
    if rest := {name: value for name, value in values.items() if name not in estimates}:
        remeasure = _quietly(partial(_measured_again, measured))
        estimates |= jackknife.over_people(rest, remeasure, scores, options.seed, long_list)
    for name, estimate in estimates.items():
        bias = estimate.bias if name in measure.optimistic else 0.0
        found[name] = _interval(values[name], estimate.variance.margin, bias, measure.bounds)
    return found


def item_variance(measured: Measured, scores: Scores, name: str, value: float) -> Variance | None:
    """Return the variance over people of one split's value, if the measure gives it by item."""
    by_item = checked_by_item(measured.measure, scores, name)
    if by_item is None:
        return None
    if scores.by_people:
        people = scores.item_people()
    else:
        people = np.arange(len(by_item)).repeat(2).reshape(-1, 2)
    centre = value if scores.abridged else None
    return variance_of_items(ItemInfluence.of(by_item, people, scores.same, centre))


def _measured_again(measured: Measured, scores: Scores) -> Values:
    values = dict(measured.measure.per_split([scores])[0])
    if measured.estimates.keys() - set().union(*measured.per_split):
        values |= measured.measure.pooled([scores])
    return values


def _quietly(measure: Callable[[Any], Mapping[str, float]]) -> Remeasure:
    """Wrap a measure for parts of the data. It may fail on one, and its notes are not the run's."""

    def finite_values(part: Any) -> Values:
        failures = suppress(ValueError, ArithmeticError, LookupError)
        with collected_notes([]), np.errstate(all="ignore"), failures:
            return {name: value for name, value in measure(part).items() if np.isfinite(value)}
        return {}

    # An empty context has none of the run's collectors of notes.
    return lambda part: Context().run(finite_values, part)


def _interval(value: float, margin: float, bias: float, bounds: Interval) -> Interval:
    """The jackknife sees between half and all of a bias, so the interval allows for both."""
    ends = [value]
    for centre in (value - bias, value - 2 * bias):
        ends += _around(centre, margin, bounds)
    return min(ends), max(ends)


def _around(centre: float, margin: float, bounds: Interval) -> Interval:
    """A value's spread shrinks near its bounds, so take the margin on a log or logit scale."""
    lowest, highest = bounds
    room = centre * (1 - centre / highest) if lowest == 0 else 0
    if not 0 < margin < _WIDEST_LOG_MARGIN * room:
        return centre - margin, centre + margin
    steps = np.array([-margin, margin]) / room
    if np.isinf(highest):
        low, high = centre * np.exp(steps)
    else:
        low, high = highest * expit(logit(centre / highest) + steps)
    return float(low), float(high)


def _note_basis(scores: Scores) -> None:
    if not scores.by_people:
        note(
            "Too few people are named to resample them, so the intervals are over scores. They "
            "are too narrow if a person is in many comparisons."
        )
    elif not isinstance(scores, SearchScores):
        matched = sum_by_person(scores.item_people(scores.same), scores.person.max() + 1)
        if effective_count(matched) < min(_FEW_PEOPLE, np.count_nonzero(matched) / 2):
            share = matched.max() / matched.sum()
            note(f"One person has {share:.0%} of the matched pairs, which widens the intervals.")
