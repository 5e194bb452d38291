"""Spies at every stage pass a taint along: 1 for a row that any `fit` before them has seen."""

from dataclasses import replace

import numpy as np
import pytest

import ossbench
from ossbench.protocols.pair_splits import PairSplitter
from ossbench.runner.guard import Guard
from support import clusters, pipeline, vector_dataset

PEOPLE, EACH = 60, 4
CALLS = []


@pytest.fixture(autouse=True)
def _forget_calls():
    CALLS.clear()


def numbered_images():
    """Each image's pixels spell its row."""
    rows = np.arange(PEOPLE * EACH)
    labels = [f"p{row // EACH:02d}" for row in rows]
    images = ossbench.ImageArrays(
        np.broadcast_to(rows[:, None, None], (len(rows), 4, 4)).astype("u1")
    )
    names = [f"{label}/{row:03d}" for row, label in enumerate(labels)]
    return ossbench.Dataset(names=names, labels=labels, images=images)


class Spy:
    def rows_of(self, X):
        return np.asarray(X)[:, 0].astype(int)

    def fit(self, X, y=None, pairs=None, same=None, background=None, background_y=None, pose=None):
        rows = self.rows_of(X)
        self.seen_ = {*rows, *(() if background is None else self.rows_of(background))}
        CALLS.append((type(self), rows, y, background_y, pairs))
        return self

    def taint(self, X):
        """The row, and whether it is tainted."""
        rows = self.rows_of(X)
        before = X[:, 1] if np.ndim(X) == 2 else 0
        return np.column_stack([rows, np.maximum(before, np.isin(rows, list(self.seen_)))])

    transform = taint


class SpyDescriptor(Spy):
    def rows_of(self, images):
        return np.array([image[0, 0] for image in images], int)


class SpyMetric(Spy):
    def summarize(self, X):
        return set(self.rows_of(X))

    def fit(self, X, y=None, pairs=None, background=None, summaries=None):
        super().fit(X, y, pairs, background=background)
        assert summaries is None or set().union(*summaries) == set(self.rows_of(X))
        return self


class RowNumbers:
    def transform(self, images):
        CALLS.append((RowNumbers, images[:, 0, 0].astype(int), None, None, None))
        return np.column_stack([images[:, 0, 0], np.zeros(len(images))])


class SpyPose:
    def transform(self, images):
        return images[:, 0, :1]

    def fit(self, X):
        self.seen_ = X[:, 0]
        return self

    def predict(self, X):
        assert set(X[:, 0]) == set(self.seen_)
        return np.zeros(len(X), int)


class SpySimilarity(Spy):
    def pairs(self, A, B):
        a, b = self.taint(A), self.taint(B)
        return np.column_stack([a[:, 0], b[:, 0], np.maximum(a[:, 1], b[:, 1])])

    def matrix(self, A, B):
        return np.repeat(self.taint(A)[:, 1:], len(B), axis=1)


class SpyClassifier:
    """Scores 0 for a pair that nothing has trained on. `stacker` insists on held-out inputs."""

    def __init__(self, stacker=False):
        self.stacker = stacker

    def fit(self, S, y):
        assert y.dtype == bool
        assert not (self.stacker and S[:, 2].any()), "the stacker got scores of training pairs"
        self.seen_ = S[:, :2].ravel()
        return self

    def decision_function(self, S):
        return S[:, 2] + np.isin(S[:, :2], self.seen_).any(axis=1)


class FirstColumns:
    def decision_function(self, S):
        return S[:, ::2]


def spies(**changes):
    stages = {
        "pose": SpyPose(),
        "descriptor": SpyDescriptor(),
        "normalize": Spy(),
        "metric": SpyMetric(),
        "similarity": SpySimilarity(),
        "classifier": SpyClassifier(),
    }
    return ossbench.Pipeline(**stages | changes)


def taints(protocol, method, dataset=None):
    return ossbench.evaluate(dataset or numbered_images(), protocol, method).scores["score"]


PROTOCOLS = [
    ossbench.Unrestricted(folds=5),
    ossbench.Restricted(folds=5),
    ossbench.Unrestricted(folds=5, background="fold"),
    ossbench.Restricted(folds=2, pairs_per_fold=20, background="fold"),
    ossbench.Unrestricted(view=1),
]


@pytest.mark.parametrize("protocol", PROTOCOLS, ids=repr)
@pytest.mark.parametrize("changes", [{}, {"descriptor": RowNumbers(), "normalize": None}])
def test_no_test_row_reaches_any_fit(protocol, changes):
    assert not taints(protocol, spies(**changes)).any()
    assert {SpyMetric, SpySimilarity} <= {call[0] for call in CALLS}


def test_a_fitted_preprocess_sees_no_test_row():
    class MarksWhatItSaw(SpyDescriptor):
        def transform(self, images):
            return self.taint(images).astype("u1")[:, None]

    class FirstLine:
        def transform(self, images):
            return images[:, 0]

    method = spies(preprocess=MarksWhatItSaw(), descriptor=FirstLine())
    assert not taints(PROTOCOLS[0], method).any()
    assert sum(call[0] is MarksWhatItSaw for call in CALLS) == 5 * 3  # With inner splits.


