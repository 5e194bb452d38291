"""Paired tests of the difference between two methods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from ossbench.contract.arrays import Floats
from ossbench.measures.result import Result


class Difference(NamedTuple):
    """A mean difference, its 95% interval, and the two-sided p-value."""

    mean: float
    low: float
    high: float
    p: float


def paired_t(differences: Floats, test_over_training: float = 0.0) -> Difference:
    """With the ratio of test to training size, the variance has Nadeau and Bengio's correction."""
    count, mean = len(differences), float(np.mean(differences))
    error = float(np.sqrt(np.var(differences, ddof=1) * (1 / count + test_over_training)))
    if error < 1e-15:
        return Difference(mean, mean, mean, float(abs(mean) < 1e-15))
    margin = error * float(stats.t.ppf(0.975, count - 1))
    return Difference(
        mean, mean - margin, mean + margin, 2 * stats.t.sf(abs(mean) / error, count - 1)
    )


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values)
    scaled = np.array(p_values)[order] * np.arange(len(order), 0, -1)
    return [float(p) for p in np.minimum(np.maximum.accumulate(scaled), 1)[np.argsort(order)]]


def comparable(a: Result, b: Result) -> bool:
    return bool(a.splits["fingerprint"] == b.splits["fingerprint"])


def correct(result: Result) -> Floats:
    """1 for each pair or probe that the run got right."""
    scores = result.scores
    right = scores["decision"] == scores["same"] if result.task == "pairs" else scores["rank"] == 1
    return np.asarray(right, float)


def fold_differences(a: Result, b: Result) -> Floats:
    return np.array([x["accuracy"] - y["accuracy"] for x, y in zip(a.folds, b.folds, strict=True)])


def paired_test(a: Result, b: Result) -> Difference:
    """The accuracy of `a` less that of `b`, which must have been tested on the same splits."""
    if len(a.folds) == 1:
        enrolled = a.scores.get("rank", np.ones(len(a.scores["fold"]))) > 0
        return paired_t((correct(a) - correct(b))[enrolled])
    # Folds share most of their training data; repeats of identification are drawn independently.
    return paired_t(fold_differences(a, b), 1 / (len(a.folds) - 1) if a.task == "pairs" else 0.0)
