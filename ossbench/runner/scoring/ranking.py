"""Ranks the candidates of a search, strip by strip of its probes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.measures.item_scores import LISTED_ANSWERS, LISTED_QUERIES
from ossbench.measures.ranking import leading_candidates, mate_ranks, top_candidate
from ossbench.protocols.indices import members
from ossbench.protocols.shapes import Search


class Ranked(NamedTuple):
    """For some probes: the item ranked `first`, the `best` score, and the `ranks` of the mates.

    For the few that are `listed`, it has the probe, its first answers, and which are right.
    """

    first: Ints
    best: Floats
    ranks: list[Ints]
    listed: list[tuple[int, Ints, Bools]]


class Ranker:
    """Ranks a search's candidates, which are the gallery's items or, by class, its classes."""

    def __init__(self, test: Search) -> None:
        self._test = test
        self._classes = members(test.gallery_y)
        firsts = np.array([indices[0] for indices in self._classes])
        self.candidates = test.gallery[firsts] if test.by_class else test.gallery
        mates = np.arange(len(firsts))[:, None] if test.by_class else self._classes
        self._mates = dict(zip(test.gallery_y[firsts].tolist(), mates, strict=True))
        # The same queries for every method, so that their lists can be compared.
        mated = np.flatnonzero(np.isin(test.probe_y, test.gallery_y) & (test.probe_y >= 0))
        drawn = np.random.default_rng(0).permutation(mated)[:LISTED_QUERIES]
        self._listed = set() if test.by_class else set(drawn.tolist())

    def candidate_scores(self, strip: slice, S: Floats) -> Floats:
        """Let a class score as its best item, or give −∞ to the comparisons that are left out."""
        test = self._test
        if test.by_class:
            return best_of_classes(S, self._classes)
        S[test.left_out(strip)] = -np.inf
        return S

    def rank(self, strip: slice, S: Floats) -> Ranked:
        """Rank the candidates for a strip of the probes, from one row of scores a probe."""
        no_mates = np.empty(0, np.int64)
        first = []
        ranks = []
        listed = []
        labels = self._test.probe_y[strip].tolist()
        for probe, (scores, label) in enumerate(zip(S, labels, strict=True), strip.start):
            mates = self._mates.get(label, no_mates)
            mates = mates[scores[mates] > -np.inf]
            ranks.append(mate_ranks(scores, mates))
            first.append(top_candidate(scores, mates, ranks[-1]))
            if probe in self._listed and len(mates):
                answers = leading_candidates(scores, mates, LISTED_ANSWERS)
                item = int(self._test.probes[probe])
                listed.append((item, self.candidates[answers], np.isin(answers, mates)))
        return Ranked(self.candidates[first], S.max(axis=1), ranks, listed)


def best_of_classes(S: Floats, classes: Sequence[Ints]) -> Floats:
    """Return each row's highest score among the columns of each class."""
    starts = np.cumsum([0, *map(len, classes[:-1])])
    return np.asarray(np.maximum.reduceat(S[:, np.concatenate(classes)], starts, axis=1))
