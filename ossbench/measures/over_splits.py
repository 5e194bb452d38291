"""Standard errors and intervals of the values of several splits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from ossbench.measures.estimate import UNBOUNDED, Estimate, has_width, quietly, spanning
from ossbench.measures.jackknife import jackknife, without_folds, without_probes
from ossbench.measures.repeats import ProbeInfluence
from ossbench.measures.scores import PairScores, Scores, SearchScores
from ossbench.measures.values import Measured, Values, apply_measures, checked_by_item
from ossbench.measures.variance import Interval, Variance, variance_over_splits, widest


@dataclass(frozen=True)
class OverSplits:
    """What one measure gave for several splits, and how those depend on each other.

    `overlap` is that of a `Plan`. With `repeated_searches`, the splits reuse the same people.
    """

    measured: Measured
    overlap: float
    repeated_searches: bool

    def variances(self, seed: int) -> dict[str, Variance]:
        """Return the variance of each value that is a mean over the splits."""
        measured = self.measured
        found = {}
        for name in measured.estimates:
            of_splits = [values[name] for values in measured.per_split if name in values]
            if len(of_splits) > 1:
                found[name] = variance_over_splits(of_splits, self.overlap)
        if not self.repeated_searches:
            return found
        over_people = self._over_people(seed)
        return {
            name: widest([variance, found.get(name, variance)])
            for name, variance in over_people.items()
        }

    def intervals(self, variances: dict[str, Variance]) -> dict[str, Interval]:
        """Return Student's intervals. A pooled value takes the jackknife's margin if wider."""
        measure = self.measured.measure
        estimates = self._pooled_estimates()
        for name, variance in variances.items():
            estimate = estimates.get(name) or Estimate(self.measured.estimates[name], variance)
            estimates[name] = estimate._replace(variance=widest([estimate.variance, variance]))
        bounds = measure.bounds if self.repeated_searches else UNBOUNDED
        ends = {
            name: estimate.interval(bounds, name in measure.optimistic)
            for name, estimate in estimates.items()
        }
        ends |= self._near_chance(variances)
        if self.repeated_searches and bounds == (0, 1):
            # By the rule of three, what none of n people shows may yet be true of 3 in n.
            searches = cast(Sequence[SearchScores], self.measured.splits)
            unseen_share = min(3 / len({y for scores in searches for y in scores.labels}), 1)
            for name, (low, high) in ends.items():
                ends[name] = (min(low, 1 - unseen_share), max(high, unseen_share))
        # The splits show nothing of a rate that only all together resolve, or without an error.
        unseen = [
            name
            for name in self.measured.estimates
            if name not in variances or not has_width(ends[name])
        ]
        by_formula = self._by_formula() if unseen else {}
        for name in by_formula.keys() & unseen:
            ends[name] = spanning(by_formula[name], ends.get(name, by_formula[name]))
        return ends

    def _near_chance(self, variances: dict[str, Variance]) -> dict[str, Interval]:
        """Return Nadeau and Bengio's wider interval for each value where that holds chance."""
        measured = self.measured
        if self.repeated_searches or self.overlap:  # These have their own corrections.
            return {}
        folds = len(set(measured.folds))
        found = {}
        for name in variances.keys() & measured.measure.chance.keys():
            value = measured.estimates[name]
            margin = variances[name].times(1 + folds / (folds - 1)).margin
            if abs(value - measured.measure.chance[name]) <= margin:
                found[name] = (value - margin, value + margin)
        return found

    def _pooled_estimates(self) -> dict[str, Estimate]:
        measured = self.measured
        pooled = {n: value for n, value in measured.estimates.items() if n in measured.pooled}
        if not pooled or self.repeated_searches:
            return {}
        remainders = without_folds(measured.splits, measured.folds)
        estimates = jackknife(pooled, quietly([measured.measure.pooled]), remainders)
        widening = 1 + self.overlap * len(set(measured.folds))
        return {
            name: found._replace(variance=found.variance.times(widening))
            for name, found in estimates.items()
        }

    def _by_formula(self) -> dict[str, Interval]:
        """Return the measure's own intervals for all folds of a list together."""
        lists = [scores for scores in self.measured.splits if isinstance(scores, PairScores)]
        if len(lists) < len(self.measured.splits) or self.overlap:
            return {}
        first = lists[0]
        if not all(s.shared_scale and np.array_equal(s.names, first.names) for s in lists):
            return {}
        joined = first.followed_by(lists[1:])
        return dict(self.measured.measure.intervals(joined))

    def _over_people(self, seed: int) -> dict[str, Variance]:
        """Use the values by item where the measure gives them, and otherwise a jackknife."""
        measured = self.measured
        searches = cast(Sequence[SearchScores], measured.splits)
        found = {}
        for name in measured.estimates.keys() - measured.pooled.keys():
            by_item = [checked_by_item(measured.measure, scores, name) for scores in searches]
            given = [values for values in by_item if values is not None]
            if len(given) == len(searches):
                found[name] = ProbeInfluence.of(searches, given).variance()
        if rest := {n: value for n, value in measured.estimates.items() if n not in found}:
            remainders = without_probes(searches, np.random.default_rng([seed, 5]))
            estimates = jackknife(rest, quietly([self._measured_again]), remainders)
            found |= {name: estimate.variance for name, estimate in estimates.items()}
        return found

    def _measured_again(self, splits: Sequence[Scores]) -> Values:
        measure = self.measured.measure.measure
        return apply_measures(splits, range(len(splits)), [measure])[0].overall
