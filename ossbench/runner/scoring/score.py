"""Scores a test. This is the only module of the runner that branches on a test's shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.measure import Measure
from ossbench.contract.progress import Bar
from ossbench.datasets.base import Dataset
from ossbench.measures.ranking import mate_ranks, top_candidate
from ossbench.measures.scores import PairScores, Scores, SearchScores
from ossbench.protocols.indices import distinct, members
from ossbench.protocols.shapes import AllPairs, Pairs, Search, Templates, Test
from ossbench.runner.features.table import FeatureTable
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.scoring.all_pairs import score_all_pairs
from ossbench.runner.scoring.applied import (
    PAIRS_IN_A_CHUNK,
    AppliedMethod,
    EmbeddedItems,
    ListOutputs,
    SystemOutput,
    probe_strips,
)
from ossbench.runner.scoring.failures import without_failed_rows
from ossbench.runner.scoring.gallery import GalleryTest, fused_class_scores, gallery_output


@dataclass(frozen=True)
class ItemNames:
    """The names and labels under which scores report a dataset's items."""

    dataset: Dataset
    row_names: Array

    def names(self, test: Test) -> Array:
        """Return the name of every item that the test could number."""
        return self.row_names if test.templates is None else np.array(test.templates.names, object)

    def labels(self, test: Test, items: Ints) -> Array:
        """Return the class of each item. A template is known by its name."""
        if test.templates is not None:
            return self.names(test)[items]
        labels = [self.dataset.labels[row] for row in items.tolist()]
        if self.dataset.y.min() < 0:  # Numbered classes could not share a column with "".
            labels = ["" if label is None else str(label) for label in labels]
        return np.array(labels, object)


def apply_to_tests(
    system: FittedSystem, table: FeatureTable, tests: Sequence[Test], failed_rows: Bools
) -> list[SystemOutput]:
    """Return what each test needs of one system, so that the table of features can be freed."""

    @cache
    def embedded(templates: Templates | None) -> EmbeddedItems:
        if templates is not None:
            usable = without_failed_rows(templates, failed_rows)
            return EmbeddedItems.of_templates(system, table, usable)
        rows = distinct(*(test.items for test in tests if test.templates is None))
        return EmbeddedItems.of_rows(system, table, rows)

    outputs: list[SystemOutput] = []
    for test in tests:
        items = embedded(test.templates)
        if isinstance(test, GalleryTest):
            outputs.append(gallery_output(items, test))
        elif isinstance(test, Pairs) and not comparisons(test):
            outputs.append(ListOutputs(items.pair_outputs(test.pairs)))
        else:
            outputs.append(items)
    return outputs


def comparisons(test: Test) -> int:
    """Return the number of pairs that `score` computes and reports to the progress bar."""
    if isinstance(test, Pairs):
        return len(test.pairs) if len(test.pairs) > PAIRS_IN_A_CHUNK else 0
    if isinstance(test, AllPairs):
        return len(test.items) * (len(test.items) - 1) // 2
    return 0 if isinstance(test, GalleryTest) else len(test.probes) * len(test.gallery)


def score(
    method: AppliedMethod, test: Test, items: ItemNames, measures: Sequence[Measure], bar: Bar
) -> Scores:
    """Return the scores of one test, with its ground truth."""
    names = items.names(test)
    if isinstance(test, Pairs):
        scores = method.pair_scores(test.pairs, names, bar if comparisons(test) else None)
        return PairScores(names=names, pairs=test.pairs, same=test.same, scores=scores)
    if isinstance(test, AllPairs):
        return score_all_pairs(method, test, names, measures, bar)

    ranker = _Ranker(test)

    def ranked(strip: slice, S: Floats) -> _Ranked:
        bar.advance(S.size)
        return ranker.rank(strip, ranker.candidate_scores(strip, S))

    if isinstance(test, GalleryTest):
        class_scores = fused_class_scores(method, test, names)
        strips = probe_strips(len(test.probes), len(test.gallery))
        rankings = [ranker.rank(strip, class_scores(test.probes[strip])) for strip in strips]
    else:
        rankings = method.search(test.gallery, test.probes, ranked)
    return SearchScores(
        probes=names[test.probes],
        labels=items.labels(test, test.probes),
        predicted=items.labels(test, np.concatenate([ranking.first for ranking in rankings])),
        best=np.concatenate([ranking.best for ranking in rankings], dtype=np.float64),
        hits=[ranks for ranking in rankings for ranks in ranking.ranks],
        candidates=len(ranker.candidates),
        by_class=test.by_class,
        gallery=None if test.by_class else names[test.gallery],
    )


class _Ranked(NamedTuple):
    """For some probes: the item ranked `first`, the `best` score, and the `ranks` of the mates."""

    first: Ints
    best: Floats
    ranks: list[Ints]


class _Ranker:
    """Ranks a search's candidates, which are the gallery's items or, by class, its classes."""

    def __init__(self, test: Search) -> None:
        self._test = test
        self._classes = members(test.gallery_y)
        firsts = np.array([indices[0] for indices in self._classes])
        self.candidates = test.gallery[firsts] if test.by_class else test.gallery
        mates = np.arange(len(firsts))[:, None] if test.by_class else self._classes
        self._mates = dict(zip(test.gallery_y[firsts].tolist(), mates, strict=True))

    def candidate_scores(self, strip: slice, S: Floats) -> Floats:
        """Let a class score as its best item, or give −∞ to the comparisons that are left out."""
        test = self._test
        if test.by_class:
            return best_of_classes(S, self._classes)
        S[test.left_out(strip)] = -np.inf
        return S

    def rank(self, strip: slice, S: Floats) -> _Ranked:
        """Rank the candidates for a strip of the probes, from one row of scores a probe."""
        no_mates = np.empty(0, np.int64)
        first = []
        ranks = []
        for scores, label in zip(S, self._test.probe_y[strip].tolist(), strict=True):
            mates = self._mates.get(label, no_mates)
            mates = mates[scores[mates] > -np.inf]
            ranks.append(mate_ranks(scores, mates))
            first.append(top_candidate(scores, mates, ranks[-1]))
        return _Ranked(self.candidates[first], S.max(axis=1), ranks)


def best_of_classes(S: Floats, classes: Sequence[Ints]) -> Floats:
    """Return each row's highest score among the columns of each class."""
    starts = np.cumsum([0, *map(len, classes[:-1])])
    return np.asarray(np.maximum.reduceat(S[:, np.concatenate(classes)], starts, axis=1))
