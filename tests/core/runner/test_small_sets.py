"""Small sets get a sound threshold, and sizes that they can bear."""

import numpy as np

import ossbench
from ossbench.runner import schedule
from support import clusters, pipeline, results, vector_dataset, write_faces

# With more values than images, a PCA keeps the training images' distances and shrinks the others'.
WIDE = vector_dataset(*clusters(people=30, each=8, dimensions=600, noise=2.0))
MEMORISING = pipeline(metric=("pca", {"n_components": 90}), similarity="euclidean")


def figures():
    return ossbench.evaluate(WIDE, ossbench.Unrestricted(folds=5), MEMORISING)


def test_the_threshold_of_a_small_set_comes_from_held_out_people(monkeypatch):
    sound = figures()
    monkeypatch.setattr(schedule, "SMALL_TRAINING", 0)
    misled = figures()
    assert misled.metrics["accuracy"] < 0.55 < 0.75 < misled.metrics["auc"]
    assert sound.metrics["accuracy"] > 1 - sound.metrics["eer"] - 0.05
    assert "held-out people" in " ".join(sound.notes)


def test_a_model_of_a_small_set_gets_that_threshold_too():
    X, y = clusters(people=60, each=8, dimensions=600, noise=2.0)
    model = ossbench.train(vector_dataset(X[:240], y[:240]), ossbench.Unrestricted(), MEMORISING)
    unseen = X[240:].astype(np.float32)
    matched, mismatched = (model.scores(unseen[:-8:8], unseen[at::8][:29]) for at in (1, 9))
    assert np.mean(matched > 0) > 0.6
    assert np.mean(mismatched > 0) < 0.4


def test_a_size_too_large_to_hold_people_out_is_honoured_with_a_warning():
    method = pipeline(metric=("pca", {"n_components": 180}), similarity="euclidean")
    result = ossbench.evaluate(WIDE, ossbench.Unrestricted(folds=5), method)
    assert "Trust the AUC above the accuracy" in " ".join(result.notes)


def test_the_small_demo_gets_an_accuracy_that_fits_its_scores(cli):
    cli("dataset.size=0.15", "metric=pca", "similarity=oss")
    (result,) = results()
    assert result.metrics["accuracy"] > 0.95 - result.metrics["eer"] > 0.6


def test_the_defaults_adapt_to_twelve_people_with_four_images(cli, tmp_path):
    cli("dataset=folder", f"dataset.root={write_faces(tmp_path / 'faces', people=12, each=4)}")
    (result,) = results()
    assert "sizes were lowered: metric.n_components=12" in " ".join(result.notes)


def test_a_size_that_the_user_set_is_never_lowered(cli, faces):
    refusal = cli("dataset=folder", f"dataset.root={faces}", "metric.n_components=300", code=2)
    assert "Lower metric.n_components" in refusal.err


def test_a_list_that_the_protocol_ignores_gets_a_note():
    dataset = vector_dataset(*clusters(), list_files=["dataset.pairs"])
    protocol = ossbench.Identification(repeats=2)
    result = ossbench.evaluate(dataset, protocol, pipeline(classifier="nearest"))
    assert "protocol=identification ignores dataset.pairs." in result.notes
