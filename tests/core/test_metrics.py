import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq
from sklearn import metrics as oracle

from ossbench.measures import rates as metrics

seeds = st.integers(0, 10_000)


def tied_scores(seed):
    rng = np.random.default_rng(seed)
    same = np.arange(300) % 3 == 0
    return np.round(rng.normal(same - 0.5), rng.integers(0, 3)), same


@given(seeds)
def test_pair_metrics_agree_with_scikit_learn(seed):
    scores, same = tied_scores(seed)
    ours = metrics.pair_metrics(scores, same)
    false, true, _ = oracle.roc_curve(same, scores, drop_intermediate=False)
    assert ours["accuracy"] == oracle.accuracy_score(same, scores > 0)
    assert ours["auc"] == pytest.approx(oracle.roc_auc_score(same, scores))
    eer = brentq(lambda x: 1 - x - np.interp(x, false, true), 0, 1)
    assert ours["eer"] == pytest.approx(eer, abs=1e-6)
    for rate in metrics.FALSE_ACCEPT_RATES:
        assert ours[f"tar_at_far_{rate}"] == pytest.approx(true[false <= rate].max())


def test_a_rate_is_read_from_the_step_function():
    scores = np.array([0.9, 0.9, 0.5, 0.5, 0.5, 0.1])
    assert metrics.pair_metrics(scores, np.arange(6) < 3)["tar_at_far_0.001"] == pytest.approx(
        2 / 3
    )
    assert "cannot resolve" in metrics.resolution_note(3, "pairs", [0.001])[0]
    assert not metrics.resolution_note(1000, "pairs", [0.001])


def test_the_standard_error_has_divisor_nine():
    summary = metrics.summary([{"accuracy": value} for value in [0.8, 0.9] * 5])
    assert (round(summary["accuracy"], 4), round(summary["accuracy_se"], 4)) == (0.85, 0.0167)


def test_the_roc_is_averaged_at_fixed_thresholds():
    scores, same = np.array([3.0, 2.0, 1.0, 0.0]), np.array([True, False, True, False])
    false, true = metrics.averaged_roc(scores, same, np.array([1, 1, 2, 2]))
    assert (false.tolist(), true.tolist()) == ([0, 0, 0.5, 0.5, 1], [0, 0.5, 0.5, 1, 1])


@given(seeds)
def test_the_cmc_is_top_k_accuracy(seed):
    rng = np.random.default_rng(seed)
    scores, truth = rng.normal(size=(40, 6)), np.arange(40) % 6
    expected = [oracle.top_k_accuracy_score(truth, scores, k=k) for k in range(1, 6)]
    assert metrics.cmc(metrics.ranks(scores, truth), 6) == pytest.approx([*expected, 1])


def test_constant_scores_identify_at_chance():
    rank = metrics.ranks(np.zeros((8, 4)), np.arange(8) % 4)
    assert metrics.identification_metrics(np.zeros(8), rank) == {"accuracy": 0.25}


@given(seeds)
def test_detection_and_identification_rate_by_counting(seed):
    rng = np.random.default_rng(seed)
    rank = rng.integers(0, 3, 120)
    best = np.round(rng.normal(rank == 1), 1)
    allowed = [t for t in [*best, np.inf] if np.mean(best[rank == 0] >= t) <= 0.1]
    expected = max(np.sum((best >= t) & (rank == 1)) for t in allowed) / np.sum(rank > 0)
    assert metrics.identification_metrics(best, rank)["dir_at_far_0.1"] == pytest.approx(expected)
