from pathlib import Path

import pytest
from drawings import background_files

from ossbench.cli.reproduce import NAMES
from ossbench.reproduce import kernel, multishot
from support import mlflow_runs, results

SMALL = ["dataset.size=0.1", "protocol.view=1", "protocol.folds=3"]


def test_the_names_are_listed(cli):
    assert [line.split()[0] for line in cli("reproduce").out.splitlines()] == list(NAMES)


def test_a_table_stands_beside_the_papers_and_resumes(cli, monkeypatch):
    assert len(multishot._TABLE_1) * len(multishot._DESCRIPTORS) == 60
    rows = {row: multishot._TABLE_1[row] for row in ("Euclidean", "MultOSS pose")}
    monkeypatch.setattr(
        multishot, "_TABLE_1", {r: (m, s, paper[5:]) for r, (m, s, paper) in rows.items()}
    )
    monkeypatch.setattr(multishot, "_DESCRIPTORS", {"FPLBP": ("fplbp", "none")})
    command = ["reproduce", "multishot-table1", "dataset.size=0.25", "protocol.view=1"]
    cli(*command)
    page = Path("runs/reproduce/multishot-table1/multishot-table1.md").read_text()
    euclidean = results()[0].metrics["accuracy"]
    assert f"{euclidean:.4f}" in page
    assert "| 0.6835 |" in page
    assert any(f"{r.metrics['accuracy'] - 0.6835:+.4f}" in page for r in results())
    assert "synthetic" in page
    assert len(mlflow_runs()) == 3
    assert cli(*command).err.count("already finished") == 2
    assert "varies similarity itself" in cli(*command, "similarity=oss", code=2).err


def test_every_row_of_the_identification_tables_runs(cli, monkeypatch):
    monkeypatch.setattr(kernel, "INSECTS", {row: {4: 0.5} for row in kernel.INSECTS})
    settings = ["dataset.size=0.15", "protocol.repeats=4", "protocol.negatives=held_out"]
    out = cli("reproduce", "kernel-table1", *settings, "descriptor=lbp", "descriptor.rows=4").out
    assert len(results()) == 11
    assert min(result.metrics["accuracy"] for result in results()) > 0.3
    assert out.count("p = ") == 10


def test_the_table_for_drawings_tells_them_apart(cli, monkeypatch):
    rows = ("Nearest neighbour", "Free-scale OSS kernel", kernel.PROPOSED)
    monkeypatch.setattr(kernel, "INSECTS", {row: {4: 0.5} for row in rows})
    for name, content in background_files("drawings", range(6)).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
    dataset = ["dataset=folder", "dataset.root=drawings", "protocol.repeats=3"]
    cli("reproduce", "kernel-table1-drawings", *dataset, "settings=paper")
    assert [result.metrics["accuracy"] > 0.9 for result in results()] == [True] * 3


@pytest.mark.parametrize(
    ("name", "overrides", "pictures"),
    [
        ("multishot-figure2", [*SMALL, "metric=none", "similarity.people=3"], 1),
        ("multishot-figure4", SMALL, 2),
        ("multishot-figure5", [*SMALL, "descriptor=pixels", "metric=pca"], 1),
        ("multishot-coordinates", SMALL, 0),
        ("kernel-figure3", [*SMALL, "descriptor.windows=10"], 2),
        ("kernel-figure4", SMALL[:1], 1),
    ],
)
def test_figures_are_drawn(cli, monkeypatch, name, overrides, pictures):
    curves = {title: ("oss", "metric.n_components", (n,)) for title, n in (("few", 5), ("more", 9))}
    monkeypatch.setattr(multishot, "_CURVES", curves)
    cli("reproduce", name, *overrides, "-o", "out")
    assert Path(f"out/{name}.html").read_text().count("data:image/png") == pictures