def test_the_spies_notice_a_leak(monkeypatch):
    monkeypatch.setattr(PairSplitter, "training_folds", lambda self, tested: self.folds)
    with pytest.raises(ossbench.UserError, match="in both training and test"):
        taints(PROTOCOLS[0], spies())
    monkeypatch.setattr("ossbench.protocols.audit.audit", lambda *_: None)
    assert taints(PROTOCOLS[0], spies()).all()


@pytest.mark.parametrize("protocol", PROTOCOLS[:2], ids=repr)
@pytest.mark.parametrize("fusion", [ossbench.Stack(), ossbench.Concat()], ids=repr)
def test_no_test_row_reaches_a_hybrid(protocol, fusion):
    stacked = isinstance(fusion, ossbench.Stack)
    systems = {"a": spies(classifier=None), "b": spies(descriptor=RowNumbers())}
    method = ossbench.Hybrid(systems=systems, fusion=fusion, classifier=SpyClassifier(stacked))
    assert not taints(protocol, method).any()


def test_inner_splits_are_person_disjoint_and_without_the_tested_fold():
    dataset = numbered_images()
    splitter = ossbench.Unrestricted(folds=5).splitter(dataset, 0)
    for outer in splitter.outer():
        for inner in outer.training.inner(3):
            trained, held, tested = (
                set(dataset.y[rows].ravel())
                for rows in (inner.training.rows, inner.test.pairs, outer.test.pairs)
            )
            assert len(trained | held | tested) == len(trained) + len(held) + len(tested)


def test_no_probe_reaches_any_fit():
    protocol = ossbench.Identification(classes=4, repeats=3, unknown=2, negatives="held_out")
    assert not taints(protocol, spies(classifier=FirstColumns())).any()


def test_images_shared_between_folds_are_withheld_and_reported():
    rng = np.random.default_rng(0)
    pairs = np.array([rng.choice(PEOPLE * EACH, 2, replace=False) for _ in range(120)])
    listed = ossbench.PairList(pairs=pairs, same=np.arange(120) % 2 == 0, fold=np.arange(120) // 30)
    dataset = replace(numbered_images(), pair_list=lambda view: listed)
    for protocol in ossbench.Restricted(), ossbench.Unrestricted():
        result = ossbench.evaluate(dataset, protocol, spies())
        assert len(result.scores["score"]) == 120
        assert not result.scores["score"].any()
        assert "share people" in " ".join(result.notes)
        assert "images are in several folds" in " ".join(result.notes)


def test_restricted_components_get_no_identity_not_even_by_order():
    taints(ossbench.Restricted(folds=5), spies(descriptor=RowNumbers(), normalize=None))
    assert {RowNumbers, SpyMetric, SpySimilarity} == {call[0] for call in CALLS}
    for _, rows, y, background_y, pairs in CALLS:
        assert y is None
        assert background_y is None
        assert np.mean(np.diff(rows // EACH) == 0) < 0.1  # In name order it would be 0.75.
        if pairs is not None:
            assert np.mean(np.diff(rows[pairs[:, 0]] // EACH) == 0) < 0.1


def test_the_order_of_test_pairs_tells_nothing(monkeypatch):
    monkeypatch.setattr(Guard, "check_independent", lambda *_: None)  # It would refuse these.

    class EarlyMeansSame:
        def pairs(self, A, B):
            return -np.arange(len(A)) / len(A)

    class FirstHalf:
        def decision_function(self, S):
            return len(S) / 2 - np.arange(len(S))

    dataset = vector_dataset(*clusters(200))
    for cheat in {"similarity": EarlyMeansSame()}, {"classifier": FirstHalf()}:
        result = ossbench.evaluate(dataset, ossbench.Restricted(), pipeline(**cheat))
        assert result.metrics["auc"] == pytest.approx(0.5, abs=0.07)


def test_shuffled_labels_give_chance():
    dataset = vector_dataset(*clusters(300))
    method = pipeline(metric="itml", similarity="oss", classifier="linear_svm")
    honest = ossbench.Restricted().splitter(dataset, 0).listed
    shuffled = replace(honest, same=np.random.default_rng(0).permutation(honest.same))
    accuracy = [
        ossbench.evaluate(
            replace(dataset, pair_list=lambda view, listed=listed: listed),
            ossbench.Restricted(),
            method,
        ).metrics["accuracy"]
        for listed in (honest, shuffled)
    ]
    assert accuracy[0] > 0.8
    assert accuracy[1] == pytest.approx(0.5, abs=0.025)


def test_identities_are_refused_before_any_image_is_read():
    class Untouchable:
        def __len__(self):
            return PEOPLE * EACH

        read = digest = None

    dataset = replace(numbered_images(), images=Untouchable())
    method = pipeline(descriptor="lbp", similarity="multi_oss_id")
    with pytest.raises(ossbench.IncompatibleError, match=r"ByIdentity.*protocol=unrestricted"):
        ossbench.evaluate(dataset, ossbench.Restricted(), method)


def test_the_background_fold_does_not_train_the_classifier():
    dataset = numbered_images()
    for split in ossbench.Restricted(folds=5, background="fold").splitter(dataset, 0).outer():
        training = split.training
        classified = training.rows[training.pairs[training.for_classifier]]
        assert training.for_classifier.mean() == 0.75
        assert not set(dataset.y[classified].ravel()) & set(dataset.y[training.background])
