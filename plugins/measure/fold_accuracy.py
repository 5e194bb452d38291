from collections.abc import Sequence

import numpy as np

from ossbench import PairScores, UserError
from ossbench_plugins.classifier.threshold import Threshold


class FoldAccuracy:
    """Each fold's accuracy at the other folds' best threshold, for scores with no decisions."""

    accepts = (PairScores,)
    bounds = (0, 1)

    def figures(self, scores: PairScores) -> dict[str, float]:
        return {}

    def each(self, splits: Sequence[PairScores]) -> list[dict[str, float]]:
        if len(splits) < 2:
            raise UserError("fold_accuracy takes its threshold from other folds, so needs two.")
        found = []
        for tested in splits:
            others = [scores for scores in splits if scores is not tested]
            S, same = (
                np.concatenate(own)
                for own in zip(*((s.scores, s.same) for s in others), strict=True)
            )
            accepted = Threshold().fit(S, same).decision_function(tested.scores) > 0
            found.append({"accuracy": float(np.mean(accepted == tested.same))})
        return found
