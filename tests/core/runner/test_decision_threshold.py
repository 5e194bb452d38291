"""The decision threshold is learned on people whom the one fit of a split never saw."""

from dataclasses import replace
from typing import ClassVar

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm

import ossbench
from ossbench.runner.threshold import best_threshold
from support import clusters, make, pipeline, vector_dataset

# With so many values, a PCA keeps the training images' distances and shrinks those of others.
OVERFITTING = pipeline(metric="pca", similarity="oss", classifier="linear_svm")


def wide_vectors(people, noise=1.0):
    return clusters(people=people, each=8, dimensions=512, noise=noise)


def evaluated(dataset, method, **options):
    return ossbench.evaluate(dataset, ossbench.Unrestricted(folds=4), method, n_jobs=1, **options)


@pytest.mark.parametrize("matched_share", [0.5, 0.2])
def test_the_threshold_of_two_gaussians_is_where_they_cross(matched_share):
    same = np.arange(200_000) < 200_000 * matched_share
    scores = np.random.default_rng(0).normal(2.0 * same)
    threshold = best_threshold(scores, same)
    odds = norm.pdf(threshold, loc=2) / norm.pdf(threshold)
    assert odds == pytest.approx(1, abs=0.08)


@given(*[st.lists(st.integers(1, 9), min_size=1, max_size=20)] * 2)
def test_separable_scores_are_separated(matched, mismatched):
    scores = np.array([*matched, *np.negative(mismatched)], float)
    same = scores > 0
    assert np.array_equal(scores > best_threshold(scores, same), same)


# More images overfit less, so they get more noise to misplace the training pairs' threshold.
@pytest.mark.parametrize(("people", "noise"), [(40, 1), (180, 2)], ids=["240 images", "1,080"])
def test_accuracy_fits_the_scores_at_any_size(people, noise):
    dataset = vector_dataset(*wide_vectors(people, noise))
    held_out = evaluated(dataset, OVERFITTING).metrics
    training = evaluated(dataset, OVERFITTING, threshold_from="training").metrics
    assert held_out["accuracy"] == pytest.approx(1 - held_out["eer"], abs=0.025)
    assert training["accuracy"] < 1 - training["eer"] - 0.1


class Remembering:
    """A metric that records the first value of the rows that each fit sees."""

    fits: ClassVar[list] = []

    def fit(self, X):
        self.fits.append(set(X[:, 0].tolist()))

    def transform(self, X):
        return X


@pytest.mark.parametrize("protocol", ["unrestricted", "restricted", "clustering"])
def test_each_split_has_one_fit_that_leaves_out_a_ninth_of_its_people(protocol, monkeypatch):
    monkeypatch.setattr(Remembering, "fits", [])
    X, y = clusters(people=200, each=6)
    X[:, 0] = y / 1024
    ossbench.evaluate(vector_dataset(X, y), protocol, pipeline(metric=Remembering()), n_jobs=1)
    assert [len(people) for people in Remembering.fits] == [160] * 10


def test_nobody_is_held_out_where_the_test_makes_no_decision(monkeypatch):
    monkeypatch.setattr(Remembering, "fits", [])
    X, y = clusters(people=40)
    X[:, 0] = y / 1024
    ossbench.evaluate(vector_dataset(X, y), "retrieval", pipeline(metric=Remembering()))
    assert [len(people) for people in Remembering.fits] == [36] * 10


@pytest.mark.parametrize("classifier", ["threshold", "linear_svm"])
def test_whitened_distances_get_the_accuracy_that_their_scores_allow(classifier):
    dataset = vector_dataset(*clusters(people=200, each=10, dimensions=512, noise=2.0))
    method = pipeline(metric="whitened_pca", similarity="euclidean", classifier=classifier)
    values = evaluated(dataset, method).metrics
    assert values["accuracy"] == pytest.approx(1 - values["eer"], abs=0.025)
    assert values["accuracy"] > 0.85


def test_retrieval_does_not_move_with_the_classifier():
    dataset = vector_dataset(*clusters(people=40, dimensions=60, noise=2.0))
    method = pipeline(metric=("wccn", {"n_components": 30}), classifier="linear_svm")
    protocol = make("protocol", "retrieval", folds=4)
    classified = ossbench.evaluate(dataset, protocol, method).metrics
    plain = ossbench.evaluate(dataset, protocol, replace(method, classifier=None)).metrics
    assert classified["map"] == pytest.approx(plain["map"], abs=1e-9)


