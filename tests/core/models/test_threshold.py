"""train(far=...), on synthetic vectors."""

import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import roc_curve

import ossbench
from ossbench.measures.operating_point import OperatingPoint, predicted_error_rate
from ossbench.measures.people import People
from ossbench.measures.variance import Share
from support import STORED, clusters, pipeline, vector_dataset

FITTED = []


class Watched(ossbench.Stateless):
    """Records the people whom it is fitted on, whose number is the first value."""

    def fit(self, X):
        FITTED.append(set(X[:, 0].astype(int)))
        return self

    def transform(self, X):
        return X[:, 1:]


@pytest.mark.parametrize("far", [0.3, 0.1, 0.013])
def test_the_threshold_is_the_best_point_of_scikit_learns_roc(far):
    rng = np.random.default_rng(0)
    same = np.arange(3000) < 500
    scores = np.round(rng.normal(2 * same), 1)  # With ties.
    point = OperatingPoint.at(far, scores, same, rng.integers(100, size=(3000, 2)))
    accepts, hits, _ = roc_curve(same, scores, drop_intermediate=False)
    best = np.flatnonzero(accepts <= far)[-1]
    assert point.false_accepts.rate == pytest.approx(accepts[best])
    assert point.false_rejects.rate == pytest.approx(1 - hits[best])


def test_independent_trials_get_clopper_and_pearsons_interval_of_half_as_many():
    ours = predicted_error_rate(np.arange(400) < 40, np.arange(400)[:, None].repeat(2, axis=1))
    expected = tuple(binomtest(20, 200).proportion_ci())
    assert (ours.low, ours.high) == pytest.approx(expected, rel=0.005)


def test_the_interval_holds_where_some_people_resemble_everybody():
    rng, inside, binomial = np.random.default_rng(0), [], []
    who = np.column_stack(np.triu_indices(150, 1))

    def mismatched():
        return rng.normal(0, 0.5, 150)[who].sum(axis=1) + rng.normal(size=len(who))

    for _ in range(100):
        scores = mismatched()
        threshold = np.quantile(scores, 0.99)
        expected, rate = (
            predicted_error_rate(scores > threshold, who),
            np.mean(mismatched() > threshold),
        )
        inside.append(expected.low <= rate <= expected.high)
        binomial.append(abs(rate - 0.01) < 1.96 * np.sqrt(2 * 0.01 * 0.99 / len(who)))
    assert np.mean(inside) >= 0.9 > np.mean(binomial)
    assert expected.high < 0.03


@pytest.mark.parametrize("protocol", [ossbench.Unrestricted(), ossbench.Restricted()], ids=type)
def test_the_rate_holds_on_other_people_and_nothing_is_fitted_on_the_held_out(protocol):
    X, y = clusters(people=400, each=4)
    X, ours = np.column_stack([y, X]), y < 300
    FITTED.clear()
    data = vector_dataset(X[ours], y[ours])
    model = ossbench.train(data, protocol, pipeline(metric=Watched()), far=0.02, n_jobs=1)
    point = model.operating_point
    assert point.people >= 60
    assert 0 < len(set().union(*FITTED)) <= 300 - point.people

    left, right = np.random.default_rng(0).choice(np.flatnonzero(~ours), (2, 5000))
    apart = y[left] != y[right]
    accepted = model.scores(X[left[apart]], X[right[apart]]) > 0
    assert point.false_accepts.low <= accepted.mean() <= point.false_accepts.high < 0.1
    unshifted = replace(model, fitted=replace(model.fitted, threshold=0.0))
    assert np.mean(unshifted.scores(X[left], X[right]) > 0) > 0.05


def cosines(A, B):
    return (A / np.linalg.norm(A, axis=1)[:, None]) @ (B / np.linalg.norm(B, axis=1)[:, None]).T


def printed_threshold(cli, X, y, *settings):
    np.savez("ours.npz", names=vector_dataset(X, y).names, vectors=X)
    data = ["dataset=embeddings", "dataset.path=ours.npz"]
    told = cli("train", *data, *settings, "n_jobs=1", "-o", "model").err
    return float(re.search(r"the similarity is above (\S+)\. ", told)[1])


