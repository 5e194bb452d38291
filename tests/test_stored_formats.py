"""What users have stored must keep opening. `stored/` has one sample of each format, all synthetic.

Never write these samples again: add a folder for a new format.
"""

import shutil
from pathlib import Path

import numpy as np
import pytest

import ossbench
from ossbench.storage.model_file import read_model

STORED = Path(__file__).with_name("stored") / "format1"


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
