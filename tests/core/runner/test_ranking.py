"""The tiled ranker, against a sort of each whole row."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ossbench
from ossbench.contract.progress import Bar
from ossbench.runner.scoring.ranking import (
    Tiling,
    best_of_classes,
    own_columns,
    rank_classes,
    rank_items,
)
from support import clusters, make, pipeline, vector_dataset


def sorted_row(scores, is_mate, compared):
    """Return the first candidate, the best score and the mates' ranks. Mates lose their ties."""
    order = [i for i in np.lexsort((is_mate, -scores)) if compared[i]]
    return order[0], scores[order[0]], [rank for rank, i in enumerate(order, 1) if is_mate[i]]


@given(
    seed=st.integers(0, 10**6),
    classes=st.sampled_from([1, 2, 7, 60]),
    side=st.sampled_from([7, 32, 1000]),
    levels=st.sampled_from([2, 20, 10**6]),
    mirrored=st.booleans(),
)
def test_ranks_equal_those_of_a_sort(seed, classes, side, levels, mirrored):
    rng = np.random.default_rng(seed)
    size = 90 if classes > 1 else 300  # The one class then has too many mates for passes.
    y = rng.integers(-1, classes, size)
    group = rng.integers(40, size=size)
    S = rng.integers(levels, size=(size, size)).astype(np.float32)
    S = S + S.T if mirrored else S
    gallery = probes = np.arange(size)
    if not mirrored:
        gallery, probes = rng.permutation(size)[10:], rng.permutation(size)[:50]
    test = ossbench.Search(
        gallery=gallery,
        gallery_y=y[gallery],
        gallery_group=group[gallery],
        probes=probes,
        probe_y=y[probes],
        probe_group=group[probes],
    )
    side = max(side, size // 13)
    whole_rows = seed % 3 == 0  # As a re-ranker gives them.
    sides = (len(gallery) if whole_rows else side, side)
    tiling = Tiling(lambda g, p: S[gallery[g]][:, probes[p]], *sides, mirrored and not whole_rows)
    ranked = rank_items(test, tiling, 2, Bar("", 1))
    for at, probe in enumerate(probes):
        is_mate = (y[gallery] == y[probe]) & (y[probe] >= 0)
        first, best, ranks = sorted_row(S[gallery, probe], is_mate, group[gallery] != group[probe])
        assert (ranked.first[at], ranked.best[at], list(ranked.ranks[at])) == (first, best, ranks)


def test_classes_are_ranked_by_the_same_rule():
    rng = np.random.default_rng(0)
    S = rng.integers(4, size=(200, 5)).astype(float)
    classes, y = np.array([1, 2, 4, 5, 6]), rng.integers(-1, 7, 200)
    ranked = rank_classes(S, own_columns(classes, y))
    for at, scores in enumerate(S):
        found = (ranked.first[at], ranked.best[at], list(ranked.ranks[at]))
        assert found == sorted_row(scores, classes == y[at], np.ones(5, bool))


@pytest.mark.parametrize("similarity", ["cosine", "euclidean"])
def test_the_ties_of_bits_stay_ties_in_any_tile(similarity, monkeypatch):
    monkeypatch.setattr("ossbench.runner.scoring.score._LONGEST_SIDE", 64)
    rng = np.random.default_rng(0)
    y = np.arange(300) // 5
    bits = np.sign(rng.normal(size=(60, 24))[y] + rng.normal(size=(300, 24)))
    precisions = []
    for query, scores in enumerate(bits.astype(int) @ bits.astype(int).T):
        ranks = np.array(sorted_row(scores, y == y[query], np.arange(300) != query)[2])
        precisions.append(np.mean(np.arange(1, 5) / ranks))
    dataset = ossbench.Dataset(vectors=bits, labels=y)
    method = pipeline(similarity=similarity, classifier=None)
    assert ossbench.evaluate(dataset, "retrieval", method).merit == pytest.approx(
        np.mean(precisions)
    )


@pytest.mark.parametrize("scale", [1e-30, 1e30])
def test_cosines_do_not_depend_on_the_scale(scale):
    y = np.arange(100) // 5
    X = np.random.default_rng(0).normal(size=(100, 8)) + np.eye(20, 8)[y]
    plain, scaled = (
        ossbench.evaluate(ossbench.Dataset(vectors=vectors, labels=y), "retrieval").merit
        for vectors in (X, X * scale)
    )
    assert scaled == pytest.approx(plain)


def test_each_class_scores_as_its_best_column():
    rng = np.random.default_rng(0)
    y = rng.choice([3, 8, 9, 40, 10**12], 17)
    S = rng.integers(5, size=(6, 17)).astype(np.float32)
    expected = np.column_stack([S[:, y == label].max(axis=1) for label in np.unique(y)])
    assert np.array_equal(best_of_classes(S, y), expected)


def test_a_subclass_with_its_own_matrix_does_not_inherit_the_promise_to_commute(monkeypatch):
    class Lopsided(type(make("similarity", "cosine"))):
        def matrix(self, A, B):
            return super().matrix(A, B) + A[:, :1] / 4

    class Plain:
        def matrix(self, A, B):
            return Lopsided().matrix(A, B)

    monkeypatch.setattr("ossbench.runner.scoring.score._LONGEST_SIDE", 16)
    dataset = vector_dataset(*clusters(people=30, each=4))
    methods = [pipeline(similarity=kind(), classifier=None) for kind in (Lopsided, Plain)]
    ranks = [ossbench.evaluate(dataset, "retrieval", method).scores["rank"] for method in methods]
    assert np.array_equal(*ranks)