def false_accept_rate(X, y, threshold):
    return np.mean(cosines(X, X)[y[:, None] != y] > threshold)


def test_the_printed_cosine_gives_the_stated_rate_on_other_people_in_plain_numpy(cli):
    X, y = clusters(people=600, each=3, dimensions=32)
    X += 1  # As with real networks, strangers' cosines are far from 0.
    ours = y < 300
    threshold = printed_threshold(cli, X[ours], y[ours], "classifier=threshold", "far=0.01")
    assert false_accept_rate(X[~ours], y[~ours], threshold) == pytest.approx(0.01, rel=0.3)

    model = ossbench.load_model("model")
    assert model.operating_point.threshold == pytest.approx(threshold)
    excess = np.diag(cosines(X[:9], X[9:18])) - threshold
    assert model.scores(X[:9], X[9:18]) == pytest.approx(excess, abs=1e-5)


def test_the_printed_cosine_holds_for_other_faces(cli, data):
    stored = np.load(data / "embeddings/lfw-dlib-resnet.npz")
    _, y = np.unique([name.rpartition("_")[0] for name in stored["names"]], return_inverse=True)
    X = stored["vectors"].astype(np.float32)
    ours, *others = (y % 6 == part for part in range(6))
    threshold = printed_threshold(cli, X[ours], y[ours], "classifier=threshold")
    stated = ossbench.load_model("model").operating_point.false_accepts
    rates = [false_accept_rate(X[part], y[part], threshold) for part in others]
    assert stated.low < np.median(rates) < stated.high < 0.002


def test_a_stored_models_threshold_is_restated_as_a_cosine():
    model = ossbench.load_model(STORED / "format3/models/threshold")
    X = np.load(STORED / "format2/models/inputs/vectors.npy")
    excess = np.diag(cosines(X[:2], X[2:])) - model.operating_point.threshold
    assert model.scores(X[:2], X[2:]) == pytest.approx(excess, abs=1e-5)


def test_another_classifiers_threshold_is_not_called_a_similarity(cli):
    X, y = clusters()
    np.savez("ours.npz", names=vector_dataset(X, y).names, vectors=X)
    told = cli("train", "dataset=embeddings", "dataset.path=ours.npz", "classifier=logistic").err
    assert "where the classifier's output is above" in told


def test_a_given_threshold_is_not_silently_replaced():
    method = pipeline(classifier=("threshold", {"at": 0.5}))
    with pytest.raises(ossbench.UserError, match=r"Drop classifier\.at"):
        ossbench.train(vector_dataset(*clusters()), "unrestricted", method)


def test_too_few_pairs_or_people_for_the_asked_rate_are_refused():
    def trained(people, folds=3):
        data = vector_dataset(*clusters(people=people, each=3))
        return ossbench.train(
            data, ossbench.Unrestricted(folds=folds), pipeline(), far=1e-4, n_jobs=1
        )

    with pytest.raises(ossbench.UserError, match="too few for any rate below"):
        trained(30)
    with pytest.raises(ossbench.UserError, match="too few"):
        trained(4, folds=2)


@pytest.mark.parametrize("far", ["0", "1", "-0.1", "nan"])
def test_what_is_no_rate_is_refused(cli, far):
    assert "between 0 and 1" in cli("train", f"far={far}", code=2).err


def test_a_benchmark_run_refuses_far(cli):
    assert "ossbench train far=" in cli("far=0.01", code=2).err


def test_counting_a_couples_pairs_together_gives_the_interval_of_the_single_pairs():
    rng = np.random.default_rng(0)
    who = rng.choice([2, 3, 5, 8, 13, 21, 34], size=(500, 2))
    who = who[who[:, 0] != who[:, 1]]
    wrong = rng.random(len(who)) < 0.1 + 0.3 * (who == 5).any(axis=1)
    seen = People(*who.T, np.zeros(len(who), bool), np.unique(who)).share(wrong)
    couples = len(np.unique(np.sort(who), axis=0))
    ours = predicted_error_rate(wrong, who)
    assert ours.rate == pytest.approx(wrong.mean())
    expected = Share(seen.value, min(seen.trials, couples) / 2).limits()
    assert (ours.low, ours.high) == pytest.approx(expected)
