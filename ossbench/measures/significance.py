"""Paired tests of the difference between two methods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.notes import note
from ossbench.measures.result import Result
from ossbench.measures.scores import Columns


class Difference(NamedTuple):
    """A mean difference, its 95% interval, and the two-sided p-value."""

    mean: float
    low: float
    high: float
    p: float


def _t_test(mean: float, error: float, count: int) -> Difference:
    if error < 1e-15:
        return Difference(mean, mean, mean, float(abs(mean) < 1e-15))
    margin = error * float(stats.t.ppf(0.975, count - 1))
    p = float(2 * stats.t.sf(abs(mean) / error, count - 1))
    return Difference(mean, mean - margin, mean + margin, p)


def paired_t(differences: Floats, test_over_training: float = 0.0) -> Difference:
    """With the ratio of test to training size, the variance has Nadeau and Bengio's correction."""
    count = len(differences)
    error = np.sqrt(np.var(differences, ddof=1) * (1 / count + test_over_training))
    return _t_test(float(np.mean(differences)), float(error), count)


def _people(table: Columns, rows: Bools) -> Ints:
    """Whose each probe or matched pair is. Matched pairs that share an image are one person's."""
    if "label" in table:
        return np.unique(table["label"][rows], return_inverse=True)[1]
    names, ends = np.unique([table["left"][rows], table["right"][rows]], return_inverse=True)
    left, right = ends.reshape(2, -1)
    graph = coo_array((np.ones(len(left)), (left, right)), shape=(len(names),) * 2)
    return np.unique(connected_components(graph, directed=False)[1][left], return_inverse=True)[1]


def _clustered_error(values: Floats, person: Ints) -> tuple[float, int]:
    """The standard error of a mean whose items are independent only between people."""
    sums = np.bincount(person, values - values.mean())
    variance = (sums**2).sum() * len(sums) / max(len(sums) - 1, 1)
    return float(np.sqrt(variance) / len(values)), len(sums)


def item_error(table: Columns, figure: str) -> dict[str, float]:
    """Of a single split, from the table's column of each item's share in the figure."""
    counted = ~np.isnan(table[figure])
    error, people = _clustered_error(table[figure][counted], _people(table, counted))
    if people < 2:
        return {}
    note(f"With one split, the standard error is over its {people:,} people.")
    return {f"{figure}_se": error}


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values)
    scaled = np.array(p_values)[order] * np.arange(len(order), 0, -1)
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


def testable(result: Result) -> bool:
    """Whether the headline figure is known for each of several splits, or for each item."""
    if len(result.folds) > 1:
        return all(result.headline in fold for fold in result.folds)
    if result.headline in result.scores:
        return f"{result.headline}_se" in result.metrics
    return result.headline == "accuracy" and correct(result) is not None


def fold_differences(a: Result, b: Result) -> Floats:
    return np.array([x[a.headline] - y[a.headline] for x, y in zip(a.folds, b.folds, strict=True)])


def paired_test(a: Result, b: Result) -> Difference:
    """The headline figure of `a` less that of `b`. They must be comparable and testable."""
    if len(a.folds) > 1:
        of_folds = a.splits["relation"] == "folds"
        overlap = 1 / (len(a.folds) - 1) if of_folds else a.splits.get("overlap", 0.0)
        return paired_t(fold_differences(a, b), overlap)
    if a.headline in a.scores:
        ours, theirs = (result.scores[a.headline] for result in (a, b))
        differences = ours[~np.isnan(ours)] - theirs[~np.isnan(theirs)]
        error, people = _clustered_error(differences, _people(a.scores, ~np.isnan(ours)))
        return _t_test(float(differences.mean()), error, people)
    enrolled = a.scores.get("rank", np.ones(len(a.scores["fold"]))) > 0
    return paired_t(np.subtract(*(np.asarray(correct(result)) for result in (a, b)))[enrolled])
