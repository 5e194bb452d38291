import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity

from ossbench import Plan, Restricted, Search, Split, evaluate, train, training_of
from ossbench.protocols.people import with_cohort
from support import clusters, make, pipeline, vector_dataset

DATA = vector_dataset(*clusters())
S = cosine_similarity(DATA.vectors)


def standard(scores, rows, cohort, top=None):
    against = np.sort(S[np.ix_(rows, cohort)], axis=1)[:, -(top or len(cohort)) :]
    return (scores - against.mean(axis=1)) / against.std(axis=1)


@pytest.mark.parametrize(
    ("name", "options", "weights"),
    [
        ("z", {}, (1, 0)),
        ("t", {}, (0, 1)),
        ("s", {}, (0.5, 0.5)),
        ("adaptive_s", {"top": 9}, (0.5, 0.5)),
    ],
)
def test_scores_are_standardised_against_negatives_of_the_training(name, options, weights):
    protocol = make("protocol", "all_pairs", folds=2)
    method = pipeline(score_norm=(name, {"cohort": 30, **options}), classifier=None)
    table = evaluate(DATA, protocol, method).scores
    for fold, split in enumerate(protocol.plan(DATA, 0).splits, 1):
        in_fold = table["fold"] == fold
        cohort = with_cohort(split.training, 30, DATA.y).cohort
        assert len(cohort) == 30
        assert set(cohort) <= set(split.training.background)
        sides = [[int(n[-4:]) for n in table[side][in_fold]] for side in ("left", "right")]
        by_side = [standard(S[*sides], rows, cohort, options.get("top")) for rows in sides]
        np.testing.assert_allclose(table["score"][in_fold], np.dot(weights, by_side), atol=1e-4)


@pytest.mark.parametrize(("name", "side"), [("z", 0), ("t", 1)])
@pytest.mark.parametrize("classifier", [None, "nearest"])
def test_in_a_search_the_gallery_is_the_reference(name, side, classifier):
    training = training_of(DATA, range(180), 0)
    probes = np.arange(301, 306)

    class OneEnrolled:
        classifies = ("gallery",) if classifier else ("pairs",)

        def plan(self, dataset, seed):
            search = Search(
                gallery=[300], gallery_y=[0], probes=probes, probe_y=[0] * 5, by_class=True
            )
            return Plan(splits=[Split(training, search)], measures=["accuracy"])

    method = pipeline(score_norm=(name, {"cohort": 30}), classifier=classifier)
    cohort = with_cohort(training, 30, DATA.y).cohort
    rows = ([300] * 5, probes)[side]
    scores = evaluate(DATA, OneEnrolled(), method).scores["score"]
    np.testing.assert_allclose(scores, standard(S[300, probes], rows, cohort), atol=1e-4)


def test_the_classifier_learns_from_nobody_in_the_cohort():
    training = with_cohort(training_of(DATA, range(360), 0), 50, DATA.y)
    paired = training.rows[training.classifier_pairs()[0]]
    assert len(paired) > 500
    assert not set(DATA.y[paired].ravel()) & set(DATA.y[training.cohort])


def test_a_model_keeps_its_cohort():
    model = train(DATA, Restricted(), pipeline(score_norm="s"))
    together = model.scores(DATA.vectors[:5], DATA.vectors[3:8])
    assert together[0] == pytest.approx(model.verify(DATA.vectors[0], DATA.vectors[3])[0], abs=1e-5)
    plain = train(DATA, Restricted(), pipeline()).scores(DATA.vectors[:5], DATA.vectors[3:8])
    assert np.ptp(together) > 2 * np.ptp(plain)  # Cosines deviate by about a quarter.
