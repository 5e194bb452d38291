"""A 95% interval for each value, over the splits or within the only one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.notes import note, warn
from ossbench.measures import bootstrap
from ossbench.measures.estimate import Estimate, Remeasure, has_width, quietly, spanning
from ossbench.measures.jackknife import jackknife, without_people, without_probes
from ossbench.measures.over_splits import OverSplits
from ossbench.measures.scores import (
    FEWEST_PEOPLE,
    AllPairScores,
    ClusterScores,
    ItemScores,
    PairScores,
    Scores,
    SearchScores,
)
from ossbench.measures.stored import as_stored
from ossbench.measures.values import Measured, checked_by_item
from ossbench.measures.variance import (
    Interval,
    ItemInfluence,
    Variance,
    effective_count,
    sum_by_person,
    variance_of_items,
)

_MOST_RESAMPLED_PAIRS = 200_000
_FEW_PEOPLE = 10


@dataclass(frozen=True)
class Intervals:
    """The options of a result's intervals.

    `seed` decides the resampling. A list that is too long to bootstrap has only the measures' own
    `intervals`, unless `long_lists` asks for the time that a jackknife takes.
    """

    seed: int
    long_lists: bool = False


@dataclass
class Uncertainty:
    """The `ends` of the values' intervals, and the standard `errors` that go with them.

    `basis` is what the intervals are over: "splits", "people" or "scores".
    """

    ends: dict[str, Interval] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)
    basis: str = ""


def find_uncertainty(
    outputs: Sequence[Measured], options: Intervals | None, overlap: float, repeated_searches: bool
) -> Uncertainty:
    """Return an interval for each of the measures' values that can have one.

    Without `options`, only the standard errors over several splits are found.
    """
    found = Uncertainty()
    ends: dict[str, Interval] = {}
    of_single_splits: dict[Scores, list[Measured]] = defaultdict(list)
    for measured in outputs:
        if len(set(measured.folds)) > 1:
            splits = OverSplits(measured, overlap, repeated_searches)
            variances = splits.variances(options.seed if options else 0)
            found.errors |= {name: variance.error for name, variance in variances.items()}
            if options:
                found.basis = "people" if repeated_searches else "splits"
                ends |= splits.intervals(variances)
        else:
            for scores in filter(measured.estimates_from, measured.splits):
                of_single_splits[scores].append(measured)
    if not options:
        return found

    for scores, of_split in of_single_splits.items():
        _note_basis(scores)
        if scores.has_known_spread:
            split = _SingleSplit(scores, of_split)
            estimates = split.resampled(options)
            ends |= split.intervals(estimates)
            found.errors |= {name: estimate.variance.error for name, estimate in estimates.items()}
    if ends and not found.basis:
        found.basis = "people" if all(scores.by_people for scores in of_single_splits) else "scores"

    for measured in outputs:
        lowest, highest = measured.measure.bounds
        for name in measured.estimates:
            # That no spread was seen does not mean that there is none.
            if name in ends and has_width(ends[name]):
                low, high = ends[name]
                found.ends[name] = (float(max(low, lowest)), float(min(high, highest)))
    return found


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
        if isinstance(scores, ClusterScores):  # A person who is drawn twice would be a new one.
            remainders = (rest for part in without_probes([scores], rng) for rest in part)
            return jackknife(values, self._remeasurer(values), remainders)
        if isinstance(scores, PairScores) and len(scores.same) <= _MOST_RESAMPLED_PAIRS:
            return bootstrap.of_pairs(values, self._remeasurer(values), scores, rng)
        if rest := {name: value for name, value in values.items() if name not in self._by_formula}:
            if options.long_lists and isinstance(scores, PairScores):
                return jackknife(rest, self._remeasurer(rest), without_people(scores, rng))
            # Values by item would miss how the mismatched pairs that were not kept vary.
            whole = [
                n
                for n in rest
                if not (scores.abridged and self._source[n].measure.needs_mismatched)
            ]
            variances = {name: variance_by_item(self._source[name], scores, name) for name in whole}
            if any(variances.get(name) is None for name in rest):
                note("The test is too large to resample, so some values have no interval.")
            return {name: Estimate(rest[name], v) for name, v in variances.items() if v is not None}
        return {}

    def intervals(self, estimates: Mapping[str, Estimate]) -> dict[str, Interval]:
        """A measure's formula serves where nothing was resampled, or no spread was seen."""
        found = dict(self._by_formula)
        for name, estimate in estimates.items():
            measure = self._source[name].measure
            ends = estimate.interval(measure.bounds, name in measure.optimistic)
            if name not in found:
                unseen = not has_width(ends) and measure.bounds == (0, 1)
                found[name] = self._by_rule_of_three(estimate.value) if unseen else ends
            elif has_width(ends):
                # Few people make a low rate's threshold jump, which resampling them hardly shows.
                of_people = self._scores.by_people and not isinstance(self._scores, AllPairScores)
                found[name] = spanning(ends, found[name]) if of_people else ends
        return found

    def _by_rule_of_three(self, value: float) -> Interval:
        """What none of n people shows may yet be true of 3 in n."""
        if value not in (0, 1) or not isinstance(self._scores, ItemScores):
            return value, value
        share = 3 / len(np.unique(self._scores.person[self._scores.same]))
        return value - share, value + share

    def _by_item(self) -> dict[str, Floats]:
        by_item = {}
        for name, source in self._source.items():
            numbers = checked_by_item(source.measure, self._scores, name)
            if numbers is not None:
                by_item[name] = numbers
        return by_item

    def _remeasurer(self, names: Iterable[str]) -> Remeasure:
        needed = {self._source[name] for name in names}
        return quietly([measured.again for measured in self._outputs if measured in needed])


def variance_by_item(measured: Measured, scores: Scores, name: str) -> Variance | None:
    """Return the variance over people of a value that one split gives by item."""
    value = measured.estimates_from(scores).get(name)
    stored = None if value is None else as_stored(scores, measured.measure)
    by_item = None if stored is None else checked_by_item(measured.measure, stored, name)
    if stored is None or by_item is None or not scores.by_people:
        return None
    centre = value if stored.abridged else None
    return variance_of_items(ItemInfluence.of(by_item, stored.item_people(), stored.same, centre))


def _note_basis(scores: Scores) -> None:
    if not scores.has_known_spread:
        warn(
            f"The test has fewer than {FEWEST_PEOPLE} people with a match. That is too few to show "
            "how its values vary, so they have no intervals or paired tests."
        )
    elif not scores.by_people:
        warn(
            "The scores have no names, so the intervals assume that no person is in two "
            "comparisons. Give a file with names to allow for those who are."
        )
    elif not isinstance(scores, ItemScores):
        matched = sum_by_person(scores.item_people(scores.same), scores.person.max() + 1)
        if effective_count(matched) < min(_FEW_PEOPLE, np.count_nonzero(matched) / 2):
            share = matched.max() / matched.sum()
            note(f"One person has {share:.0%} of the matched pairs, which widens the intervals.")
