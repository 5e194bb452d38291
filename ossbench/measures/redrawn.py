"""A paired bootstrap over people, for rates whose threshold moves with the mismatched pairs.

How often a person is drawn follows from their code, so every run sees the same draws.
"""

import numpy as np
from scipy.special import pdtr

from ossbench.contract.arrays import Array, Floats
from ossbench.measures.scores import Columns
from ossbench.measures.variances import Variance

_DRAWS, _FEWEST_DRAWS, _MOST_MATCHED = 500, 100, 20_000
_BITS = 12
# The quantiles of Poisson's distribution with mean 1.
_TIMES = np.searchsorted(pdtr(np.arange(10), 1), (np.arange(2**_BITS) + 0.5) / 2**_BITS)


def _times(codes: Array, odd: np.uint64) -> Array:
    return np.asarray(_TIMES[(codes * odd) >> np.uint64(64 - _BITS)])


def figures(
    table: Columns, people: Array, mismatched: int, rate: float | None, value: float
) -> Floats | None:
    """The true-accept rate at `rate`, or else the EER, with people and then couples redrawn.

    None if the table lacks mismatched pairs that the threshold may reach.
    """
    same, order = table["same"] == 1, np.argsort(-table["score"], kind="stable")
    whole = np.sum(~same) == mismatched
    if not whole and (rate is None or 2 * rate * mismatched > np.sum(~same)):
        return None
    reach = 4 * (value if rate is None else rate) * mismatched + 2000
    order = order[same[order] | (np.cumsum(~same[order]) <= reach)]
    same, score, (first, second) = same[order], table["score"][order], people[order].T
    apart, steps = first != second, np.append(score[:-1] != score[1:], True)
    # With all mismatched pairs at hand, their total is redrawn too. Otherwise it barely moves.
    every = len(same) - same.sum() == mismatched

    def read(times: Array) -> float:
        true = np.append(0, np.cumsum(times * same)[steps])
        false = np.append(0, np.cumsum(times * ~same)[steps])
        true, false = true / max(true[-1], 1), false / (max(false[-1], 1) if every else mismatched)
        if rate is None:
            return float(np.interp(1, false + true, false))
        return float(true[np.searchsorted(false, rate * (1 + 1e-10), "right") - 1])

    draws = _DRAWS if same.sum() <= _MOST_MATCHED else _FEWEST_DRAWS
    odds = np.random.default_rng(0).integers(2**64, size=draws, dtype=np.uint64) | np.uint64(1)
    of_people = [read(_times(first, o) * np.where(apart, _times(second, o), 1)) for o in odds]
    of_couples = [read(np.where(apart, _times(first + second, o), 1)) for o in odds]
    return np.array([of_people, of_couples])


def variance(differences: Floats, people: int) -> Variance:
    """Redrawing both people of a pair counts a couple's own variance three times."""
    of_people, of_couples = np.var(differences, axis=1, ddof=1)
    kept = max(of_people - 2 * of_couples, of_couples, of_people / 3)
    return Variance(float(kept), max(min(people, differences.shape[1] // 5) - 1, 1))
