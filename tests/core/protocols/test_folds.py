from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ossbench
from ossbench.protocols.drawn_pairs import draw_pairs
from support import clusters, vector_dataset


def disjoint(y, listed):
    people = [set(y[listed.pairs[listed.fold == k]].ravel()) for k in np.unique(listed.fold)]
    return not any(a & b for a, b in combinations(people, 2))


@given(st.lists(st.integers(1, 9), min_size=2, max_size=60), st.integers(0, 99))
def test_drawn_folds_are_balanced_distinct_and_person_disjoint(sizes, seed):
    y = np.repeat(np.arange(len(sizes) + 2), [*sizes, 2, 2])
    listed = draw_pairs(y, None, None, np.random.default_rng(seed))
    assert np.array_equal(listed.same, y[listed.pairs[:, 0]] == y[listed.pairs[:, 1]])
    assert len({frozenset(pair) for pair in listed.pairs.tolist() if pair[0] != pair[1]}) == len(
        listed.same
    )
    assert len(set(np.bincount(2 * listed.fold + listed.same))) == 1
    assert disjoint(y, listed)
    assert np.array_equal(
        listed.pairs, draw_pairs(y, None, None, np.random.default_rng(seed)).pairs
    )


def without_folds(pairs_per_fold):
    dataset = vector_dataset(*clusters(300))
    drawn = draw_pairs(dataset.y, 2, pairs_per_fold, np.random.default_rng(0))
    bare = ossbench.PairList(pairs=drawn.pairs, same=drawn.same)
    return replace(dataset, pair_list=lambda view: bare)


def test_a_list_without_folds_is_cut_between_its_connected_components():
    dataset = without_folds(100)
    listed = ossbench.Restricted().pair_list(dataset, 0)
    assert listed.fold.max() == 9
    assert disjoint(dataset.y, listed)


@pytest.mark.parametrize("protocol", [ossbench.Restricted, ossbench.Unrestricted])
def test_a_list_whose_people_are_all_linked_is_still_cut_by_people(protocol):
    dataset = without_folds(1000)
    plan = protocol(folds=10).plan(dataset, 0)
    for split in plan.splits:
        assert not set(dataset.y[split.training.all_rows]) & set(dataset.y[split.test.items])
    tested = np.vstack([split.test.pairs for split in plan.splits])
    assert sorted(tested.tolist()) == sorted(dataset.pair_list(2).pairs.tolist())


def test_a_setting_that_the_list_decides_is_refused():
    with pytest.raises(ossbench.UserError, match=r"protocol\.pairs_per_fold"):
        ossbench.Restricted(pairs_per_fold=10).plan(without_folds(100), 0)
