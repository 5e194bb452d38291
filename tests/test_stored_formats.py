"""What users have stored must keep opening. `stored/` has one sample of each format, all synthetic.

Never write these samples again: add a folder for a new format.
"""

import csv
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import ossbench
from ossbench.config import build
from ossbench.measures.significance import comparable
from ossbench.storage.model_file import read_model
from support import pipeline, run

STORED = Path(__file__).with_name("stored") / "format1"
_Y, _X = np.indices((250, 250))
WAVES = [(128 + 100 * np.sin(_X / k) * np.cos(_Y / (k + 2))).astype("u1") for k in (3, 4, 5, 9)]


def test_a_sweep_and_its_run_folders_open(cli):
    shutil.copytree(STORED / "sweep", "runs")
    for file in Path("runs").glob("*/result.json"):
        result = ossbench.load_result(file.parent)
        right = result.scores["same"] == result.scores["decision"]
        assert right.mean() == pytest.approx(result.metrics["accuracy"])
    assert "p (Holm)" in cli("compare").out
    assert "Logged 2 results" in cli("log").out


def test_a_model_gives_the_scores_that_it_gave():
    y, x = np.indices((32, 32))
    images = [((x * k + y * y) % 256).astype(np.uint8) for k in (3, 4, 5, 90)]
    scores = read_model(STORED / "model").scores(images[::2], images[1::2])
    assert scores == pytest.approx([0.020404, 0.056532], abs=1e-3)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("single", [0.57668903, 0.42844653]), ("hybrid", [0.07458115, -0.25121398])],
)
def test_models_load_through_their_mlmodel(name, expected):
    import mlflow.pyfunc

    model = ossbench.load_model(STORED / "project" / name)
    assert model.scores(WAVES[::2], WAVES[1::2]) == pytest.approx(expected, abs=1e-4)
    ossbench.save_model(model, "again")
    again = ossbench.load_model("again").scores(WAVES[::2], WAVES[1::2])
    assert again == pytest.approx(expected, abs=1e-4)
    assert mlflow.pyfunc.load_model(str(STORED / "project" / name)).metadata.flavors


def test_pair_and_identification_runs_open_whole_and_pair_with_new_runs(cli):
    tasks = set()
    for file in (STORED / "project/runs").glob("*/result.json"):
        stored, result = json.loads(file.read_text()), ossbench.load_result(file.parent)
        for field in stored.keys() - {"format", "splits"}:
            assert getattr(result, field) == stored[field]
        with file.with_name("scores.csv").open() as table:
            rows = list(csv.DictReader(table))
        assert list(result.scores) == list(rows[0])
        assert result.scores["score"].tolist() == [float(row["score"]) for row in rows]
        assert result.curves.keys() & {"roc", "cmc"}
        tasks.add(result.task)

        config = result.config
        protocol = build.component("protocol", config["protocol"])
        dataset, method = (
            build.component("dataset", config["dataset"]).load(),
            pipeline(
                descriptor="pixels", classifier="threshold" if result.task == "pairs" else "nearest"
            ),
        )
        assert comparable(result, ossbench.evaluate(dataset, protocol, method, seed=config["seed"]))
    assert tasks == {"pairs", "identification"}


def test_format_2_opens_whole(cli):
    shutil.copytree(STORED.with_name("format2") / "runs", "runs")
    for file in Path("runs").glob("*/result.json"):
        stored, result = json.loads(file.read_text()), ossbench.load_result(file.parent)
        for field in stored.keys() - {"format", "tables"}:
            assert json.loads(json.dumps(getattr(result, field))) == stored[field]
        with file.with_name("scores.csv").open() as table:
            scores = [float(row["score"]) for row in csv.DictReader(table)]
        assert result.scores["score"].tolist() == scores
        assert result.curves
    assert "p (Holm)" in cli("compare").out
    assert "Logged 4 results" in cli("log").out

    model = ossbench.load_model(STORED.with_name("format2") / "model")
    assert model.scores(WAVES[::2], WAVES[1::2]) == pytest.approx([2.414449, 1.982726], abs=1e-4)
    assert model.operating_point.people == 12


@pytest.mark.slow
def test_a_program_of_the_release_prints_what_it_printed():
    printed = run(sys.executable, STORED / "release/program.py").stdout
    expected = (STORED / "release/program.out").read_text()
    assert np.array(printed.split(), float) == pytest.approx(
        np.array(expected.split(), float), 5e-3
    )


def test_a_plugin_of_the_release_passes_its_checks_and_runs(cli, install):
    install("released", (STORED / "release/plugin.py").read_text())
    for name in "blobs", "strides", "centred", "weighted", "midway":
        ossbench.check_plugin(name)
    stages = ["dataset=blobs", "descriptor=strides", "metric=centred", "similarity=weighted"]
    cli(*stages, "classifier=midway", "protocol.folds=3")
    cli(*stages, "classifier=nearest", "protocol=identification", "protocol.repeats=3")
    seen = [line.split() for line in Path("seen.txt").read_text().splitlines()]
    assert [(task, float(accuracy) > 0.9, named) for task, accuracy, named in seen] == [
        ("pairs", True, "True"),
        ("identification", True, "True"),
    ]
