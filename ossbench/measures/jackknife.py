"""The jackknife for a value that must be measured again, with one part left out at a time.

A part is a group of people within a single split, or a group of folds.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.measures.scores import PairScores, Scores, SearchScores
from ossbench.measures.variance import Variance, couple_keys, variance_over_people

Values = Mapping[str, float]
Remeasure = Callable[[Any], Values]

_PARTS = 20
_COSTLY_PARTS = 10  # For folds and for long lists.


class Estimate(NamedTuple):
    """The variance of a value, and its bias where that was estimated."""

    variance: Variance
    bias: float = 0.0


def _estimates(
    values: Values, replicates: Iterable[Values], of_couples: Mapping[str, Estimate]
) -> dict[str, Estimate]:
    """Leave out a value that some replicate lacks."""
    replicates = list(replicates)
    parts = len(replicates)
    found = {}
    for name, value in values.items():
        if parts < 2 or not all(name in replicate for replicate in replicates):
            continue
        without = np.array([replicate[name] for replicate in replicates])
        variance = variance_over_people(
            influence=(without.mean() - without) * (1 - 1 / parts),
            couple_variance=of_couples[name].variance.value if name in of_couples else 0.0,
            shares=[np.full(parts, 1 / parts)],
        )
        found[name] = Estimate(variance, float((without.mean() - value) * (parts - 1)))
    return found


def over_folds(
    values: Values, remeasure: Remeasure, splits: Sequence[Scores], folds: Sequence[int]
) -> dict[str, Estimate]:
    """Estimate values of all folds together. `remeasure` takes a list of splits."""
    part = np.unique(folds, return_inverse=True)[1] % _COSTLY_PARTS
    remainders = (
        list(compress(splits, part != absent)) for absent in np.unique(part)
    )
    return _estimates(values, map(remeasure, remainders), {})


def _subset(scores: PairScores | SearchScores, kept: Bools) -> PairScores | SearchScores:
    if isinstance(scores, PairScores):
        # Pairs without names are all alike, so a view of them saves memory.
        pairs = scores.pairs[kept] if scores.named else scores.pairs[: kept.sum()]
        return replace(scores, pairs=pairs, scores=scores.scores[kept], same=scores.same[kept])
    return replace(
        scores,
        probes=scores.probes[kept],
        labels=scores.labels[kept],
        predicted=scores.predicted[kept],
        best=scores.best[kept],
        hits=[scores.hits[row] for row in np.flatnonzero(kept)],
        class_scores=None if scores.class_scores is None else scores.class_scores[kept],
    )


def _remainders(
    scores: PairScores | SearchScores, item_parts: Ints, parts: int
) -> Iterator[PairScores | SearchScores]:
    """Yield the scores without each part. A row of `item_parts` has the parts of one item."""
    for absent in range(parts):
        kept = (item_parts[:, 0] != absent) & (item_parts[:, -1] != absent)
        same = scores.same[kept]
        measurable = same.any() and (isinstance(scores, SearchScores) or not same.all())
        if measurable and not kept.all():
            yield _subset(scores, kept)


def _dealt(count: int, parts: int, rng: np.random.Generator) -> Ints:
    """Deal `count` things into parts of equal size, at random."""
    return rng.permutation(np.resize(np.arange(parts, dtype=np.int8), count))


def over_people(
    values: Values,
    remeasure: Remeasure,
    scores: PairScores | SearchScores,
    seed: int,
    costly: bool,
) -> dict[str, Estimate]:
    """Estimate a single split's values. Where people are too few, the parts are of items.

    If measuring is `costly`, the parts are fewer, and the couples' variance stays counted twice.
    """
    rng = np.random.default_rng([seed, 5])
    parts = _COSTLY_PARTS if costly else _PARTS

    def estimates(item_parts: Ints, of_couples: Mapping[str, Estimate]) -> dict[str, Estimate]:
        replicates = map(remeasure, _remainders(scores, item_parts, parts))
        return _estimates(values, replicates, of_couples)

    if not scores.by_people:
        return estimates(_dealt(len(scores.same), parts, rng)[:, None], {})
    people = scores.person.max() + 1
    part_of_person = _dealt(people, parts, rng)
    if isinstance(scores, SearchScores):
        return estimates(part_of_person[scores.person][:, None], {})
    of_couples = {}
    if not costly:
        couples, couple = np.unique(couple_keys(scores.item_people(), people), return_inverse=True)
        part_of_pair = np.where(scores.same, -1, _dealt(len(couples), parts, rng)[couple])
        of_couples = estimates(part_of_pair[:, None], {})
    return estimates(part_of_person[scores.person][scores.pairs], of_couples)
