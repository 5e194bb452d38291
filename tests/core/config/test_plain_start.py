"""Ready vectors and networks are not given the method that was made for LBP."""

import numpy as np
import onnx
import pytest

import ossbench

STAGES = ("preprocess", "normalize", "metric", "similarity")
VECTORS = ["dataset=embeddings", "dataset.path=vectors.npz"]


def stages(*overrides, experiment=None):
    np.savez("vectors.npz", names=["a/1"], vectors=[[1.0]])
    identity = "<ir_version: 8> g (float[1,3,8,8] x) => (float[1,3,8,8] y) { y = Identity(x) }"
    onnx.save(onnx.parser.parse_model(identity), "net.onnx")
    config = ossbench.experiment(experiment, overrides).config
    return [config[stage]["_name_"] for stage in STAGES]


@pytest.mark.parametrize(
    "overrides",
    [
        VECTORS,
        ["dataset=folder", "dataset.root=.", "descriptor=onnx", "descriptor.path=net.onnx"],
    ],
)
def test_they_start_from_cosine_scores_and_no_other_stage(overrides):
    assert stages(*overrides) == ["none", "none", "none", "cosine"]
    assert stages(*overrides, "metric=wccn") == ["none", "none", "wccn", "cosine"]


def test_a_named_experiment_keeps_its_method():
    assert stages(*VECTORS, experiment="multishot")[2:] == ["itml", "multi_oss_id"]
