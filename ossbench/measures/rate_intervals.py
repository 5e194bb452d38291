"""Intervals of one split's rates by formula, which needs no resampling."""

import numpy as np
from scipy.special import ndtr, ndtri

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.measures.error_rates import Interval, Rate, Trials, error_rate, wilson
from ossbench.measures.rates import rate_at
from ossbench.measures.scores import AllPairScores, PairScores, SearchScores


def rate_among(scores: PairScores, wrong: Bools, among: Bools) -> Rate:
    """The share of `wrong` pairs `among` some of a list."""
    if not scores.by_people:
        return wilson(int(np.sum(wrong & among)), int(among.sum()))
    ends = scores.person[scores.pairs[among]]
    return error_rate([(Trials.listed(ends, scores.person.max() + 1), ends[wrong[among]])])


def rate_of_probes(scores: SearchScores, counted: Bools, among: Bools) -> Rate:
    ends = np.column_stack([scores.person[among]] * 2)
    return error_rate([(Trials.listed(ends, scores.person.max() + 1), ends[counted[among]])])


class _Side:
    """The matched or the mismatched pairs, those first that a threshold gets wrong first."""

    def __init__(self, scores: PairScores | AllPairScores, matched: bool) -> None:
        own = scores.same == matched
        self.total = int(own.sum()) if matched else scores.mismatched.total
        self._trials: Trials | None = None
        if scores.by_people:
            order = np.argsort(scores.scores[own] * (1 if matched else -1))
            self._ends: Ints = scores.person[scores.pairs[own]][order]
            people = scores.person.max() + 1
            if len(order) == self.total:
                self._trials = Trials.listed(self._ends, people)
            else:
                self._trials = Trials.all_mismatched(scores.person, people)

    def around(self, rate: float) -> Floats:
        """The interval of the error rate at the threshold at which it is `rate`."""
        errors = round(rate * self.total)
        if self._trials is None:
            found = wilson(errors, self.total)
        else:
            found = error_rate([(self._trials, self._ends[:errors])])
        if found.errors == errors:
            return np.asarray(np.clip(np.array(found.interval) + rate - found.value, 0, 1))
        # Below the pairs that were kept, the interval keeps its width in normal deviates.
        return np.asarray(ndtr(ndtri(rate) + ndtri(found.interval) - ndtri(found.value)))


def _joined(value: float, first: Floats, second: Floats) -> Interval:
    """Of a figure with two sources of error, each of which alone gives an interval."""
    below, above = np.hypot(np.sort(first) - value, np.sort(second) - value)
    return float(max(value - below, 0)), float(min(value + above, 1))


class RocIntervals:
    """Each allows for the matched pairs, and for the mismatched ones that set the threshold."""

    def __init__(self, scores: PairScores | AllPairScores) -> None:
        self._roc = scores.roc()
        self._matched, self._mismatched = _Side(scores, True), _Side(scores, False)

    def true_accept_rate(self, false_rate: float) -> Interval:
        rate = float(rate_at(*self._roc, false_rate))
        moved = rate_at(*self._roc, self._mismatched.around(false_rate))
        return _joined(rate, 1 - self._matched.around(1 - rate), moved)

    def equal_error_rate(self, rate: float) -> Interval:
        accepts, rejects = self._mismatched.around(rate), self._matched.around(rate)
        if not rate:
            return 0.0, float(max(accepts[1], rejects[1]))
        false, true = self._roc

        def crossing(false: Floats, missed: Floats) -> float:
            return float(np.interp(0, false - missed, false))

        moved = [crossing(false * end / rate, 1 - true) for end in accepts]
        own = [crossing(false, (1 - true) * end / rate) for end in rejects]
        return _joined(rate, np.array(moved), np.array(own))
