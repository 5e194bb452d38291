"""Methods over several benchmarks, whose values cannot be averaged: ranks, and a test of them."""

from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Floats

FEWEST_BENCHMARKS = 6  # With fewer, no order of two methods is significant.
_REPLICATES = 2000


class MeanRank(NamedTuple):
    """A mean rank with its 95% interval."""

    value: float
    low: float
    high: float


def mean_ranks(merits: Floats, errors: Floats) -> list[MeanRank]:
    """Rank the columns of `merits` in each row, which is a benchmark. Ties share their places.

    The interval is a bootstrap's that draws benchmarks, and moves each value by its standard error.
    """
    from scipy.stats import rankdata

    rng = np.random.default_rng(0)
    drawn = rng.integers(len(merits), size=(_REPLICATES, len(merits)))
    moved = merits[drawn] + errors[drawn] * rng.normal(size=merits[drawn].shape)
    replicates = rankdata(-moved, axis=2).mean(axis=1)
    values = rankdata(-merits, axis=1).mean(axis=0)
    lows, highs = np.quantile(replicates, [0.025, 0.975], axis=0)
    ends = zip(values, np.minimum(lows, values), np.maximum(highs, values), strict=True)
    return [MeanRank(*map(float, found)) for found in ends]


def overall_test(merits: Floats) -> tuple[str, float] | None:
    """Return the name and the p-value of a test that the methods differ, if benchmarks suffice."""
    from scipy import stats

    benchmarks, methods = merits.shape
    if benchmarks < FEWEST_BENCHMARKS or methods < 2:
        return None
    differ = np.ptp(merits, axis=1).any()
    if methods > 2:
        name, test = "Friedman's test", stats.friedmanchisquare
    else:
        name, test = "Wilcoxon's test", stats.wilcoxon
    return name, float(test(*merits.T).pvalue) if differ else 1.0
