"""descriptor=dlib, whose network OSSBENCH_TEST_DLIB_FACE names."""

import os
from pathlib import Path

import numpy as np
import pytest

import ossbench
from ossbench import UserError
from support import make

pytest.importorskip("dlib")


@pytest.fixture
def model():
    if not (file := os.environ.get("OSSBENCH_TEST_DLIB_FACE")):
        pytest.skip("OSSBENCH_TEST_DLIB_FACE does not name dlib's face network")
    return Path(file)


def test_its_vectors_are_those_of_dlibs_own_pipeline(model, data):
    reference = np.load(data / "embeddings/lfw-dlib-resnet.npz")
    index = ossbench.NameIndex(reference["names"].tolist())
    files = sorted((data / "lfw-unaligned").rglob("*.jpg"))[::100]
    descriptor = make("descriptor", "dlib", model=model)
    images = [ossbench.read_image(file, True) for file in files]
    ours = descriptor.transform(images)
    theirs = reference["vectors"][[index.find(file.name) for file in files]]
    assert np.linalg.norm(ours - theirs, axis=1).max() < 0.3  # Its threshold for one person is 0.6.
    assert np.array_equal(descriptor.transform(images[2:4]), ours[2:4])


def test_it_starts_plainly_also_behind_the_detector():
    Path("net.dat").write_text("no network")
    Path("points.dat").touch()
    options = [
        "descriptor=dlib",
        "descriptor.model=net.dat",
        "descriptor.landmarks_model=points.dat",
    ]
    config = ossbench.experiment(None, [*options, "detector=dlib"]).config
    assert [config[stage]["_name_"] for stage in ("preprocess", "metric")] == ["none", "none"]
    with pytest.raises(UserError, match=r"dlib\.net/files"):
        ossbench.experiment(None, ["descriptor=dlib", "descriptor.model=absent.dat"])
    with pytest.raises(UserError, match=r"built for descriptor\.device=cpu"):
        ossbench.experiment(None, [*options, "descriptor.device=cuda"])
