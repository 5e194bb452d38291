"""Episodes are scored in batches, and each gets the scores that it has alone. Data is synthetic."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import ossbench
from ossbench import UserError, evaluate
from ossbench.runner.evaluation import Evaluation
from ossbench.runner.options import RunOptions
from ossbench_plugins.classifier.nearest import Nearest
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
        others = [threaded[index], *(whole.only([index], []).scores() if index % 8 == 0 else ())]
        for other in others:
            assert np.array_equal(other.best, together.best)
            assert np.array_equal(other.rank, together.rank)


def test_episodes_with_equal_labels_share_a_fit_of_the_nearest_neighbour():
    fits = []

    class Counting(Nearest):
        def fit(self, S, y):
            fits.append(tuple(y))
            return super().fit(S, y)

    evaluate(DATA, EPISODES, pipeline(similarity="cosine", classifier=Counting()))
    assert len(fits) == len(set(fits)) <= 6  # Three classes have six orders.


def test_a_matrix_that_mixes_the_tests_of_a_stack_is_refused():
    class Mixing(ossbench.Stateless):
        def matrix(self, A, B):
            S = A @ B.mT
            return S - S.mean(axis=0) if S.ndim == 3 else S

        matrix.takes_stacks = True

    with pytest.raises(UserError, match="would leak test data"):
        evaluate(DATA, EPISODES, pipeline(similarity=Mixing(), classifier="nearest"))
