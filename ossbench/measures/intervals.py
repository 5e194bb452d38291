"""A 95% interval for each figure, from the splits or from within the only one."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from typing import Any

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.notes import collected_notes, note
from ossbench.measures.bootstrap import Estimate, Read, resampled_pairs, resampled_probes, spanning
from ossbench.measures.error_rates import Interval, by_person, effective_count, quantile
from ossbench.measures.jackknife import jackknife, without_folds, without_people
from ossbench.measures.scores import PairScores, Scores, SearchScores

Figures = Mapping[str, float]

_SPREADS = ("_se", "_sd", "_ci95")  # Such figures are margins themselves.
_MOST_RESAMPLED_PAIRS = 200_000
_FEW_PEOPLE = 10
_NO_WIDTH = 1e-12


@dataclass(frozen=True)
class Measured:
    """What a measure gave: for `each` of its splits, `pooled` over them, and so `overall`."""

    measure: Any
    splits: Sequence[Scores]
    folds: Sequence[int]
    each: Sequence[Figures]
    pooled: Figures
    overall: Figures

    @property
    def wanted(self) -> dict[str, float]:
        return {name: value for name, value in self.overall.items() if not name.endswith(_SPREADS)}

    @property
    def bounds(self) -> Interval:
        return getattr(self.measure, "bounds", (-np.inf, np.inf))

    def flatters(self, name: str) -> bool:
        return name in getattr(self.measure, "flatters", ())

    def of(self, scores: Scores) -> dict[str, float]:
        """The wanted figures that these scores gave."""
        each = zip(self.splits, self.each, strict=True)
        given = {name for own, figures in each if own is scores for name in figures}
        alone = list(self.splits) == [scores]
        return {name: value for name, value in self.wanted.items() if alone or name in given}

    def again(self, scores: Scores) -> Figures:
        measure = self.measure
        own = measure.each([scores])[0] if hasattr(measure, "each") else measure.figures(scores)
        only_pooled = self.wanted.keys() - {name for figures in self.each for name in figures}
        return {**own, **(measure.pooled([scores]) if only_pooled else {})}


def _reader(reads: Sequence[Read]) -> Read:
    """For parts of the data. A measure may fail on one, and its notes are not true of the run."""

    def read(part: Any) -> Figures:
        found: dict[str, float] = {}
        with collected_notes([]), np.errstate(all="ignore"):
            for one in reads:
                with suppress(ValueError, ArithmeticError, LookupError):
                    found |= one(part)
        return {name: value for name, value in found.items() if np.isfinite(value)}

    return lambda part: Context().run(read, part)


def _over_splits(one: Measured) -> dict[str, Interval]:
    """A pooled figure takes the jackknife's margin where that is the wider."""
    margins: dict[str, float] = {}
    middles = {name: [value] for name, value in one.wanted.items()}
    for name in one.wanted:
        if len(values := [figures[name] for figures in one.each if name in figures]) > 1:
            error = float(np.std(values, ddof=1)) / len(values) ** 0.5
            margins[name] = quantile(len(values)) * error
    if pooled := {name: value for name, value in one.wanted.items() if name in one.pooled}:
        rests = without_folds(one.splits, one.folds)
        for name, own in jackknife(pooled, map(_reader([one.measure.pooled]), rests)).items():
            margins[name] = max(margins.get(name, 0), own.margin)
            middles[name] = own.middles(one.flatters(name))
    return {
        name: spanning((one.overall[name],) * 2, *((at - m, at + m) for at in middles[name]))
        for name, m in margins.items()
    }


def _by_item(measured: Sequence[Measured], scores: SearchScores) -> dict[str, Floats]:
    able = (one for one in measured if hasattr(one.measure, "by_item"))
    given = {name: one.measure.by_item(scores, name) for one in able for name in one.of(scores)}
    return {name: np.asarray(values, float) for name, values in given.items() if values is not None}


def _has_width(ends: Interval) -> bool:
    return ends[1] - ends[0] > _NO_WIDTH