def test_a_model_gets_that_threshold_too():
    X, y = wide_vectors(80)
    model = ossbench.train(vector_dataset(X[:240], y[:240]), ossbench.Unrestricted(), OVERFITTING)
    firsts = np.arange(240, 632, 8)
    assert np.mean(model.scores(X[firsts], X[firsts + 1]) > 0) > 0.9
    assert np.mean(model.scores(X[firsts], X[firsts + 8]) > 0) < 0.1


def test_too_few_people_to_hold_out_stop_the_run_and_name_the_option():
    dataset = vector_dataset(*clusters(people=4, each=6))
    job = (dataset, ossbench.Unrestricted(folds=2), pipeline(metric=("pca", {"n_components": 3})))
    with pytest.raises(ossbench.UserError, match="threshold_from=training"):
        ossbench.evaluate(*job)
    assert ossbench.evaluate(*job, threshold_from="training").metrics["auc"] > 0.5


@pytest.mark.parametrize("people", [135, 145], ids=["1,080 faces", "1,160"])
def test_lfw_has_no_step_at_a_thousand_training_images(data, people):
    folders = (sorted(folder.glob("*.jpg")) for folder in sorted((data / "lfw-a/lfw2").iterdir()))
    chosen = [files[:8] for files in folders if len(files) >= 8][:people]
    files = [file for person in chosen for file in person]
    dataset = ossbench.Dataset(
        names=[file.name for file in files],
        labels=[file.parent.name for file in files],
        images=ossbench.ImageFiles(files),
    )
    setup = ossbench.experiment(overrides=["descriptor=fplbp", "metric=pca", "similarity=oss"])
    values = ossbench.evaluate(dataset, setup.protocol, setup.method).metrics
    assert values["accuracy"] == pytest.approx(1 - values["eer"], abs=0.025)
    assert values["accuracy"] > 0.7


@pytest.mark.parametrize("copies", [0, 12])
def test_the_splits_share_the_summaries_of_their_folds(monkeypatch, copies):
    method = pipeline(metric="pca", classifier="linear_svm")
    pca = type(method.metric)
    summarize = pca.summarize
    summarized = []

    def counting(X):
        summarized.append(len(X))
        return summarize(X)

    monkeypatch.setattr(pca, "summarize", staticmethod(counting))
    X, y = clusters(people=200, each=5, dimensions=40)
    X[0 : 5 * copies : 5] = X[500 : 500 + 5 * copies : 5]  # Under other classes, in other folds.
    ossbench.evaluate(vector_dataset(X, y), ossbench.Unrestricted(folds=10), method, n_jobs=1)
    # Each fold's rows once, and each split's own selection of the copies.
    assert len(y) - 2 * copies <= sum(summarized) <= len(y) + 10 * 2 * copies


def test_a_similarity_whose_training_items_are_their_own_negatives_works_under_an_svm():
    dataset = vector_dataset(*clusters(people=60, dimensions=32))
    method = pipeline(similarity="oss_svm", classifier="linear_svm")
    values = evaluated(dataset, method).metrics
    plain = evaluated(dataset, pipeline(similarity="oss_svm")).metrics
    assert values["accuracy"] == pytest.approx(plain["accuracy"], abs=0.005)
    assert values["accuracy"] > 0.8
    with pytest.raises(ossbench.UserError, match="the same score"):
        evaluated(dataset, method, threshold_from="training")


def test_a_given_threshold_is_applied_in_the_similaritys_units():
    X, y = clusters(people=40)
    dataset = vector_dataset(X, y)
    table = evaluated(dataset, pipeline(classifier=("threshold", {"at": 0.6}))).scores
    unit = dict(zip(dataset.names, X / np.linalg.norm(X, axis=1, keepdims=True), strict=True))
    cosines = np.array(
        [unit[a] @ unit[b] for a, b in zip(table["left"], table["right"], strict=True)]
    )
    assert table["score"] == pytest.approx(cosines - 0.6, abs=1e-6)
    assert np.array_equal(table["decision"], cosines > 0.6)
