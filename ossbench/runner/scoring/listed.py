"""Listed pairs."""

from typing import Any

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.measures.scores import PairScores
from ossbench.protocols.shapes import Pairs
from ossbench.runner.scoring.embedded import EmbeddedItems, fused_pairs
from ossbench.runner.scoring.scorer import Advance, Outputs, Scorer

LONG_LIST = 100_000


class ListScorer(Scorer[Pairs]):
    """A short list's scores take less room than its items, so each system gives them at once."""

    def output(self, items: EmbeddedItems) -> Any:
        return items.pair_outputs(self.test.pairs)

    def _fused(self, outputs: Outputs, classifier: Any, advance: Advance) -> Floats:
        return fused_pairs(self.run, classifier, outputs, self.names[self.test.pairs])

    def scores(self, outputs: Outputs, classifier: Any, advance: Advance) -> PairScores:
        test, scores = self.test, self._fused(outputs, classifier, advance)
        return PairScores(names=self.names, pairs=test.pairs, same=test.same, scores=scores)


class LongListScorer(ListScorer):
    @property
    def streamed(self) -> int:
        return len(self.test.pairs)

    def output(self, items: EmbeddedItems) -> Any:
        return items

    def _fused(self, outputs: Outputs, classifier: Any, advance: Advance) -> Floats:
        scores, names = np.empty(self.streamed), self.names

        def score(start: int) -> None:
            pairs = self.test.pairs[start : start + LONG_LIST]
            each = [[system.pair_outputs(pairs) for system in systems] for systems in outputs]
            scores[start : start + LONG_LIST] = fused_pairs(
                self.run, classifier, each, names[pairs]
            )
            advance(len(pairs))

        self.run.threads.map(score, range(0, len(scores), LONG_LIST))
        return scores
