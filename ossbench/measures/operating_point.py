"""A model's threshold for a false-accept rate, and the error rates to expect at it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.measures.people import People
from ossbench.measures.rates import threshold_at
from ossbench.measures.variance import Share, couple_keys


@dataclass(frozen=True)
class ErrorRate:
    """A rate on held-out `pairs`. `low` to `high` is its 95% interval for as many other people."""

    rate: float
    low: float
    high: float
    pairs: int

    def __str__(self) -> str:
        return f"{self.rate:.3g} (95% interval {self.low:.3g} to {self.high:.3g})"


def _involved(*people: Ints) -> Ints:
    is_involved = np.zeros(max(int(some.max()) for some in people) + 1, bool)
    for some in people:
        is_involved[some] = True
    return np.flatnonzero(is_involved)


def predicted_error_rate(wrong: Bools, pair_people: Ints) -> ErrorRate:
    """Return the share of `wrong` pairs, with a prediction interval for as many other people."""
    people = int(pair_people.max()) + 1
    keys = couple_keys(pair_people, people)
    couples, repeats = np.unique(keys, return_counts=True)
    errors = np.bincount(couples.searchsorted(keys[wrong]), minlength=len(couples))
    first, second = np.divmod(couples, people)
    involved = _involved(first, second)
    seen = People(first, second, first == second, involved, repeats=repeats).share(errors)
    # The other people's rate varies as much as ours does, which doubles the variance.
    low, high = Share(seen.value, min(seen.trials, len(couples)) / 2).limits()
    if low * len(wrong) < 1:  # Less than one error is none.
        low = 0.0
    return ErrorRate(seen.value, low, high, len(wrong))


@dataclass(frozen=True)
class OperatingPoint:
    """The rate `far` that was asked for, its threshold, and the errors on the held-out `people`."""

    far: float
    threshold: float
    people: int
    false_accepts: ErrorRate
    false_rejects: ErrorRate

    @classmethod
    def at(cls, far: float, scores: Floats, same: Bools, who: Ints) -> Self:
        """Find the lowest threshold that at most the share `far` of mismatched scores exceed.

        `who` has the two people of each pair, as numbers from 0.
        """
        mismatched = scores[~same]
        threshold = threshold_at(far, mismatched)
        false_accepts = predicted_error_rate(mismatched > threshold, who.compress(~same, axis=0))
        false_rejects = predicted_error_rate(scores[same] <= threshold, who.compress(same, axis=0))
        return cls(far, threshold, len(_involved(who)), false_accepts, false_rejects)

    def __str__(self) -> str:
        accepts = self.false_accepts
        rejects = self.false_rejects
        return (
            f"The threshold for far={self.far:.3g} was set on held-out pairs of {self.people:,} "
            "people. "
            "Among as many others, photographed alike, expect:\n"
            f"  false-accept rate {accepts}, from {accepts.pairs:,} mismatched pairs\n"
            f"  false-reject rate {rejects}, from {rejects.pairs:,} matched pairs"
        )
