from dataclasses import replace

import numpy as np
import pytest

from ossbench import Concat, Hybrid, Identification, Stack, UserError, evaluate
from support import clusters, make, pipeline, vector_dataset


@pytest.fixture
def dataset():
    """Classes of 6, 3 and 1 images in four families, and some images with no class."""
    sizes = [6] * 40 + [3] * 10 + [1] * 30
    y = np.repeat(np.arange(len(sizes)), sizes)
    base = vector_dataset(clusters(80, 6)[0][: len(y)], y)
    labels = [f"family{label % 4}/{label}" for label in y[:-5]] + [None] * 5
    return replace(base, labels=labels)


@pytest.mark.parametrize(
    ("source", "count"), [("singletons", 25), ("small_classes", 60), ("held_out", None)]
)
def test_negatives_are_never_of_an_enrolled_class(dataset, source, count):
    splits = Identification(classes=5, repeats=20, negatives=source).plan(dataset, 0).splits
    for split in splits:
        training, probes, truth = split.training, split.test.probes, split.test.probe_y
        assert np.bincount(training.y).tolist() == np.bincount(truth).tolist() == [2] * 5
        assert np.array_equal(dataset.y[training.rows], dataset.y[probes])
        assert not set(training.rows) & set(probes)
        assert not set(dataset.y[training.background]) & set(dataset.y[probes])
        assert count in (None, len(training.background))


def test_whole_families_are_held_out(dataset):
    splits = Identification(classes=5, negatives="held_out").plan(dataset, 0).splits

    def families(rows):
        return {dataset.labels[row].partition("/")[0] for row in rows}

    held = families(splits[0].training.background)
    assert len(held) == 2
    assert not any(held & families(split.test.probes) for split in splits)


def test_too_few_negatives_are_refused(dataset):
    with pytest.raises(UserError, match="gives 25 images, and 1000 are needed"):
        Identification(negatives="singletons", n_negatives=1000).plan(dataset, 0)


def test_every_method_gets_the_same_splits(dataset):
    runs = [
        evaluate(dataset, Identification(repeats=4, negatives=source), method, seed=seed)
        for source, method, seed in [
            ("singletons", pipeline(classifier="nearest"), 0),
            ("small_classes", pipeline(similarity="oss", classifier="kernel_svm"), 0),
            ("singletons", pipeline(classifier="nearest"), 1),
        ]
    ]
    assert runs[0].splits == runs[1].splits != runs[2].splits
    assert runs[0].scores["probe"].tolist() == runs[1].scores["probe"].tolist()


def test_open_set_probes_are_not_enrolled_and_lower_no_closed_set_figure():
    dataset = vector_dataset(*clusters(noise=0.1))
    protocol = Identification(classes=5, unknown=10, repeats=6)
    result = evaluate(dataset, protocol, pipeline(classifier="nearest"))
    unknown = result.scores["rank"] == 0
    assert unknown.sum() == 6 * 20
    assert (result.scores["label"] == result.scores["predicted"]).tolist() == (~unknown).tolist()
    assert result.metrics["accuracy"] == result.metrics["dir_at_far_0.1"] == result.cmc[0] == 1


@pytest.mark.parametrize(("unknown", "has_interval"), [(10, False), (50, True)])
def test_an_open_set_rate_needs_ten_false_alarms_a_repeat_for_an_interval(unknown, has_interval):
    protocol = Identification(classes=5, unknown=unknown, repeats=10)
    result = evaluate(
        vector_dataset(*clusters(people=90)), protocol, pipeline(classifier="nearest")
    )
    assert "dir_at_far_0.1" in result.metrics
    assert ("dir_at_far_0.1" in result.intervals) == has_interval


def test_constant_scores_identify_nobody():
    class Constant:
        def matrix(self, A, B):
            return np.zeros((len(A), len(B)))

    method = pipeline(similarity=Constant(), classifier="nearest")
    result = evaluate(vector_dataset(*clusters()), Identification(classes=4, repeats=5), method)
    assert result.metrics["accuracy"] == 0
    assert "better than chance: a guess scores 0.2500" in " ".join(result.warnings)


class Half:
    def __init__(self, start):
        self.start = start

    def transform(self, X):
        return X[:, self.start :: 2]


@pytest.mark.parametrize(
    ("fusion", "own", "top"), [(Concat(), None, "kernel_svm"), (Stack(), "nearest", "nearest")]
)
def test_a_hybrid_of_two_halves_identifies_better_than_either(fusion, own, top):
    dataset, protocol = vector_dataset(*clusters()), Identification(repeats=20)
    halves = {str(start): pipeline(metric=Half(start), classifier=own) for start in (0, 1)}
    joined = Hybrid(systems=halves, fusion=fusion, classifier=make("classifier", top))
    alone = [replace(half, classifier=joined.classifier) for half in halves.values()]
    best = max(evaluate(dataset, protocol, one).metrics["accuracy"] for one in alone)
    assert evaluate(dataset, protocol, joined).metrics["accuracy"] > best + 0.1


def test_too_many_repeats_are_refused():
    with pytest.raises(UserError, match=r"protocol\.repeats is over the limit of 100,000"):
        Identification(repeats=10_000_000)
