"""Probes against a gallery, with the scores that pairs get."""

from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.measures.scores import SearchScores
from ossbench.protocols.indices import members
from ossbench.protocols.shapes import Search
from ossbench.runner.scoring.embedded import block_side, fused_block
from ossbench.runner.scoring.scorer import Advance, Outputs, Scorer

_SCORES_AT_ONCE = 2**23


def _mates_ranks(scores: Floats, mates: Ints) -> Ints:
    """A tie goes against the mate. Comparisons that are left out score −∞."""
    own = np.sort(scores[mates])[::-1]
    own = own[own > -np.inf]
    if not len(own):
        return np.empty(0, np.int64)
    others = np.delete(scores, mates)
    ahead = np.sort(others[others >= own[-1]])
    return len(ahead) - np.searchsorted(ahead, own) + np.arange(1, len(own) + 1)


class SearchScorer(Scorer[Search]):
    """In a search by class, a class scores as its best item."""

    @property
    def streamed(self) -> int:
        return len(self.test.probes) * len(self.test.gallery)

    def labels(self, items: Ints) -> Array:
        if self.test.templates is not None:
            return self.names[items]
        dataset = self.run.dataset
        labels = [dataset.labels[row] for row in items.tolist()]
        if dataset.y.min() < 0:  # Numbered classes could not share a column with "".
            labels = ["" if label is None else str(label) for label in labels]
        return np.array(labels, object)

    def scores(self, outputs: Outputs, classifier: Any, advance: Advance) -> SearchScores:
        test, side = self.test, block_side(outputs, self.test.gallery[:1])
        pieces = np.array_split(test.gallery, -(-len(test.gallery) // side))
        size = max(min(side, _SCORES_AT_ONCE // len(test.gallery)), 1)
        chunks = [slice(start, start + size) for start in range(0, len(test.probes), size)]
        classes = members(test.gallery_y)

        def score(at: slice) -> Floats:
            blocks = [fused_block(classifier, outputs, own, test.probes[at]) for own in pieces]
            S = np.ascontiguousarray(np.vstack(blocks).T)
            advance(S.size)
            return S

        def best_of_each_class(at: slice) -> Floats:
            S = score(at)
            return np.column_stack([S[:, own].max(axis=1) for own in classes])

        if test.by_class:
            return self.of_classes(np.vstack(self.run.threads.map(best_of_each_class, chunks)))
        mates = {int(test.gallery_y[own[0]]): own for own in classes}
        ranked = self.run.threads.map(lambda at: self._ranked(score(at), at, mates), chunks)
        first, best, hits = zip(*ranked, strict=True)
        return SearchScores(
            probes=self.names[test.probes],
            labels=self.labels(test.probes),
            predicted=self.labels(test.gallery[np.concatenate(first)]),
            best=np.concatenate(best, dtype=np.float64),
            hits=[ranks for chunk in hits for ranks in chunk],
            candidates=len(test.gallery),
            by_class=False,
            gallery=self.names[test.gallery],
        )

    def _ranked(self, S: Floats, at: slice, mates: dict[int, Ints]) -> tuple[Ints, Floats, Any]:
        test, nobody = self.test, np.empty(0, np.int64)
        S[test.probes[at, None] == test.gallery] = -np.inf
        if test.probe_group is not None and test.gallery_group is not None:
            S[test.probe_group[at, None] == test.gallery_group] = -np.inf
        each = zip(S, test.probe_y[at].tolist(), strict=True)
        hits = [_mates_ranks(scores, mates.get(y, nobody)) for scores, y in each]
        return S.argmax(axis=1), S.max(axis=1), hits

    def of_classes(self, S: Floats) -> SearchScores:
        """From one column for each class, in the order of `gallery_y`. The first wins a tie."""
        test = self.test
        classes, first_items = np.unique(test.gallery_y, return_index=True)
        ranked = classes[np.argsort(-S, axis=1, kind="stable")]
        return SearchScores(
            probes=self.names[test.probes],
            labels=self.labels(test.probes),
            predicted=self.labels(test.gallery[first_items[S.argmax(axis=1)]]),
            best=S.max(axis=1).astype(np.float64),
            hits=[np.flatnonzero(row) + 1 for row in ranked == test.probe_y[:, None]],
            candidates=len(classes),
            by_class=True,
        )
