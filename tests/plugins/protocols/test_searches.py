from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import average_precision_score
from sklearn.metrics.pairwise import cosine_similarity

from ossbench import UserError, evaluate
from support import clusters, make, pipeline, vector_dataset

X, Y = clusters(30, 6)
DATA, PLAIN = vector_dataset(X, Y), pipeline(classifier=None)
EVERY_IMAGE = make("protocol", "retrieval", folds=1)


def by_brute_force(queries, gallery, camera):
    S, precisions, firsts = cosine_similarity(X), [], []
    for q in queries:
        own = gallery[(Y[gallery] != Y[q]) | (camera[gallery] != camera[q])]
        if (Y[own] == Y[q]).any():
            precisions.append(average_precision_score(Y[own] == Y[q], S[q, own]))
            firsts.append(Y[own[S[q, own].argmax()]] == Y[q])
    return pytest.approx([np.mean(precisions), np.mean(firsts)])


def test_each_image_against_all_others(monkeypatch):
    monkeypatch.setattr("ossbench.runner.scoring.applied._LONGEST_SIDE", 50)
    figures, rows = evaluate(DATA, EVERY_IMAGE, PLAIN).metrics, np.arange(len(Y))
    assert [figures["map"], figures["rank_1"]] == by_brute_force(rows, rows, rows)


def test_a_query_ignores_its_own_person_from_its_own_camera():
    camera, rows = np.random.default_rng(0).integers(0, 2, len(Y)), np.arange(len(Y))
    role = np.where(Y < 10, "Train", np.where(rows % 3, "gallery", "QUERY"))
    dataset = replace(DATA, columns={"camera": list(map(str, camera)), "role": role.tolist()})
    figures = evaluate(dataset, make("protocol", "retrieval"), PLAIN).metrics
    expected = by_brute_force(rows[role == "QUERY"], rows[role == "gallery"], camera)
    assert [figures["map"], figures["rank_1"]] == expected


def test_a_tie_goes_against_the_mate():
    figures = evaluate(vector_dataset(np.ones_like(X), Y), EVERY_IMAGE, PLAIN).metrics
    assert figures["rank_1"] == figures["r_precision"] == 0


def test_an_unknown_role_is_refused():
    dataset = replace(DATA, columns={"role": ["query", "galery"] * 90})
    with pytest.raises(UserError, match=r"query and gallery.*galery"):
        evaluate(dataset, EVERY_IMAGE, PLAIN)


def test_episodes_are_nearest_neighbours_among_novel_classes_after_one_fit():
    class Counted:
        fits = []  # noqa: RUF012

        def fit(self, X):
            self.fits.append(len(X))
            return self

        def transform(self, X):
            return X

    protocol = make("protocol", "episodes", ways=4, shots=2, queries=3, episodes=25)
    result = evaluate(DATA, protocol, pipeline(metric=Counted(), classifier="nearest"))
    assert Counted.fits == [90]
    S, accuracies = cosine_similarity(X), []
    for split in protocol.plan(DATA, 0).splits:
        gallery, probes = split.test.gallery, split.test.probes
        assert (len(gallery), len(probes), len(set(Y[probes]))) == (8, 12, 4)
        assert not set(Y[split.training.rows]) & set(Y[probes])
        accuracies.append(np.mean(Y[gallery[S[np.ix_(probes, gallery)].argmax(1)]] == Y[probes]))
    assert [fold["accuracy"] for fold in result.folds] == pytest.approx(accuracies)
    assert result.metrics["accuracy_ci95"] == pytest.approx(1.96 * np.std(accuracies, ddof=1) / 5)


def test_episodes_that_the_classes_cannot_fill_are_refused():
    with pytest.raises(UserError, match="5 classes with 16 images, and 0"):
        evaluate(DATA, make("protocol", "episodes", queries=15), PLAIN)
