"""All pairs of a test's items, in blocks. Memory grows with the matched pairs alone."""

import threading
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.measures.rates import Tally
from ossbench.measures.scores import HIGHEST_KEPT, AllPairScores
from ossbench.protocols.indices import own_classes
from ossbench.protocols.shapes import AllPairs
from ossbench.runner.scoring.embedded import block_side, fused_block
from ossbench.runner.scoring.scorer import Advance, Outputs, Scorer

_SIDE_FOR_MATCHED = 256

Block = tuple[Ints, Ints]  # Places among the test's items.
ScoreBlock = Callable[[Ints, Ints], Floats]


class _Scored(NamedTuple):
    pairs: Ints
    scores: Floats

    @classmethod
    def of(cls, block: Block, S: Floats, chosen: Bools, most: int | None = None) -> "_Scored":
        at = np.flatnonzero(chosen)
        if most:
            at = at[np.argsort(-S.ravel()[at], kind="stable")[:most]]
        i, j = np.divmod(at, S.shape[1])
        return cls(np.column_stack([block[0][i], block[1][j]]), S[i, j].astype(np.float64))

    @classmethod
    def joined(cls, pieces: "list[_Scored]") -> "_Scored":
        return cls(*map(np.concatenate, zip(*pieces, strict=True)))

    def take(self, at: Ints) -> "_Scored":
        return _Scored(self.pairs[at], self.scores[at])


class _Blocks:
    """With the items sorted by person, only blocks near the diagonal hold matched pairs."""

    def __init__(self, y: Ints) -> None:
        self._y = own_classes(y)
        self._order = np.argsort(self._y, kind="stable")

    def cut(self, side: int) -> list[Block]:
        pieces = np.array_split(self._order, -(-len(self._order) // side))
        return list(combinations_with_replacement(pieces, 2))

    def has_matched(self, block: Block) -> bool:
        return bool(self._y[block[0][-1]] >= self._y[block[1][0]])

    def where(self, block: Block, compare: np.ufunc) -> Bools:
        """Each unordered pair whose people `compare`."""
        chosen: Bools = compare(self._y[block[0], None], self._y[block[1]])
        return np.triu(chosen, 1) if block[0] is block[1] else chosen


class AllPairsScorer(Scorer[AllPairs]):
    @property
    def streamed(self) -> int:
        return len(self.items) * (len(self.items) - 1) // 2

    def scores(self, outputs: Outputs, classifier: Any, advance: Advance) -> AllPairScores:
        def score(left: Ints, right: Ints) -> Floats:
            return fused_block(classifier, outputs, self.items[left], self.items[right])

        blocks, side = _Blocks(self.test.y), block_side(outputs, self.items[:1])
        matched = self._matched(blocks, min(side, _SIDE_FOR_MATCHED), score)
        advance(len(matched.scores))
        rest = _Mismatched(np.unique(matched.scores), blocks, score, advance)
        summing = [m for m in self.measures if hasattr(m, "summarize")]
        summaries = self.run.threads.map(partial(rest.add, summing), blocks.cut(side))
        kept = _Scored.joined([matched, rest.highest])
        return AllPairScores(
            names=self.names[self.items],
            pairs=kept.pairs,
            scores=kept.scores,
            same=np.arange(len(kept.scores)) < len(matched.scores),
            counts=rest.tally.counts(),
            sums=[
                (m, np.sum([own[i] for own in summaries if own], 0)) for i, m in enumerate(summing)
            ],
        )

    def _matched(self, blocks: _Blocks, side: int, score: ScoreBlock) -> _Scored:
        def matched(block: Block) -> _Scored:
            return _Scored.of(block, score(*block), blocks.where(block, np.equal))

        near = list(filter(blocks.has_matched, blocks.cut(side)))
        found = _Scored.joined(self.run.threads.map(matched, near))
        return found.take(np.lexsort(found.pairs.T[::-1]))  # The same order for any `side`.


class _Mismatched:
    """Reduces blocks, in whatever order threads bring them, to counts and the highest pairs."""

    def __init__(
        self, thresholds: Floats, blocks: _Blocks, score: ScoreBlock, advance: Advance
    ) -> None:
        self.tally, self.highest = Tally(thresholds), _Scored(np.empty((0, 2), int), np.empty(0))
        self._blocks, self._score, self._advance = blocks, score, advance
        self._lock = threading.Lock()

    def add(self, summing: list[Any], block: Block) -> list[Array]:
        """Returns each measure's summary of the block."""
        S, blocks = self._score(*block), self._blocks
        wanted = blocks.where(block, np.not_equal) if blocks.has_matched(block) else None
        ordered = S.flatten() if wanted is None else S[wanted]
        if not len(ordered):
            return []
        ordered.sort()
        self.tally.add(ordered)
        high = ordered[-HIGHEST_KEPT:][0] <= S
        own = _Scored.of(block, S, high if wanted is None else high & wanted, HIGHEST_KEPT)
        with self._lock:
            both = _Scored.joined([self.highest, own])
            self.highest = both.take(np.lexsort((*both.pairs.T, -both.scores))[:HIGHEST_KEPT])
        self._advance(len(ordered))
        return [measure.summarize(ordered) for measure in summing]
