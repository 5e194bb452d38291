"""What a stored run can tell a paired test about one of its figures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats
from ossbench.measures import redrawn
from ossbench.measures.result import Result
from ossbench.measures.scores import Columns
from ossbench.measures.variances import Variance, codes_of, over_people, over_splits, owners

_FEWEST_PEOPLE = 5  # With fewer, each pair or probe counts as its own.
_RATE = "tar_at_far_"


class Evidence(NamedTuple):
    """Runs on the same items have `parts` that correspond: splits, items, or redrawn people.

    `variance` takes the difference of two runs' parts, and gives that of their values' difference.
    """

    value: float
    parts: Floats
    variance: Callable[[Floats], Variance]


def fold_values(result: Result, figure: str) -> Floats | None:
    if len(result.folds) < 2 or not all(figure in fold for fold in result.folds):
        return None
    return np.array([fold[figure] for fold in result.folds])


def has_every_row(result: Result) -> bool:
    """A large test keeps only its matched pairs and the highest mismatched ones."""
    return "same" not in result.scores or _mismatched(result) == np.sum(result.scores["same"] == 0)


def _mismatched(result: Result) -> int:
    return int(result.splits.get("mismatched") or np.sum(result.scores["same"] == 0))


def evidence_of(result: Result, figure: str) -> Evidence | None:
    """None if the run has the figure neither for each split nor from its table of scores."""
    if len(result.folds) > 1:
        if (values := fold_values(result, figure)) is None:
            return None
        of_folds = result.splits["relation"] == "folds"
        overlap = 1 / (len(values) - 1) if of_folds else result.splits.get("overlap", 0.0)
        variance = partial(over_splits, test_over_training=overlap)
        return Evidence(float(values.mean()), values, variance)
    if figure not in result.metrics:
        return None
    people, value = _people(result.scores), result.metrics[figure]
    if (people == people[0, 0]).all():
        return None
    if "same" in result.scores and (figure == "eer" or figure.startswith(_RATE)):
        rate = None if figure == "eer" else float(figure.removeprefix(_RATE))
        parts = redrawn.figures(result.scores, people, _mismatched(result), rate, value)
        if parts is not None:
            count = len(np.unique(people[result.scores["same"] == 1]))
            return Evidence(value, parts, partial(redrawn.variance, people=count))
    if (shares := _shares(result, figure)) is None:
        return None
    counted = ~np.isnan(shares)
    return Evidence(value, shares[counted], partial(over_people, people=people[counted]))


def _people(table: Columns) -> Array:
    people = owners(table)
    mated = table["same"] == 1 if "same" in table else table["rank"] > 0
    if len(np.unique(people[mated])) >= _FEWEST_PEOPLE:
        return people
    own = sum(codes_of(table[column]) for column in ("left", "right", "probe") if column in table)
    return np.column_stack([own, own])


def _share(values: Array, among: Bools) -> Floats:
    """Each row's share in the error of the mean of `values`; NaN for rows that have none."""
    return np.where(among, (values - values[among].mean()) / among.sum(), np.nan)


def _shares(result: Result, figure: str) -> Floats | None:
    table = result.scores
    if "rank" in table and figure in ("accuracy", "rank_1"):
        return _share(table["rank"] == 1, table["rank"] > 0)
    if "same" in table and (shares := _shares_of_pairs(result, figure)) is not None:
        return shares
    return _share(table[figure], ~np.isnan(table[figure])) if figure in table else None


def _shares_of_pairs(result: Result, figure: str) -> Floats | None:
    table = result.scores
    score, same = table["score"], table["same"] == 1
    if figure.startswith(_RATE):  # More mismatched pairs pass than were kept, so it hardly moves.
        highest = np.append(np.inf, np.sort(score[same])[::-1])
        return _share(score >= highest[round(result.metrics[figure] * same.sum())], same)
    if not has_every_row(result):
        return None
    if figure == "auc":  # DeLong's: the share of the other kind that each pair beats.
        beaten, beating = _below(score, score[~same]), 1 - _below(score, score[same])
        return np.where(same, _share(beaten, same), _share(beating, ~same))
    if "decision" not in table:
        return None
    wrong = table["decision"] != same
    rejects, accepts = _share(wrong, same), _share(wrong, ~same)
    return {
        "accuracy": _share(~wrong, np.ones_like(same)),
        "balanced_accuracy": -np.where(same, rejects, accepts) / 2,
        "false_accept_rate": accepts,
        "false_reject_rate": rejects,
    }.get(figure)


def _below(scores: Floats, others: Floats) -> Floats:
    """The share of `others` below each score. A tie counts half."""
    ordered = np.sort(others)
    twice = np.searchsorted(ordered, scores, "left") + np.searchsorted(ordered, scores, "right")
    return np.asarray(twice / (2 * len(others)))
