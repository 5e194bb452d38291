"""Embeds and scores each shape of test, and adds the ground truth to its scores."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.measure import Measure
from ossbench.contract.progress import Bar
from ossbench.measures.item_scores import LISTED_ANSWERS, LISTED_QUERIES
from ossbench.measures.ranking import leading_candidates
from ossbench.measures.records import RankedList
from ossbench.measures.scores import ClusterScores, PairScores, Scores, SearchScores
from ossbench.protocols.shapes import AllPairs, Clustering, Pairs, Search, Templates, Test, rows_in
from ossbench.runner.engine import map_in_threads
from ossbench.runner.features.source import Features, FeatureTable
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.schedule import GalleryTest
from ossbench.runner.scoring.all_pairs import score_all_pairs
from ossbench.runner.scoring.applied import (
    PAIRS_IN_A_CHUNK,
    AppliedMethod,
    EmbeddedItems,
    SystemOutput,
    probe_strips,
    strip_side,
)
from ossbench.runner.scoring.batches import gallery_outputs, ranked_galleries
from ossbench.runner.scoring.clustering import clusterings
from ossbench.runner.scoring.failures import without_failed_rows
from ossbench.runner.scoring.gallery import RowsOf, fused_class_scores
from ossbench.runner.scoring.ranking import (
    Ranked,
    Tiling,
    best_of_classes,
    own_columns,
    rank_classes,
    rank_items,
)
from ossbench.runner.scoring.reranking import reranked

_LONGEST_SIDE = 1024  # Of a search's tile, which then stays in the processor's cache.


def _names(features: Features, test: Test) -> Array:
    """Return the name of every item that the test could number."""
    return features.names if test.templates is None else np.array(test.templates.names, object)


def _labels(features: Features, test: Test, items: Ints) -> Array:
    """Return the class of each item. A template without one is known by its name."""
    if test.templates is not None:
        return np.array(test.templates.labels or test.templates.names, object)[items]
    return features.labels[items]


def embed_tests(
    system: FittedSystem, table: FeatureTable, tests: Sequence[Test], failed_rows: Bools
) -> list[SystemOutput]:
    """Return what each test needs of one system, so that the table of features can be freed."""

    def embed(templates: Templates | None) -> EmbeddedItems:
        if templates is not None:
            usable = without_failed_rows(templates, failed_rows)
            return EmbeddedItems.of_templates(system, table, usable)
        rows = rows_in(test for test in tests if test.templates is None)
        return EmbeddedItems.of_rows(system, table, rows)

    by_templates = defaultdict(list)
    for test in tests:
        by_templates[test.templates].append(test)
    outputs: dict[Test, SystemOutput] = {}
    for templates, alike in by_templates.items():
        items = embed(templates)
        pool = system.stages.pool if templates is None else None
        galleries = [test for test in alike if isinstance(test, GalleryTest)]
        outputs |= gallery_outputs(items, pool, galleries, failed_rows)
        for test in alike:
            if isinstance(test, Pairs) and not comparisons(test):
                outputs[test] = items.pair_outputs(test.pairs)
            outputs.setdefault(test, items)
    return [outputs[test] for test in tests]


def comparisons(test: Test) -> int:
    """Return the number of pairs that `score` computes and reports to the progress bar."""
    if isinstance(test, Pairs):
        return len(test.pairs) if len(test.pairs) > PAIRS_IN_A_CHUNK else 0
    if isinstance(test, AllPairs):
        return 0 if isinstance(test, Clustering) else len(test.items) * (len(test.items) - 1) // 2
    return 0 if isinstance(test, GalleryTest) else len(test.probes) * len(test.gallery)


def score_tests(
    method_for: Callable[[Test], AppliedMethod],
    tests: Sequence[Test],
    features: Features,
    measures: Sequence[Measure],
    bar: Bar,
) -> list[Scores]:
    """Return the scores of one training's tests, with their ground truth."""

    def scorer(test: GalleryTest) -> RowsOf:
        return fused_class_scores(method_for(test), test, _names(features, test))

    galleries = [test for test in tests if isinstance(test, GalleryTest)]
    ranked = ranked_galleries(scorer, galleries, features.options.n_jobs)
    return [
        _search_scores(test, ranked[test], features)
        if isinstance(test, GalleryTest)
        else _score(method_for(test), test, features, measures, bar)
        for test in tests
    ]


