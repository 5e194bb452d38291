"""A model's threshold for a false-accept rate, and the error rates to expect at it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import coo_array
from scipy.special import betaincinv

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.notes import note

_ENOUGH_ERRORS = 10


@dataclass(frozen=True)
class ErrorRate:
    """`low` to `high` is the 95% interval for the rate among as many other people."""

    rate: float
    low: float
    high: float
    pairs: int

    def __str__(self) -> str:
        return f"{self.rate:.3g} (95% interval {self.low:.3g} to {self.high:.3g})"


def error_rate(wrong: Bools, who: Ints) -> ErrorRate:
    """Of pairs whose two people are `who`. Pairs that share a person are not independent.

    The variance comes from each person's excess of errors. It gives the number of independent
    trials that would vary as much, for Clopper and Pearson's interval.
    """
    rate, size = float(wrong.mean()), int(who.max()) + 1
    two = who[:, 0] != who[:, 1]
    excess = np.bincount(who[:, 0], wrong - rate, size)
    excess += np.bincount(who[two, 1], wrong[two] - rate, size)
    variance = float(excess @ excess) / len(wrong) ** 2
    couples = coo_array((np.ones(len(who), bool), np.sort(who).T), (size, size)).tocsr().nnz
    trials = min(couples, rate * (1 - rate) / variance if variance else np.inf)
    trials /= 2  # The other people's rate varies as much again.
    errors = rate * trials
    low = betaincinv(errors, trials - errors + 1, 0.025) if rate > 0 else 0
    high = betaincinv(errors + 1, trials - errors, 0.975) if rate < 1 else 1
    low = low if low * len(wrong) >= 1 else 0  # Less than one error is none.
    return ErrorRate(rate, float(low), float(high), len(wrong))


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
        """The lowest threshold that at most the share `far` of mismatched scores exceed."""
        mismatched = scores[~same]
        allowed = min(int(far * len(mismatched) * (1 + 1e-10)), len(mismatched) - 1)
        threshold = float(np.partition(mismatched, -1 - allowed)[-1 - allowed])
        if allowed < _ENOUGH_ERRORS:
            outcome = f"rests on {allowed} false accepts" if allowed else "is their highest score"
            note(
                f"{len(mismatched):,} held-out mismatched pairs are too few for far={far:g}, which "
                f"needs about {round(_ENOUGH_ERRORS / far):,}. The threshold {outcome}, and the "
                "true rate may be much higher. Add people."
            )
        distinct, who = np.unique(who, return_inverse=True)
        false_accepts = error_rate(mismatched > threshold, who[~same])
        false_rejects = error_rate(scores[same] <= threshold, who[same])
        return cls(far, threshold, len(distinct), false_accepts, false_rejects)

    def __str__(self) -> str:
        accepts, rejects = self.false_accepts, self.false_rejects
        return (
            f"The threshold for far={self.far:g} was set on {self.people:,} held-out people. "
            "Among as many others, photographed alike, expect:\n"
            f"  false-accept rate {accepts}, from {accepts.pairs:,} mismatched pairs\n"
            f"  false-reject rate {rejects}, from {rejects.pairs:,} matched pairs"
        )
