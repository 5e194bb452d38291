"""docs/tutorial.md, block by block."""

import csv
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from ossbench import load_result
from ossbench.contract.registry import installed
from support import CHECKOUT, fake_install, results, run


@pytest.mark.slow
@pytest.mark.usefixtures("tracking", "plots")
def test_the_tutorial_ends_in_a_table_and_a_figure(cli, monkeypatch, request, tmp_path):
    def pip(*arguments):  # test_installed.py has the real one install such a package.
        folder = Path(arguments[-1])
        project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        (module,) = project["entry-points"]["ossbench"].values()
        fake_install(tmp_path / "site", module, (folder / module / "__init__.py").read_text())
        monkeypatch.syspath_prepend(tmp_path / "site")
        installed.cache_clear()
        request.addfinalizer(installed.cache_clear)

    def pdflatex(file):
        if shutil.which("pdflatex"):
            assert "Overfull" not in run("pdflatex", "-halt-on-error", file).stdout

    def expanded(word):
        return sorted(map(str, Path().glob(word))) if "*" in word else [word]

    programs = {"ossbench": cli, "pip": pip, "cd": monkeypatch.chdir, "pdflatex": pdflatex}
    page = (CHECKOUT / "docs/tutorial.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if "def describe" in block:
            Path("edges.py").write_text(block)
        elif language == "python":
            exec(block, {})
        elif language == "latex":
            start = r"\documentclass{article}\usepackage{graphicx}\begin{document}"
            Path("paper.tex").write_text(rf"{start}{block}\end{{document}}")
            pdflatex("paper.tex")
        else:
            for program, *words in map(shlex.split, block.replace("\\\n", " ").splitlines()):
                programs[program](*(path for word in words for path in expanded(word)))

    monkeypatch.chdir("paper")
    (tuned,) = (result for result in results(tmp_path / "runs") if result.chosen)
    assert [set(choice) for choice in tuned.chosen] == [{"descriptor.bins", "descriptor.bands"}] * 5
    with Path("compare.csv").open(encoding="utf-8") as file:
        rows = {row["method"]: row for row in csv.DictReader(file)}
    against = {name: row["against"] for name, row in rows.items()}
    assert against == {"Tuned edges": "LBP", "Pixel correlation": "LBP", "LBP": ""}
    assert f"{tuned.metrics['accuracy']:.4f}" in Path("compare.tex").read_text()
    assert Path("det.pdf").read_bytes().startswith(b"%PDF")


def test_the_python_example_of_comparing_runs(capsys):
    page = (CHECKOUT / "docs/comparing.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert float(capsys.readouterr().out) == load_result("kept/oss").metrics["accuracy"]
