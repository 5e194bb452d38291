"""What the core checks of components that it cannot see into, and how it tells jobs apart."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.random_projection import GaussianRandomProjection

import ossbench
from ossbench import Restricted, Unrestricted, UserError, evaluate
from ossbench.measures.significance import comparable
from ossbench.runner.evaluation import Evaluation
from ossbench.runner.options import RunOptions
from support import clusters, make, pipeline, vector_dataset

FEW = Restricted(folds=3)
DATA = vector_dataset(*clusters())


def z_scores(X, axis=0):
    X = np.asarray(X, float)
    return (X - X.mean(axis, keepdims=True)) / (X.std(axis, keepdims=True) + 1e-9)


class Standardises:
    """Each of its methods uses the statistics of whatever it is given."""

    def transform(self, X):
        return z_scores(np.reshape(X, (len(X), -1))[:, :500])

    def pairs(self, A, B):
        return z_scores((A * B).sum(axis=1))

    def decision_function(self, S):
        return z_scores(S[:, 0])


@pytest.mark.parametrize("stage", ["descriptor", "normalize", "metric", "similarity", "classifier"])
def test_a_stage_that_looks_at_its_batch_is_refused(small_demo, stage):
    dataset = small_demo if stage == "descriptor" else DATA
    with pytest.raises(UserError, match=f"The {stage} Standardises .* would leak test data"):
        evaluate(dataset, FEW, pipeline(**{stage: Standardises()}))


@pytest.mark.parametrize("axis", [0, 1])
def test_a_matrix_that_normalises_over_test_items_is_refused(axis):
    class Normalised:
        def matrix(self, A, B):
            return z_scores(A @ B.T, axis)

    with pytest.raises(UserError, match="would leak test data"):
        evaluate(DATA, make("protocol", "all_pairs", folds=1), pipeline(similarity=Normalised()))


@pytest.mark.parametrize(
    "stages",
    [
        {"metric": make_pipeline(StandardScaler(), GaussianRandomProjection(8))},
        {"classifier": make_pipeline(StandardScaler(), ExtraTreesClassifier(3))},
    ],
)
def test_nested_estimators_get_the_seed(stages):
    protocol = Unrestricted(folds=2)
    first, again = (evaluate(DATA, protocol, pipeline(**stages)).scores["score"] for _ in "12")
    np.testing.assert_array_equal(first, again)
    assert all(stage[-1].random_state is None for stage in stages.values())


def test_a_solver_that_gives_up_is_noted():
    method = pipeline(classifier=LogisticRegression(max_iter=1))
    assert "did not converge" in " ".join(evaluate(DATA, FEW, method).warnings)


def test_a_number_in_place_of_a_stage_says_what_to_give():
    method = ossbench.Pipeline(similarity=3, classifier=make("classifier", "threshold"))
    with pytest.raises(UserError, match=r"is 3.*ossbench_plugins\.similarity"):
        evaluate(DATA, FEW, method)


def test_a_jobs_key_covers_all_that_trains_it():
    listed = replace(FEW.pair_list(DATA, 0), last_fold_only=True)
    trained = np.flatnonzero(listed.fold == 0)

    def key(listed=listed, **changes):
        dataset = replace(DATA, pair_list=lambda view: listed, **changes)
        protocol = ossbench.Restricted(trust="list")
        return Evaluation(dataset, protocol, pipeline(), RunOptions.checked()).key

    relabelled, turned = listed.same.copy(), listed.pairs.copy()
    relabelled[trained[0]] ^= True
    turned[trained[:2], 1] = turned[trained[1::-1], 1]
    keys = [
        key(),
        key(replace(listed, same=relabelled)),
        key(replace(listed, pairs=turned)),
        key(landmarks=np.zeros((len(DATA), 5, 2))),
        key(landmarks=np.ones((len(DATA), 5, 2))),
        key(groups=[f"g{y % 2}" for y in DATA.y]),
        key(groups=[f"g{y % 3}" for y in DATA.y]),
    ]
    assert len(set(keys)) == len(keys)
    assert key() == keys[0]


def test_runs_on_other_vectors_are_paired_and_those_on_other_pairs_are_not():
    other = vector_dataset(*clusters(dimensions=9, seed=1))
    ours, theirs = (evaluate(dataset, FEW, pipeline()) for dataset in (DATA, other))
    assert ours.dataset["fingerprint"] != theirs.dataset["fingerprint"]
    assert comparable(ours, theirs)
    assert not comparable(ours, evaluate(DATA, FEW, pipeline(), seed=1))


class Offset:
    def __init__(self, path):
        self.path = path

    def pairs(self, A, B):
        return (A * B).sum(axis=1) + float(self.path.read_text())

    def transform(self, X):
        return X + float(self.path.read_text())

    def decision_function(self, S):
        return S[:, 0] + float(self.path.read_text())


@pytest.mark.parametrize("stage", ["normalize", "metric", "similarity", "classifier"])
def test_a_saved_model_carries_the_files_of_every_stage(tmp_path, stage):
    from ossbench.models.files import read_model, write_model

    (file := tmp_path / "offset.txt").write_text("0.25")
    model = ossbench.train(DATA, FEW, pipeline(**{stage: Offset(file)}))
    before = model.scores(DATA.vectors[:4], DATA.vectors[4:8])
    write_model(model, tmp_path / "model")
    file.unlink()
    after = read_model(tmp_path / "model").scores(DATA.vectors[:4], DATA.vectors[4:8])
    np.testing.assert_array_equal(before, after)
