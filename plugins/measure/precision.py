"""Measures of retrieval: how early a query's relevant items come."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ossbench import Array, Curve, Floats, Ints, SearchScores, WarningNote

_RECALLS = np.linspace(0.02, 1, 50)


def _precisions(ranks: Ints) -> Floats:
    """Return the precision at each hit."""
    return np.asarray(np.arange(1, len(ranks) + 1) / ranks)


class _Hits(NamedTuple):
    """Every hit of every query: its `rank`, and its `number` among the query's `R` hits."""

    rank: Ints
    number: Ints
    R: Ints

    @property
    def precision(self) -> Floats:
        return self.number / self.rank

    @property
    def precision_before(self) -> Floats:
        return np.where(self.rank > 1, (self.number - 1) / np.maximum(self.rank - 1, 1), 1)


# Each gives what a hit adds to its query's value.
_OF_HIT: dict[str, Callable[[_Hits], Array]] = {
    "map": lambda hits: hits.precision / hits.R,
    # Market-1501's code takes the mean of the precision before and at each hit.
    "map_trapezoid": lambda hits: (hits.precision_before + hits.precision) / 2 / hits.R,
    "map_at_r": lambda hits: hits.precision * (hits.rank <= hits.R) / hits.R,
    "r_precision": lambda hits: (hits.rank <= hits.R) / hits.R,
    "rank_1": lambda hits: hits.rank == 1,
    "minp": lambda hits: hits.precision * (hits.number == hits.R),
    "mrr": lambda hits: hits.precision * (hits.number == 1),
}


class Precision:
    """Mean average precision and other measures of retrieval, over the queries that have a mate.

    A query's average precision (`map`) is the mean of the precision at each of its R hits.
    `r_precision` is the share of hits in the top R, and `map_at_r` is the sum of the precision at
    those hits, over R. `rank_1` is the share of queries whose first answer is a hit.
    `map_trapezoid` integrates the precision by trapezoids, and is never above `map`. `minp`
    is R over the rank of the last hit, and `mrr` is 1 over the rank of the first.
    """

    accepts = (SearchScores,)
    bounds = (0, 1)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        """Return the means over one split's queries."""
        return {name: float(np.nanmean(self.by_item(scores, name))) for name in _OF_HIT}

    def by_item(self, scores: SearchScores, name: str) -> Floats:
        """Return each query's value, or NaN if it has no relevant item."""
        counts = np.array([len(ranks) for ranks in scores.hits])
        query = np.repeat(np.arange(len(counts)), counts)
        number = np.arange(len(query)) - (np.cumsum(counts) - counts)[query] + 1
        hits = _Hits(np.concatenate(scores.hits), number, counts[query])
        return np.where(counts > 0, np.bincount(query, _OF_HIT[name](hits), len(counts)), np.nan)

    def caveats(self, splits: Sequence[SearchScores], values: Mapping[str, float]) -> Iterator[str]:
        """Count the queries that are left out, and point out a rank 1 that a guess would reach."""
        rank = np.concatenate([scores.rank for scores in splits])
        if without_mate := int(np.sum(rank == 0)):
            yield f"{without_mate:,} queries have no relevant item, and are left out."
        guesses = [
            len(ranks) / scores.candidates
            for scores in splits
            for ranks in scores.hits
            if len(ranks)
        ]
        guess = float(np.mean(guesses))
        error = np.sqrt(guess * max(1 - guess, 0) / len(guesses))
        if np.mean(rank[rank > 0] == 1) - guess <= 2 * error:
            yield WarningNote(
                f"Rank 1 is not significantly better than chance: a guess scores {guess:.4f}."
            )

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        """Return the queries' mean precision at each recall."""
        hits = [ranks for scores in splits for ranks in scores.hits if len(ranks)]
        at_recalls = [
            _precisions(ranks)[np.ceil(_RECALLS * len(ranks) - 1e-9).astype(int) - 1]
            for ranks in hits
        ]
        curve = Curve(
            title="Precision at each recall, mean of queries",
            x_label="recall",
            y_label="precision",
            x=_RECALLS,
            y=np.mean(at_recalls, axis=0),
        )
        return {"precision": curve}
