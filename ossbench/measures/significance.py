"""Paired tests of the difference between two methods."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit

from ossbench.contract.arrays import Floats
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note
from ossbench.measures.evidence import Evidence, evidence_of
from ossbench.measures.result import Result
from ossbench.measures.scores import Columns
from ossbench.measures.variances import Variance, over_people, over_splits, owners, summed

# A method's evidence from each of its runs, by the fingerprint of the run's test items.
ByItems = Mapping[str, Sequence[Evidence]]


class Difference(NamedTuple):
    """A mean difference, its 95% interval, and the two-sided p-value."""

    mean: float
    low: float
    high: float
    p: float


def _t_test(mean: float, variance: Variance) -> Difference:
    if (error := variance.value**0.5) < 1e-15:
        return Difference(mean, mean, mean, float(abs(mean) < 1e-15))
    margin = error * float(stdtrit(variance.freedom, 0.975))
    p = float(2 * stdtr(variance.freedom, -abs(mean) / error))
    return Difference(mean, mean - margin, mean + margin, p)


def paired_t(differences: Floats, test_over_training: float = 0.0) -> Difference:
    """With the ratio of test to training size, the variance has Nadeau and Bengio's correction."""
    return _t_test(float(np.mean(differences)), over_splits(differences, test_over_training))


def item_error(table: Columns, figure: str) -> dict[str, float]:
    """Of a single split, from the table's column of each item's share in the figure."""
    counted = ~np.isnan(table[figure])
    values = table[figure][counted]
    variance = over_people((values - values.mean()) / len(values), owners(table)[counted])
    if variance.freedom < 1:
        return {}
    note(f"With one split, the standard error is over its {variance.freedom + 1:,.0f} people.")
    return {f"{figure}_se": variance.value**0.5}


def holm(p_values: Sequence[float], family: int = 0) -> list[float]:
    """Where they are picked from a larger `family` of tests, the others count as p = 1."""
    order = np.argsort(p_values)
    scaled = np.array(p_values)[order] * (max(family, len(order)) - np.arange(len(order)))
    return [float(p) for p in np.minimum(np.maximum.accumulate(scaled), 1)[np.argsort(order)]]


def comparable(a: Result, b: Result) -> bool:
    """Whether both have the same headline figure, on items with the same names and truth."""
    return a.headline == b.headline and a.splits["items"] == b.splits["items"]


def correct(result: Result) -> Floats | None:
    """1 for each pair or probe that the run got right; None if it made no decisions."""
    scores = result.scores
    if "decision" in scores:
        return np.asarray(scores["decision"] == scores["same"], float)
    return np.asarray(scores["rank"] == 1, float) if "rank" in scores else None


def _between(values: Sequence[float]) -> list[Variance]:
    return [over_splits(np.array(values))] if len(values) > 1 else []


def _on_same_items(a: Sequence[Evidence], b: Sequence[Evidence]) -> tuple[float, Variance]:
    """What a seed does to all splits alike shows only between the runs."""
    ours, theirs = ([run.value for run in runs] for runs in (a, b))
    parts = np.subtract(*(np.mean([run.parts for run in runs], axis=0) for runs in (a, b)))
    variances = [a[0].variance(parts), *_between(ours), *_between(theirs)]
    return float(np.mean(ours) - np.mean(theirs)), summed(variances)


def joined_test(a: ByItems, b: ByItems) -> Difference:
    """`a` less `b`, on the test items that both have.

    Other seeds cut the same images again, so their errors are averaged and do not shrink.
    """
    means, each = zip(*(_on_same_items(a[i], b[i]) for i in a if i in b), strict=True)
    within = Variance(*np.mean(each, axis=0).tolist())
    expected = within.value / len(means)  # Only spread beyond this is the seeds' own doing.
    beyond = [own._replace(value=max(own.value - expected, 0)) for own in _between(means)]
    return _t_test(float(np.mean(means)), summed([within, *beyond]))


def paired_test(a: Result, b: Result) -> Difference:
    """The headline figure of `a` less that of `b`. They must be comparable."""
    ours, theirs = (evidence_of(result, a.headline) for result in (a, b))
    if ours is None or theirs is None:
        raise UserError(f"{a.headline} has no value for each split or item, so cannot be tested.")
    return _t_test(*_on_same_items([ours], [theirs]))
