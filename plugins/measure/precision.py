from collections.abc import Sequence

import numpy as np

from ossbench import Curve, Floats, Ints, SearchScores, note

_FIGURES = ("map", "map_at_r", "r_precision", "rank_1")
_RECALLS = np.linspace(0.02, 1, 50)


def _precisions(ranks: Ints) -> Floats:
    return np.asarray(np.arange(1, len(ranks) + 1) / ranks)


def _of_query(ranks: Ints) -> tuple[float, ...]:
    if not (relevant := len(ranks)):
        return (np.nan,) * len(_FIGURES)
    precisions, in_top = _precisions(ranks), ranks <= relevant
    return precisions.mean(), precisions[in_top].sum() / relevant, in_top.mean(), ranks[0] == 1


class Precision:
    """Mean average precision, MAP@R, R-precision and rank 1, over the queries that have a mate."""

    accepts = (SearchScores,)
    bounds = (0, 1)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        means = np.nanmean([_of_query(ranks) for ranks in scores.hits], axis=0)
        return dict(zip(_FIGURES, means.tolist(), strict=True))

    def by_item(self, scores: SearchScores, figure: str) -> Floats:
        return np.array([_of_query(ranks)[_FIGURES.index(figure)] for ranks in scores.hits], float)

    def pooled(self, splits: Sequence[SearchScores]) -> dict[str, float]:
        if alone := sum(int(np.sum(scores.rank == 0)) for scores in splits):
            note(f"{alone:,} queries have no relevant item, and are left out.")
        asked = [(len(h), scores.candidates) for scores in splits for h in scores.hits if len(h)]
        guess = float(np.mean([relevant / candidates for relevant, candidates in asked]))
        first = np.mean([rank == 1 for scores in splits for rank in scores.rank if rank])
        if first - guess <= 2 * np.sqrt(guess * max(1 - guess, 0) / len(asked)):
            note(f"Rank 1 cannot be told from chance: a guess scores {guess:.4f}.")
        return {}

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        hits = [ranks for scores in splits for ranks in scores.hits if len(ranks)]
        at = [_precisions(h)[np.ceil(_RECALLS * len(h) - 1e-9).astype(int) - 1] for h in hits]
        title, y = "Precision at each recall, mean of queries", np.mean(at, axis=0)
        return {
            "precision": Curve(title=title, x_label="recall", y_label="precision", x=_RECALLS, y=y)
        }
