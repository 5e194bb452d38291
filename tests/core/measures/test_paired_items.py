"""Paired tests on a single split, against brute force."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from ossbench import PairScores
from ossbench.contract.notes import collected_notes
from ossbench.measures import pair_scores as scores_module
from ossbench.measures.accuracy import Accuracy
from ossbench.measures.measuring import measure_scores
from ossbench.measures.roc import Roc
from ossbench.measures.significance import paired_test

SAME = np.arange(1200) < 400
APART = np.arange(2400).reshape(-1, 2)  # No two pairs share an image.


def measured(scores, name, pairs=APART, same=SAME):
    names = np.array([f"image{i}" for i in range(pairs.max() + 1)], object)
    split = PairScores(names=names, pairs=pairs, scores=scores, same=same, decided=True)
    with collected_notes([]):
        return measure_scores([split], [1], [Accuracy(), Roc()], name, "single")


def two_methods(rng, same=SAME):
    return 2.5 * (same - 0.5) + rng.normal(0, 0.7, len(same)) + rng.normal(0, 0.7, (2, len(same)))


def error_of(difference):
    return (difference.high - difference.low) / 2 / 1.96


def test_accuracy_on_unrelated_pairs_is_the_paired_t_test():
    a, b = two_methods(np.random.default_rng(0))
    ours = paired_test(measured(a, "accuracy"), measured(b, "accuracy"))
    theirs = stats.ttest_rel(*(1.0 * ((scores > 0) == SAME) for scores in (a, b)))
    assert ours.p == pytest.approx(theirs.pvalue, abs=0.002)


def test_auc_on_unrelated_pairs_is_delongs_test():
    a, b = two_methods(np.random.default_rng(0))
    wins = np.subtract(*(1.0 * (scores[SAME, None] > scores[~SAME]) for scores in (a, b)))
    variance = sum(np.var(wins.mean(axis), ddof=1) / wins.shape[1 - axis] for axis in (0, 1))
    ours = paired_test(measured(a, "auc"), measured(b, "auc"))
    assert ours.mean == pytest.approx(wins.mean())
    assert error_of(ours) == pytest.approx(variance**0.5, rel=0.01)


def test_a_pair_that_is_listed_again_counts_once():
    once = two_methods(np.random.default_rng(0))
    pairs, same = np.tile(APART, (9, 1)), np.tile(SAME, 9)
    often = paired_test(*(measured(np.tile(scores, 9), "accuracy", pairs, same) for scores in once))
    assert often == pytest.approx(paired_test(*(measured(scores, "accuracy") for scores in once)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tar_at_far_0.01", "eer"])
def test_a_rates_error_allows_for_its_moving_threshold(name):
    rng, truth = np.random.default_rng(0), []
    for _ in range(400):
        splits = (
            PairScores(names=np.array([]), pairs=APART, scores=scores, same=SAME)
            for scores in two_methods(rng)
        )
        truth.append(np.subtract(*(Roc().figures(split)[name] for split in splits)))
    tests = [
        paired_test(*(measured(scores, name) for scores in two_methods(rng))) for _ in range(5)
    ]
    assert 0.85 < np.mean(list(map(error_of, tests))) / np.std(truth) < 1.4


def test_a_list_that_is_stored_in_part_is_tested_as_the_whole(monkeypatch):
    same = np.arange(6000) < 400
    pairs, name = np.arange(12000).reshape(-1, 2), "tar_at_far_0.01"
    methods = two_methods(np.random.default_rng(0), same)
    whole = paired_test(*(measured(scores, name, pairs, same) for scores in methods))
    monkeypatch.setattr(scores_module, "_MOST_STORED_PAIRS", 1000)
    monkeypatch.setattr(scores_module, "HIGHEST_KEPT", 300)
    parts = [measured(scores, name, pairs, same) for scores in methods]
    assert len(parts[0].scores["same"]) == 700
    assert error_of(paired_test(*parts)) == pytest.approx(error_of(whole), rel=0.05)
    # More mismatched pairs pass at this rate than were kept.
    higher = paired_test(*(replace(part, headline="tar_at_far_0.1") for part in parts))
    assert 0 < error_of(higher) < error_of(whole)
