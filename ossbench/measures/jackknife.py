"""Intervals from a figure's values with one part of the data left out at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ossbench.measures.bootstrap import Estimate
from ossbench.measures.error_rates import quantile
from ossbench.measures.scores import PairScores, Scores

_MOST_PARTS = 10


def without_folds(splits: Sequence[Scores], folds: Sequence[int]) -> Iterator[list[Scores]]:
    part = np.unique(folds, return_inverse=True)[1] % _MOST_PARTS
    for absent in range(part.max() + 1):
        yield [scores for scores, own in zip(splits, part, strict=True) if own != absent]


def without_people(scores: PairScores, rng: np.random.Generator) -> Iterator[PairScores]:
    """Each lacks all pairs of a tenth of the people or, failing that, a tenth of the scores."""
    if scores.by_people:
        of_person = (rng.permutation(scores.person.max() + 1) % _MOST_PARTS).astype(np.int8)
        first, second = of_person[scores.person][scores.pairs].T
    else:
        first = second = rng.integers(_MOST_PARTS, size=len(scores.same), dtype=np.int8)
    for absent in range(_MOST_PARTS):
        kept = (first != absent) & (second != absent)
        if not kept.all() and 0 < (same := scores.same[kept]).sum() < len(same):
            pairs = scores.pairs[kept] if scores.named else scores.pairs[: len(same)]
            yield replace(scores, pairs=pairs, scores=scores.scores[kept], same=same)


def jackknife(
    figures: Mapping[str, float], without: Iterable[Mapping[str, float]]
) -> dict[str, Estimate]:
    parts, found = list(without), {}
    for name, value in figures.items():
        if len(parts) > 1 and all(name in part for part in parts):
            values, others = [part[name] for part in parts], len(parts) - 1
            error, bias = float(np.std(values)) * others**0.5, (np.mean(values) - value) * others
            margin = quantile(len(parts)) * error
            ends = (value - margin, value + margin)
            found[name] = Estimate(value, ends, error, margin, float(bias))
    return found
