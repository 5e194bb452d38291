"""The intervals of one split's rates, from its counts of errors."""

import numpy as np
from scipy.special import ndtr, ndtri

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.measures.error_rates import Rate, Trials, error_rate, listed_error_rate
from ossbench.measures.rates import rate_at
from ossbench.measures.scores import AllPairScores, ItemScores, PairScores
from ossbench.measures.variance import Interval


def rate_among(scores: PairScores | ItemScores, counted: Bools, among: Bools) -> Rate:
    """Return the share of `counted` items `among` some pairs or probes."""
    if isinstance(scores, PairScores) and not scores.by_people:
        return Rate.independent(int(np.sum(counted & among)), int(among.sum()))
    return listed_error_rate(counted[among], scores.item_people(among))


class _PairsOfOneKind:
    """The matched or the mismatched pairs, in the order in which a threshold gets them wrong."""

    def __init__(self, scores: PairScores | AllPairScores, matched: bool) -> None:
        rows = scores.same == matched
        self._total = int(rows.sum()) if matched else scores.mismatched.total
        self._trials: Trials | None = None
        if scores.by_people:
            order = np.argsort(scores.scores[rows] * (1 if matched else -1))
            self._pair_people: Ints = scores.item_people(rows)[order]
            people = scores.person.max() + 1
            if len(order) == self._total:
                self._trials = Trials.listed(self._pair_people, people)
            else:
                self._trials = Trials.all_mismatched(scores.person, people)

    def interval_at(self, rate: float) -> Floats:
        """Return the interval of the error rate, at the threshold at which it is `rate`."""
        errors = round(rate * self._total)
        if self._trials is None:
            seen = Rate.independent(errors, self._total)
        else:
            seen = error_rate([(self._trials, self._pair_people[:errors])])
        if seen.errors == errors:
            return np.asarray(np.clip(np.array(seen.interval) + rate - seen.value, 0, 1))
        # Below the pairs that were kept, the interval keeps its width in normal deviates.
        return np.asarray(ndtr(ndtri(rate) + ndtri(seen.interval) - ndtri(seen.value)))


def combined(value: float, first: Floats, second: Floats) -> Interval:
    """Combine the intervals that two independent sources of error give a rate."""
    below, above = np.hypot(np.sort(first) - value, np.sort(second) - value)
    return float(max(value - below, 0)), float(min(value + above, 1))


def _crossing(false_accepts: Floats, false_rejects: Floats) -> float:
    return float(np.interp(0, false_accepts - false_rejects, false_accepts))


class RocIntervals:
    """Intervals that allow for the matched pairs, and for the mismatched that set the threshold."""

    def __init__(self, scores: PairScores | AllPairScores) -> None:
        self._roc = scores.roc()
        self._matched = _PairsOfOneKind(scores, matched=True)
        self._mismatched = _PairsOfOneKind(scores, matched=False)

    def true_accept_rate(self, false_rate: float) -> Interval:
        """Return the interval of the true-accept rate at a false-accept rate."""
        rate = float(rate_at(*self._roc, false_rate))
        from_matched = 1 - self._matched.interval_at(1 - rate)
        from_mismatched = rate_at(*self._roc, self._mismatched.interval_at(false_rate))
        return combined(rate, from_matched, from_mismatched)

    def equal_error_rate(self, rate: float) -> Interval:
        """Return the interval of the equal error rate, which is `rate`."""
        accepts = self._mismatched.interval_at(rate)
        rejects = self._matched.interval_at(rate)
        if not rate:
            return 0.0, float(max(accepts[1], rejects[1]))
        false, true = self._roc
        from_mismatched = [_crossing(false * end / rate, 1 - true) for end in accepts]
        from_matched = [_crossing(false, (1 - true) * end / rate) for end in rejects]
        return combined(rate, np.array(from_mismatched), np.array(from_matched))
