from collections.abc import Sequence

import numpy as np

from ossbench import SearchScores


class AccuracyInterval:
    """Half the width of the accuracy's 95% interval, as few-shot papers give it: 1.96 errors."""

    accepts = (SearchScores,)
    lower_is_better = ("accuracy_ci95",)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        return {}

    def pooled(self, splits: Sequence[SearchScores]) -> dict[str, float]:
        if len(splits) < 2:
            return {}
        accuracies = [np.mean(scores.rank[scores.rank > 0] == 1) for scores in splits]
        return {"accuracy_ci95": float(1.96 * np.std(accuracies, ddof=1) / len(splits) ** 0.5)}
