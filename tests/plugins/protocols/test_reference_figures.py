"""Cosine scores of dlib's embeddings of LFW, against figures computed with plain NumPy."""

import pytest

import ossbench
from support import make, pipeline

FIGURES = {
    "all_pairs": {
        "tar_at_far_0.01": 0.99402,
        "tar_at_far_0.001": 0.94853,
        "tar_at_far_0.0001": 0.77676,
        "tar_at_far_0.00001": 0.48248,
        "tar_at_far_0.000001": 0.22983,
    },
    "blufr": {"blufr_vr": 0.94085, "blufr_dir": 0.60161},
    "retrieval": {"map": 0.92815, "map_at_r": 0.88648, "r_precision": 0.89364, "rank_1": 0.95766},
}


@pytest.mark.parametrize("name", FIGURES)
def test_deep_embeddings(data, name):
    dataset = make("dataset", "embeddings", path=data / "embeddings/lfw-dlib-resnet.npz").load()
    options = {"config": data / "blufr/blufr_lfw_config.mat"} if name == "blufr" else {"folds": 1}
    protocol, method = make("protocol", name, **options), pipeline(classifier=None)
    found = ossbench.evaluate(dataset, protocol, method).metrics
    assert {figure: found[figure] for figure in FIGURES[name]} == pytest.approx(
        FIGURES[name], abs=2e-4
    )
