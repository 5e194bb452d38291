"""The jackknife, for data that is too costly to bootstrap: several splits, or a very long list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import TypeVar

import numpy as np

from ossbench.measures.estimate import Estimate, Remeasure
from ossbench.measures.scores import ClusterScores, PairScores, Scores, SearchScores
from ossbench.measures.variance import variance_over_splits

_PARTS = 10
Itemized = TypeVar("Itemized", SearchScores, ClusterScores)


def without_folds(splits: Sequence[Scores], folds: Sequence[int]) -> Iterator[list[Scores]]:
    """Yield the splits without each fold, or without each tenth of many folds."""
    part = np.unique(folds, return_inverse=True)[1] % _PARTS
    for absent in np.unique(part):
        yield list(compress(splits, part != absent))


def without_people(scores: PairScores, rng: np.random.Generator) -> Iterator[PairScores]:
    """Yield the list without each tenth of its people or, if they are too few, of its scores."""
    if scores.by_people:
        part_of_person = (rng.permutation(scores.person.max() + 1) % _PARTS).astype(np.int8)
        first, second = part_of_person[scores.person][scores.pairs].T
    else:
        first = second = rng.integers(_PARTS, size=len(scores.same), dtype=np.int8)
    for absent in range(_PARTS):
        kept = (first != absent) & (second != absent)
        if not kept.all() and scores.measurable(kept):
            yield scores.take(kept)


def without_probes(
    splits: Sequence[Itemized], rng: np.random.Generator
) -> Iterator[list[Itemized]]:
    """Yield searches or clusterings without the items of each tenth of their people."""
    labels = np.concatenate([scores.labels for scores in splits])
    distinct, person = np.unique(labels.astype(str), return_inverse=True)
    part = (rng.permutation(len(distinct)) % _PARTS)[person]
    by_split = np.split(part, np.cumsum([len(scores.labels) for scores in splits[:-1]]))
    for absent in np.unique(part):
        kept = zip(splits, (np.flatnonzero(parts != absent) for parts in by_split), strict=True)
        yield [scores.take(rows) for scores, rows in kept if scores.measurable(rows)]


def jackknife(
    values: Mapping[str, float], remeasure: Remeasure, remainders: Iterable[object]
) -> dict[str, Estimate]:
    """Estimate values from the data without each part. One that a remainder lacks is left out."""
    replicates = list(map(remeasure, remainders))
    found = {}
    for name, value in values.items():
        if len(replicates) > 1 and all(name in replicate for replicate in replicates):
            without = np.array([replicate[name] for replicate in replicates])
            pseudo_values = value + (len(without) - 1) * (value - without)
            bias = value - float(pseudo_values.mean())
            found[name] = Estimate(value, variance_over_splits(pseudo_values), bias)
    return found
