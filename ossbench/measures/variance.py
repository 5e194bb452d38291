"""The variance of a value, and the 95% interval that follows from it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import betaincinv, stdtrit

from ossbench.contract.arrays import Floats, Ints

Interval = tuple[float, float]

TAIL = 0.025  # The chance of missing the truth at each end of a 95% interval.
_ROUNDING = 1e-24  # A smaller variance is zero but for rounding.


def t_quantile(freedom: float, tail: float = TAIL) -> float:
    """Return how many standard errors an interval reaches, by Student's distribution."""
    return float(stdtrit(max(freedom, 1), 1 - tail))


def couple_keys(pair_people: Ints, people: int) -> Ints:
    """Return one number for the two people of each pair, whichever comes first."""
    first, second = pair_people.T
    keys = np.minimum(first, second).astype(np.int32 if people**2 < 2**31 else np.int64)
    keys *= people
    keys += np.maximum(first, second)
    return np.asarray(keys)


def count_couples(pair_people: Ints) -> int:
    """Return how many different couples some pairs have. `np.unique` takes many times as long."""
    keys = couple_keys(pair_people, int(pair_people.max()) + 1)
    keys.sort()
    return 1 + int(np.count_nonzero(keys[1:] != keys[:-1]))


class Variance(NamedTuple):
    """The variance of an estimate, with its degrees of freedom."""

    value: float
    freedom: float

    @property
    def is_zero(self) -> bool:
        """Whether the data shows no variation at all."""
        return self.value < _ROUNDING

    @property
    def error(self) -> float:
        """The standard error."""
        return float(np.sqrt(self.value))

    @property
    def margin(self) -> float:
        """Half the width of Student's 95% interval."""
        return self.error * t_quantile(self.freedom)


def variance_over_splits(values: Floats | Sequence[float], overlap: float = 0.0) -> Variance:
    """Return the variance of the mean of the splits' values.

    `overlap` is the size of a test over that of its training, for Nadeau and Bengio's correction
    ("Inference for the generalization error", 2003).
    """
    factor = 1 / len(values) + overlap
    return Variance(float(np.var(values, ddof=1) * factor), len(values) - 1)


def summed(variances: Sequence[Variance]) -> Variance:
    """Add independent variances, with Welch and Satterthwaite's degrees of freedom."""
    total = sum(part.value for part in variances)
    if len(variances) == 1 or total < _ROUNDING:
        return variances[0]
    return Variance(total, total**2 / sum(part.value**2 / part.freedom for part in variances))


class Counts(NamedTuple):
    """How many `items` a value rests on, and the effective number of independent `clusters`."""

    items: int
    clusters: float


class Share(NamedTuple):
    """A `value` from 0 to 1 that is known as well as a rate of so many independent `trials`.

    Its interval is Clopper and Pearson's for that effective number (Korn and Graubard, 1998), whose
    limits allow for one further trial. As in Fay and Feuer (1997), that trial has the largest
    weight that one can have: at least that of one of the test's `items`.
    """

    value: float
    trials: float
    items: float = np.inf

    @classmethod
    def of(cls, value: float, variance: Variance, counts: Counts) -> "Share":
        """Find the effective trials. Where nothing varies, each cluster is one trial."""
        value = min(max(value, 0), 1)
        if variance.is_zero or not 0 < value < 1:
            return cls(value, counts.clusters)
        for_freedom = (t_quantile(np.inf) / t_quantile(variance.freedom)) ** 2
        return cls(value, value * (1 - value) / variance.value * for_freedom, counts.items)

    def _upper_limit(self, value: float, tail: float) -> float:
        if value >= 1:
            return 1.0
        further = 1 / min(self.trials, self.items)
        mean_weight = (value / self.trials + further**2) / (value + further)
        hits, misses = np.array([value + further, 1 - value]) / mean_weight
        return max(float(betaincinv(hits, misses, 1 - tail)), value)

    def limits(self, tail: float = TAIL) -> Interval:
        """Return the two limits, each of which the truth passes with the chance `tail`."""
        return 1 - self._upper_limit(1 - self.value, tail), self._upper_limit(self.value, tail)
