"""What a saved model holds of its author's machine, and what it asks of another."""

import importlib
import json
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest

import ossbench
from ossbench import UserError
from ossbench.models.files import DESCRIPTION, read_model, write_model
from ossbench.storage.requirements import requirements_of
from support import SIMPLE, clusters, fake_install, make, pipeline, vector_dataset

PLUGIN = """
from pathlib import Path
import numpy as np
import ossbench

class Weighted(ossbench.Stateless):
    def __init__(self, file: Path, more: dict[str, list[Path]]):
        self.file, self.more = file, more

    def weights(self):
        return np.load(self.file) + np.load(self.more["added"][0])

    def transform(self, X):
        return X * self.weights()

    def pairs(self, A, B):
        return -(A - B) ** 2 @ self.weights()

    def decision_function(self, S):
        return S[:, 0] + self.weights().sum()
"""


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    fake_install(tmp_path / "site", "weighing", PLUGIN)
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield importlib.import_module("weighing")
    sys.modules.pop("weighing", None)


def contents(folder):
    return b"".join(file.read_bytes() for file in Path(folder).rglob("*") if file.is_file())


def weighted_model(plugin, stage, given):
    Path("own").mkdir()
    files = [Path(f"own/{name}.npy").absolute() for name in "ab"]
    for seed, file in enumerate(files):
        np.save(file, np.random.default_rng(seed).uniform(size=16))
    method = pipeline(**{stage: plugin.Weighted(given(files[0]), {"added": [given(files[1])]})})
    return ossbench.train(vector_dataset(*clusters()), ossbench.Restricted(), method, n_jobs=1)


@pytest.mark.parametrize("given", [Path, str])
@pytest.mark.parametrize("stage", ["normalize", "metric", "similarity", "classifier"])
def test_the_files_of_later_stages_go_along(plugin, stage, given, tmp_path):
    model, X = weighted_model(plugin, stage, given), clusters()[0]
    expected = model.scores(X[:9], X[9:18])
    write_model(model, Path("model"))
    shutil.rmtree("own")
    moved = Path(shutil.move("model", "elsewhere"))
    assert read_model(moved).scores(X[:9], X[9:18]).tolist() == expected.tolist()
    assert str(tmp_path).encode() not in contents(moved)


def test_a_missing_plugin_is_named_and_another_version_noted(plugin):
    write_model(weighted_model(plugin, "metric", Path), folder := Path("model"))
    description = json.loads((folder / DESCRIPTION).read_text())
    needed = description["requirements"]
    assert needed["weighing"]["version"] == "1.0"
    assert needed["ossbench"]["version"] == version("ossbench")

    needed["numpy"]["version"] = "1.3.0"
    (folder / DESCRIPTION).write_text(json.dumps(description))
    with pytest.warns(UserWarning, match=r"saved with numpy 1\.3\.0"):
        read_model(folder)

    shutil.rmtree("site")
    del sys.modules["weighing"]
    importlib.invalidate_caches()
    with pytest.raises(UserError, match=r"needs weighing 1\.0"):
        read_model(folder)


def test_dlib_is_required_only_where_it_is_used():
    pytest.importorskip("dlib")
    assert "dlib" in " ".join(requirements_of([make("detector", "dlib")]))
    assert "dlib" not in " ".join(requirements_of([make("descriptor", "lbp")]))


def test_train_saves_its_threshold_and_none_of_its_authors_paths(cli, faces, tmp_path):
    photos = shutil.copytree(faces, tmp_path / "Ada's private photos")
    data = ("dataset=folder", f"dataset.root={photos}", f"cache={tmp_path}/cache")
    told = cli("train", *data, *SIMPLE, "far=0.05", "n_jobs=1", "-o", "model").err
    point = ossbench.load_model("model").operating_point
    assert f"false-accept rate {point.false_accepts}" in told
    assert f"false-reject rate {point.false_rejects}" in told
    for folder in (tmp_path.parent, Path(ossbench.__file__).parent, Path(sys.prefix)):
        assert str(folder).encode() not in contents("model")
    assert f"ossbench=={version('ossbench')}" in Path("model/requirements.txt").read_text()
