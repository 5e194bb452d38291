"""Episodes are scored in batches, and each gets the scores that it has alone. Data is synthetic."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from ossbench import UserError, evaluate
from ossbench.runner.evaluation import Evaluation
from ossbench.runner.options import RunOptions
from ossbench_plugins.classifier.nearest import Nearest
from ossbench_plugins.similarity.cosine import Cosine
from ossbench_plugins.similarity.oss import OneShot
from support import clusters, make, pipeline, vector_dataset

DATA = vector_dataset(*clusters(people=16, each=6))
EPISODES = make("protocol", "episodes", ways=3, shots=2, queries=3, episodes=40)


@pytest.mark.parametrize(
    ("similarity", "score"), [("cosine", lambda d: 1 - d), ("euclidean", lambda d: -d)]
)
def test_episodes_agree_with_brute_force(similarity, score):
    method = pipeline(similarity=similarity, classifier="nearest")
    table = evaluate(DATA, EPISODES, method).scores
    for number, split in enumerate(EPISODES.plan(DATA, 0).splits, 1):
        test = split.test
        S = score(cdist(DATA.vectors[test.probes], DATA.vectors[test.gallery], similarity))
        rows = table["fold"] == number
        answers = [DATA.labels[row] for row in test.gallery[S.argmax(axis=1)]]
        assert table["predicted"][rows].tolist() == answers
        assert table["score"][rows] == pytest.approx(S.max(axis=1), abs=1e-5)


@pytest.mark.parametrize(
    "stages",
    [
        {"similarity": "cosine"},
        {"similarity": "euclidean", "pool": "mean"},
        {"similarity": "oss"},
        {"similarity": ("oss", {"symmetric": False})},
        {"similarity": "joint_bayesian"},
        {"similarity": "cosine", "score_norm": "s"},
        {"similarity": "cosine", "classifier": "kernel_svm"},
    ],
    ids=str,
)
def test_an_episode_scores_the_same_alone_and_on_any_number_of_threads(stages):
    method = pipeline(**{"classifier": "nearest", **stages})
    whole = Evaluation(DATA, EPISODES, method, RunOptions.checked(n_jobs=1))
    threaded = Evaluation(DATA, EPISODES, method, RunOptions.checked(n_jobs=3)).scores()
    for index, together in enumerate(whole.scores()):
        assert np.array_equal(threaded[index].best, together.best)
        if index % 8 == 0:
            (alone,) = whole.only([index], []).scores()
            assert alone.best == pytest.approx(together.best, abs=1e-4)
            assert np.array_equal(alone.rank, together.rank)


def test_finished_episodes_of_outside_code_are_recognised():
    class Doubling:
        def transform(self, X):
            return 2 * X

    method = pipeline(normalize=Doubling(), metric="pca", similarity="oss", classifier="nearest")
    evaluation = Evaluation(DATA, EPISODES, method, RunOptions.checked())
    assert evaluation.sample() == evaluation.run().origin["sample"] is not None


def test_episodes_share_a_fit_of_the_nearest_neighbour():
    fits = []

    class Counting(Nearest):
        def fit(self, S, y):
            fits.append(tuple(y))
            return super().fit(S, y)

    evaluate(DATA, EPISODES, pipeline(similarity="cosine", classifier=Counting()))
    assert fits == [(0, 0, 1, 1, 2, 2)]


def test_each_items_classifier_is_trained_once_for_all_episodes():
    rows = []

    class Counting(OneShot):
        def models(self, X):
            rows.append(len(X))
            return super().models(X)

    evaluate(DATA, EPISODES, pipeline(similarity=Counting(), classifier="kernel_svm"))
    assert max(rows) == 48  # The images of the eight classes that are tested.
    assert sum(rows) < 2 * 48


def test_terms_that_depend_on_the_other_items_are_refused():
    class Centring(OneShot):
        def models(self, X):
            return super().models(X - X.mean(axis=0))

    with pytest.raises(UserError, match="would leak test data"):
        evaluate(DATA, EPISODES, pipeline(similarity=Centring(), classifier="nearest"))


def test_a_subclass_is_scored_by_its_own_matrix():
    class Doubled(Cosine):
        def matrix(self, A, B):
            return 2 * super().matrix(A, B)

    plain, doubled = (
        evaluate(DATA, EPISODES, pipeline(similarity=kind(), classifier="nearest")).scores["score"]
        for kind in (Cosine, Doubled)
    )
    assert np.array_equal(doubled, 2 * plain)
