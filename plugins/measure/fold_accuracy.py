"""Accuracy for scores that come without decisions."""

from collections.abc import Sequence

import numpy as np

from ossbench import PairScores, UserError
from ossbench_plugins.classifier.threshold import Threshold


class FoldAccuracy:
    """Each fold's accuracy at the other folds' best threshold, for scores with no decisions.

    The value is called `accuracy`. It needs at least two folds.
    """

    accepts = (PairScores,)
    bounds = (0, 1)

    def suits_score_file(self, splits: Sequence[PairScores]) -> bool:
        """Apply to a file with folds, unless the user gave a threshold."""
        return len(splits) > 1 and not splits[0].decided

    def figures(self, scores: PairScores) -> dict[str, float]:
        """Return no values, since one fold alone has no threshold."""
        return {}

    def per_split(self, splits: Sequence[PairScores]) -> list[dict[str, float]]:
        """Return each fold's accuracy."""
        if len(splits) < 2:
            raise UserError("fold_accuracy takes its threshold from other folds, so needs two.")
        values = []
        for tested in splits:
            others = [split for split in splits if split is not tested]
            scores = np.concatenate([split.scores[~split.failed] for split in others])
            same = np.concatenate([split.same[~split.failed] for split in others])
            accepted = np.zeros(len(tested.same), bool)
            if len(scores):
                accepted = Threshold().fit(scores, same).decision_function(tested.scores) > 0
            values.append({"accuracy": float(np.mean(accepted == tested.same))})
        return values
