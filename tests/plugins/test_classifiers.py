import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics import balanced_accuracy_score
from sklearn.metrics.pairwise import additive_chi2_kernel, rbf_kernel
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC

import ossbench
from ossbench_plugins.classifier.one_vs_all import chi2_distances
from ossbench_plugins.classifier.smo import C_GRID, one_vs_all
from support import clusters, make, pipeline, vector_dataset

seeds = st.integers(0, 9999)


@given(seeds)
def test_no_threshold_does_better_on_the_training_pairs(seed):
    rng = np.random.default_rng(seed)
    same = rng.random(30) < 0.5
    scores = np.round(rng.normal(same * rng.normal()), 1)
    decided = make("classifier", "threshold").fit(scores, same).decision_function(scores) > 0
    best = max(balanced_accuracy_score(same, scores > t) for t in [-9, *scores])
    assert balanced_accuracy_score(same, decided) == pytest.approx(best)


def test_the_linear_svm_is_scikit_learns_on_standardised_scores():
    X, y = clusters(people=2, each=40, noise=3)
    theirs = make_pipeline(StandardScaler(), LinearSVC(C=0.5)).fit(X, y).decision_function(X)
    assert make("classifier", "linear_svm", C=0.5).fit(X, y).decision_function(X) == pytest.approx(
        theirs
    )


@given(seeds, st.sampled_from([1.0, 100.0]))
def test_the_solver_agrees_with_libsvm(seed, C):
    X, y = clusters(people=4, each=5, dimensions=4, seed=seed)
    K = rbf_kernel(X, gamma=0.2)
    weights, biases = one_vs_all(K, y, 3, C)
    for c in range(3):
        theirs = SVC(kernel="precomputed", C=C, tol=1e-6).fit(K, y == c).decision_function(K)
        assert K @ weights[c] + biases[c] == pytest.approx(theirs, abs=5e-3)


def test_extra_negatives_join_every_class_as_negatives():
    X, y = clusters(people=12, each=2, dimensions=40)
    ours = make("classifier", "extra_negatives_svm", C=1e6).fit(X[:6], y[:6], X[6:])
    theirs = SVC(kernel="linear", C=1e6, tol=1e-6).fit(X, y == 1)
    assert ours.decision_function(X + 0.1)[:, 1] == pytest.approx(
        theirs.decision_function(X + 0.1), abs=1e-3
    )


def test_chi2_agrees_with_scikit_learn():
    X = np.random.default_rng(0).poisson(1, (6, 20)).astype(float)
    assert chi2_distances(X, X) == pytest.approx(-additive_chi2_kernel(X))


def test_cross_validation_finds_the_narrow_kernel_that_a_checkerboard_needs():
    X = np.random.default_rng(0).uniform(0, 3, (400, 2))
    y = X.astype(int).sum(axis=1) % 2

    def accuracy(**options):
        svm = make("classifier", "one_vs_all_svm", kernel="gaussian", **options).fit(
            X[:300], y[:300]
        )
        return np.mean(svm.decision_function(X[300:]).argmax(axis=1) == y[300:])

    assert accuracy() > accuracy(gamma=0.05, C=1.0) + 0.2


def test_nearest_agrees_with_scikit_learn():
    X, y = clusters(people=8, noise=2)
    matrix = make("similarity", "euclidean").matrix
    gallery = X[::2]
    probes = X[1::2]
    ours = make("classifier", "nearest").fit(matrix(gallery, gallery), y[::2])
    theirs = KNeighborsClassifier(1).fit(gallery, y[::2]).predict(probes)
    assert np.array_equal(ours.decision_function(matrix(probes, gallery)).argmax(axis=1), theirs)


@pytest.mark.parametrize("name", ["kernel_svm", "one_vs_all_svm", "extra_negatives_svm"])
def test_every_svm_warns_when_it_has_not_converged(name):
    # No line separates these classes, so the weights creep towards C in small steps.
    X, y = clusters(people=3, each=12, dimensions=2, noise=5)
    data = {"kernel_svm": (X @ X.T, y), "extra_negatives_svm": (X, y, -X)}.get(name, (X, y))
    options = {"exponential": False} if name == "kernel_svm" else {}
    with pytest.warns(UserWarning, match=r"C = 1e\+09 had not converged"):
        make("classifier", name, C=1e9, **options).fit(*data)
    with warnings.catch_warnings(action="error"):
        make("classifier", name, C=1.0, **options).fit(*data)


@pytest.mark.parametrize(
    ("scale", "fault"), [(None, None), (2000, None), (25, "diagonal"), (1e30, "constant")]
)
def test_a_run_with_a_degenerate_kernel_gets_a_note(scale, fault):
    dataset = vector_dataset(*clusters(people=150, each=4, dimensions=400))
    method = pipeline(
        similarity=("oss_free_scale", {"ridge": 0.01}), classifier=("kernel_svm", {"scale": scale})
    )
    result = ossbench.evaluate(dataset, ossbench.Identification(repeats=3), method)
    notes = [note for note in result.warnings if "degenerate" in note]
    if fault:
        assert len(notes) == 1
        assert f"nearly {fault}" in notes[0]
        assert result.metrics["accuracy"] < 0.5
    else:
        assert not notes
        assert result.metrics["accuracy"] > 0.9


def test_the_kernel_svm_cross_validates_an_unset_c():
    X, y = clusters(people=8, each=4, noise=1.5)
    S = -cdist(X, X, "sqeuclidean")
    folds = np.arange(len(y)) % 4

    def fitted(C, rows=folds >= 0):
        return make("classifier", "kernel_svm", scale=1000, C=C).fit(S[rows][:, rows], y[rows])

    def hits(C, test):
        scores = fitted(C, ~test).decision_function(S[test][:, ~test])
        return np.sum(scores.argmax(axis=1) == y[test])

    best = max(C_GRID, key=lambda C: sum(hits(C, folds == fold) for fold in range(4)))
    assert best != C_GRID[0]
    assert np.array_equal(fitted(None).weights_, fitted(best).weights_)
