"""Paired tests of the difference between two methods."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from ossbench.contract.arrays import Floats
from ossbench.contract.errors import UserError
from ossbench.measures.repeats import ProbeInfluence, are_repeated_searches
from ossbench.measures.result import Result
from ossbench.measures.stored import item_influence, probe_influence
from ossbench.measures.variance import (
    ItemInfluence,
    Variance,
    summed,
    variance_of_items,
    variance_over_splits,
    widest,
)


class Difference(NamedTuple):
    """A mean difference, its 95% interval, and the two-sided p-value."""

    mean: float
    low: float
    high: float
    p: float


class SplitSample(NamedTuple):
    """A run's value on each of several splits, whose trainings share the ratio `overlap`.

    Repeated searches reuse their people, and so have the influence of their `probes` too.
    """

    value: float
    by_split: Floats
    overlap: float
    probes: ProbeInfluence | None = None


class ItemSample(NamedTuple):
    """A run's value on its only split, and each item's influence on it."""

    value: float
    items: ItemInfluence


Sample = SplitSample | ItemSample
# A method's sample from each of its runs, by the fingerprint of the run's test items.
SamplesByItems = Mapping[str, Sequence[Sample]]


def fold_values(result: Result, name: str) -> Floats | None:
    """Return a value of each fold, or None if there is one fold or some fold lacks it."""
    if len(result.folds) < 2 or not all(name in fold for fold in result.folds):
        return None
    return np.array([fold[name] for fold in result.folds])


def sample_of(result: Result, name: str) -> Sample | None:
    """Return what a paired test needs, or None if the run has the value by no split or item."""
    if len(result.folds) > 1:
        values = fold_values(result, name)
        if values is None:
            return None
        of_folds = result.splits["relation"] == "folds"
        overlap = 1 / (len(values) - 1) if of_folds else result.splits.get("overlap", 0.0)
        sample = SplitSample(float(values.mean()), values, overlap)
        if not are_repeated_searches(result.splits["relation"], result.task):
            return sample
        probes = probe_influence(result, name)
        return None if probes is None else sample._replace(probes=probes)
    items = item_influence(result, name) if name in result.metrics else None
    return None if items is None else ItemSample(result.metrics[name], items)


def standard_error(result: Result, name: str) -> float | None:
    """Return the standard error of any of a run's values, or None if it is not known."""
    if result.splits["relation"] != "repeats":
        values = fold_values(result, name)
        if values is not None:
            return variance_over_splits(values).error
    elif isinstance(sample := sample_of(result, name), SplitSample):
        return _variance_of_sum([(1, sample)]).error
    return result.metrics.get(f"{name}_se")


def _t_test(mean: float, variance: Variance) -> Difference:
    if variance.error < 1e-15:
        return Difference(mean, mean, mean, float(abs(mean) < 1e-15))
    p = float(2 * stdtr(variance.freedom, -abs(mean) / variance.error))
    return Difference(mean, mean - variance.margin, mean + variance.margin, p)


def paired_t(differences: Floats, test_over_training: float = 0.0) -> Difference:
    """Test the splits' differences. A ratio of sizes brings Nadeau and Bengio's correction."""
    variance = variance_over_splits(differences, test_over_training)
    return _t_test(float(np.mean(differences)), variance)


def _variance_of_sum(terms: Sequence[tuple[float, Sample]]) -> Variance:
    """Return the variance that their shared test items give a weighted sum of some runs' values."""
    of_splits = [(w, sample) for w, sample in terms if isinstance(sample, SplitSample)]
    if not of_splits:
        items = [(w, sample.items) for w, sample in terms if isinstance(sample, ItemSample)]
        return variance_of_items(ItemInfluence.weighted_sum(items))
    by_split = np.sum([w * sample.by_split for w, sample in of_splits], axis=0)
    variances = [variance_over_splits(by_split, of_splits[0][1].overlap)]
    if probes := [(w, sample.probes) for w, sample in of_splits if sample.probes is not None]:
        variances.append(ProbeInfluence.weighted_sum(probes).variance())
    return widest(variances)


def _on_same_items(a: Sequence[Sample], b: Sequence[Sample]) -> tuple[float, Variance]:
    """What a seed does to all splits alike shows only between the runs, so that spread is added."""
    values = [[sample.value for sample in samples] for samples in (a, b)]
    between_runs = [variance_over_splits(of_method) for of_method in values if len(of_method) > 1]
    difference = float(np.mean(values[0]) - np.mean(values[1]))
    terms = [(1 / len(a), sample) for sample in a] + [(-1 / len(b), sample) for sample in b]
    return difference, summed([_variance_of_sum(terms), *between_runs])


def joined_test(a: SamplesByItems, b: SamplesByItems) -> Difference:
    """Test `a` minus `b` on the test items that both have.

    Other seeds cut the same images again, so their errors are averaged and do not shrink.
    """
    tests = [_on_same_items(a[items], b[items]) for items in a if items in b]
    means = [mean for mean, _ in tests]
    variances = [Variance(*np.mean([variance for _, variance in tests], axis=0).tolist())]
    if len(means) > 1:
        between = variance_over_splits(means)
        expected = variances[0].value / len(means)  # Only spread beyond this is due to the seeds.
        variances.append(Variance(max(between.value - expected, 0), between.freedom))
    return _t_test(float(np.mean(means)), summed(variances))


def paired_test(a: Result, b: Result) -> Difference:
    """Test the headline value of `a` minus that of `b`. The two must be `comparable`."""
    first = sample_of(a, a.headline)
    second = sample_of(b, a.headline)
    if first is None or second is None:
        raise UserError(
            f"{a.headline} cannot be tested: it has no value for each split or item, or the test "
            "has too few people."
        )
    return _t_test(*_on_same_items([first], [second]))


def holm(p_values: Sequence[float], family: int = 0) -> list[float]:
    """Apply Holm's correction. The other tests of a larger `family` count as p = 1."""
    order = np.argsort(p_values)
    scaled = np.array(p_values)[order] * (max(family, len(order)) - np.arange(len(order)))
    return [float(p) for p in np.minimum(np.maximum.accumulate(scaled), 1)[np.argsort(order)]]


def comparable(a: Result, b: Result) -> bool:
    """Return whether two runs have one headline, on items with the same names and ground truth."""
    return a.headline == b.headline and a.splits["items"] == b.splits["items"]


def correct(result: Result) -> Floats | None:
    """Return 1 for each pair or probe that the run got right, or None if it made no decisions."""
    scores = result.scores
    if "decision" in scores:
        return np.asarray(scores["decision"] == scores["same"], float)
    return np.asarray(scores["rank"] == 1, float) if "rank" in scores else None