def _score(
    method: AppliedMethod, test: Test, features: Features, measures: Sequence[Measure], bar: Bar
) -> Scores:
    names = _names(features, test)
    if isinstance(test, Pairs):
        scores = method.pair_scores(test.pairs, names, bar if comparisons(test) else None)
        return PairScores(names=names, pairs=test.pairs, same=test.same, scores=scores)
    if isinstance(test, Clustering):
        failed = np.zeros(len(names), bool) if method.failed is None else method.failed
        return ClusterScores(
            probes=names[test.items],
            labels=_labels(features, test, test.items),
            clusterings=clusterings(method, test),
            failed=failed[test.items],
        )
    if isinstance(test, AllPairs):
        return score_all_pairs(method, test, names, measures, bar)
    tiling = _tiling(method, test, names)
    if test.by_class:
        return _search_scores(test, _rank_by_best_item(test, tiling, method.n_jobs, bar), features)
    ranked = rank_items(test, tiling, method.n_jobs, bar)
    return _search_scores(test, ranked, features, _ranked_lists(test, tiling, names))


def _search_scores(
    test: Search, ranked: Ranked, features: Features, ranked_lists: Sequence[RankedList] = ()
) -> SearchScores:
    names = _names(features, test)
    candidates = test.gallery[test.first_of_classes] if test.by_class else test.gallery
    return SearchScores(
        probes=names[test.probes],
        labels=_labels(features, test, test.probes),
        predicted=_labels(features, test, candidates[ranked.first]),
        best=ranked.best.astype(np.float64),
        hits=ranked.ranks,
        candidates=len(candidates),
        by_class=test.by_class,
        gallery=None if test.by_class else names[test.gallery],
        gallery_y=test.gallery_y,
        of_templates=test.templates is not None,
        ranked_lists=ranked_lists,
    )


def _tiling(method: AppliedMethod, test: Search, names: Array) -> Tiling:
    if method.rerank is not None:
        gallery = len(test.gallery)
        return Tiling(reranked(method.rerank, method, test, names), gallery, strip_side(gallery))

    def scores_of(gallery: Ints, probes: Ints) -> Floats:
        return method.tile(test.gallery[gallery], test.probes[probes])

    side = min(method.side(test.gallery[:1]), _LONGEST_SIDE)
    return Tiling(scores_of, side, side, method.commutes)


def _rank_by_best_item(test: Search, tiling: Tiling, n_jobs: int, bar: Bar) -> Ranked:
    """Rank the gallery's classes without a classifier."""
    own = own_columns(test.classes, test.probe_y)

    def rank(strip: slice) -> Ranked:
        S = tiling.whole_rows(len(test.gallery), np.arange(len(test.probes))[strip])
        bar.advance(S.size)
        return rank_classes(best_of_classes(S, test.gallery_y), own[strip])

    strips = probe_strips(len(test.probes), len(test.gallery), tiling.probes)
    return Ranked.joined(map_in_threads(rank, strips, n_jobs))


def _ranked_lists(test: Search, tiling: Tiling, names: Array) -> list[RankedList]:
    """Return the first answers to a few queries, which are the same for every method."""
    mated = np.flatnonzero(np.isin(test.probe_y, test.gallery_y) & (test.probe_y >= 0))
    drawn = np.sort(np.random.default_rng(0).permutation(mated)[:LISTED_QUERIES])
    S = tiling.whole_rows(len(test.gallery), drawn)
    S[test.left_out(drawn)] = -np.inf
    lists: list[RankedList] = []
    for probe, scores in zip(drawn, S, strict=True):
        is_mate = (test.gallery_y == test.probe_y[probe]) & (scores > -np.inf)
        if is_mate.any():
            answers = leading_candidates(scores, np.flatnonzero(is_mate), LISTED_ANSWERS)
            lists.append(
                {
                    "query": names[test.probes[probe]],
                    "answers": names[test.gallery[answers]].tolist(),
                    "right": is_mate[answers].tolist(),
                }
            )
    return lists
