"""Failures to acquire: comparisons that gave no score.

Whatever makes the scores gives such a comparison the score `FAILED`, and needs to do nothing else.
No threshold accepts that score and it ranks last, so every measure counts it as a rejection. This
module adds the share of failures to a result, and the values without them under other names.
"""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.measure import Measure
from ossbench.contract.notes import warn
from ossbench.measures.scores import AllPairScores, ClusterScores, Scores, SearchScores
from ossbench.measures.values import Values, apply_measures, is_spread, joined_values

_NAME = "failure_to_acquire"


def _counts(scores: Scores) -> tuple[int, int]:
    """Return how many pairs or probes failed, and how many there are."""
    if not isinstance(scores, AllPairScores):
        failed = scores.failed
        return int(np.count_nonzero(failed)), len(failed)
    count = int(scores.failed[scores.same].sum()) + scores.failed_mismatched
    return count, int(scores.same.sum()) + scores.mismatched.total


def has_failures(splits: Sequence[Scores]) -> bool:
    """Return whether any pair or probe of some splits has no score."""
    return any(_counts(scores)[0] for scores in splits)


class FailureRate:
    """The share of the pairs or probes that have no score, in one kind of test."""

    bounds = (0, 1)
    lower_is_better = (_NAME,)

    def __init__(self, kind: type) -> None:
        self.accepts = (kind,)

    def figures(self, scores: Scores) -> Values:
        """Return the share in one split."""
        failed, total = _counts(scores)
        return {_NAME: failed / total}

    def by_item(self, scores: Scores, name: str) -> Floats | None:
        """Return 1 for each failure, unless some pairs were not kept."""
        return None if isinstance(scores, AllPairScores) else scores.failed.astype(float)


def warn_of_failures(splits: Sequence[Scores]) -> None:
    """Count the failures of the first split's kind of test, and say what they do to the values."""
    counts = [_counts(scores) for scores in splits if scores.task == splits[0].task]
    failed, total = map(sum, zip(*counts, strict=True))
    if isinstance(splits[0], SearchScores):
        items, outcome = "probes", "rank last"
    elif isinstance(splits[0], ClusterScores):
        items, outcome = "items", "each make a cluster of their own"
    else:
        items, outcome = "comparisons", "count as rejected"
    warn(
        f"{failed:,} of {total:,} {items} ({failed / total:.2%}) have no score, and {outcome}. "
        "The values whose names end in _acquired leave them out, and so may be optimistic."
    )


def acquired_values(splits: Sequence[Scores], measures: Sequence[Measure]) -> Values:
    """Return the values without the failures, for each kind of test that has enough left."""
    acquired = [scores.acquired() for scores in splits]
    emptied = {scores.task for scores, left in zip(splits, acquired, strict=True) if left is None}
    usable = [left for left in acquired if left is not None and left.task not in emptied]
    values = joined_values(apply_measures(usable, range(len(usable)), measures))
    return {f"{name}_acquired": value for name, value in values.items() if not is_spread(name)}
