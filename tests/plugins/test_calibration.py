import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import log_loss

import ossbench
from support import clusters, make, pipeline, vector_dataset


def listed(scores, same):
    pairs = np.zeros((len(same), 2), int)
    return ossbench.PairScores(names=np.array([""]), pairs=pairs, scores=scores, same=same)


def ratios(matched, mismatched):
    """Scores that are their own log-likelihood ratios."""
    same = np.arange(matched + mismatched) < matched
    return np.random.default_rng(0).normal(np.where(same, 2, -2), 2), same


@given(*[st.lists(st.integers(-5, 5), min_size=1, max_size=30)] * 2)
def test_cllr_and_its_least_value_are_scikit_learns_losses(matched, mismatched):
    scores = np.array(matched + mismatched, float)
    same = np.arange(len(scores)) < len(matched)
    weight = np.where(same, 1 / len(matched), 1 / len(mismatched))
    best = IsotonicRegression().fit_transform(scores, same, sample_weight=weight)
    figures = make("measure", "calibration").figures(listed(scores, same))
    for name, probability in (("cllr", 1 / (1 + np.exp(-scores))), ("min_cllr", best)):
        loss = log_loss(same, probability.clip(0, 1), sample_weight=weight) / np.log(2)
        assert figures[name] == pytest.approx(loss, abs=1e-9)


def test_true_ratios_lie_on_the_reliability_plots_diagonal():
    scores, same = ratios(20_000, 100_000)
    true, bold = (
        make("measure", "calibration").curves([listed(times * scores, same)])["reliability"]
        for times in (1, 3)
    )
    assert true.y == pytest.approx(true.x, abs=0.03)
    assert bold.y != pytest.approx(bold.x, abs=0.1)


def test_logistic_recovers_the_ratios_whatever_the_share_of_matches():
    scores, same = ratios(3_000, 30_000)
    S = 0.001 * scores[:, None] + 7
    found = make("classifier", "logistic").fit(S, same).decision_function(S)
    assert np.polyfit(scores, found, 1) == pytest.approx([1, 0], abs=0.06)


@pytest.mark.parametrize("protocol", ["unrestricted", "all_pairs"])
def test_calibration_learns_from_people_whom_the_metric_did_not_see(protocol):
    dataset = vector_dataset(*clusters(people=120, each=4, dimensions=100, noise=1.6))
    job = (
        dataset,
        make("protocol", protocol, folds=4),
        pipeline(metric=("lda", {}), classifier="logistic"),
    )

    def excess(threshold_from):
        result = ossbench.evaluate(*job, n_jobs=1, threshold_from=threshold_from)
        assert "reliability" in result.curves
        return result.metrics["cllr"] - result.metrics["min_cllr"]

    assert excess("held_out") < 0.15 < 0.3 < excess("training")