def _note_basis(scores: Scores) -> None:
    if not scores.by_people:
        note(
            "Too few people are named to resample them, so the intervals are over scores. They "
            "are too narrow if a person is in many comparisons."
        )
    elif not isinstance(scores, SearchScores):
        matched = by_person(scores.person[scores.pairs[scores.same]], scores.person.max() + 1)
        if effective_count(matched) < min(_FEW_PEOPLE, np.count_nonzero(matched) / 2):
            share = matched.max() / matched.sum()
            note(f"One person has {share:.0%} of the matched pairs, which widens the intervals.")


class Intervals:
    """`estimate` fills `found`, its `basis`, and the standard `errors` of resampled figures.

    A list that is too long to resample has intervals for rates only, unless we are `patient`.
    """

    def __init__(self, seed: int, patient: bool = False) -> None:
        self.seed, self.patient, self.basis = seed, patient, ""
        self.found: dict[str, Interval] = {}
        self.errors: dict[str, float] = {}

    def estimate(self, measured: Sequence[Measured]) -> None:
        found: dict[str, Interval] = {}
        on_scores: dict[Scores, list[Measured]] = defaultdict(list)
        for one in measured:
            if len(set(one.folds)) > 1:
                self.basis = "splits"
                found |= _over_splits(one)
                continue
            for scores in filter(one.of, one.splits):
                on_scores[scores].append(one)
        for scores, own in on_scores.items():
            found |= self._within(scores, own)
        if on_scores and not self.basis:
            self.basis = "people" if all(scores.by_people for scores in on_scores) else "scores"
        for one in measured:
            lowest, highest = one.bounds
            for name in filter(found.__contains__, one.wanted):
                self.found[name] = (max(found[name][0], lowest), min(found[name][1], highest))
        if not all(map(_has_width, self.found.values())):
            note("An interval of no width means that no spread was seen, not that there is none.")

    def _within(self, scores: Scores, measured: Sequence[Measured]) -> dict[str, Interval]:
        """Measures' own formulas serve where resampling is too slow, or finds no spread."""
        _note_basis(scores)
        rng = np.random.default_rng([self.seed, 5])
        figures = {name: value for one in measured for name, value in one.of(scores).items()}

        def reader(given: Mapping[str, object]) -> Read:
            return _reader([one.again for one in measured if one.of(scores).keys() - given.keys()])

        def formulas() -> dict[str, Interval]:
            able = (one.measure for one in measured if hasattr(one.measure, "intervals"))
            return {name: ends for own in able for name, ends in own.intervals(scores).items()}

        if isinstance(scores, SearchScores):
            items = _by_item(measured, scores)
            return self._kept(
                measured, resampled_probes(scores, reader(items), figures, items, rng), formulas
            )
        if isinstance(scores, PairScores) and len(scores.same) <= _MOST_RESAMPLED_PAIRS:
            found = self._kept(
                measured, resampled_pairs(scores, reader({}), figures, rng), formulas
            )
            # Few people make a low rate's threshold jump, and resampling them then sees too little.
            floor = formulas() if scores.by_people else {}
            return {name: spanning(ends, floor.get(name, ends)) for name, ends in found.items()}
        found = formulas()
        if rest := {name: value for name, value in figures.items() if name not in found}:
            if self.patient and isinstance(scores, PairScores):
                parts = map(reader(found), without_people(scores, rng))
                return found | self._kept(measured, jackknife(rest, parts), dict)
            note("The test is too large to resample, so only its rates have intervals.")
        return found

    def _kept(
        self,
        measured: Sequence[Measured],
        estimates: Mapping[str, Estimate],
        formulas: Callable[[], dict[str, Interval]],
    ) -> dict[str, Interval]:
        self.errors |= {name: estimate.error for name, estimate in estimates.items()}
        found = {
            name: estimates[name].within(one.bounds, one.flatters(name))
            for one in measured
            for name in one.wanted.keys() & estimates.keys()
        }
        wide = {name: ends for name, ends in found.items() if _has_width(ends)}
        return found if wide == found else found | formulas() | wide
