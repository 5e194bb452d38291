from pathlib import Path

import pytest

import ossbench
from ossbench.authoring.scaffold import trial_command, write_plugin
from ossbench.cli.jobs import execute, single_config
from ossbench.config.compose import Composer
from ossbench.contract.hooks import KINDS
from ossbench.contract.registry import installed
from support import OSSBENCH, QUICK, fake_install, results, run

COMPONENT = """
import ossbench
@ossbench.hookimpl
def ossbench_components():
    return [ossbench.Component("similarity", "{name}", "{factory}")]
"""
WATCHER = """
from pathlib import Path
import ossbench
@ossbench.hookimpl
def ossbench_config_dirs():
    return [Path(__file__).with_name("conf")]
@ossbench.hookimpl
def ossbench_result(result, folder):
    Path("seen.txt").write_text(f"{result.metrics['accuracy']} {(folder / 'result.json').exists()}")
    raise RuntimeError("a careless watcher")
"""


def test_broken_and_clashing_plugins_are_reported_and_the_rest_work(tmp_path):
    site, cosine = tmp_path / "site", "ossbench_plugins.similarity.cosine:Cosine"
    fake_install(site, "broken", "import a_missing_module")
    fake_install(site, "lazy", COMPONENT.format(name="late", factory="a_missing_module:Thing"))
    fake_install(site, "first", COMPONENT.format(name="twin", factory=cosine))
    fake_install(site, "second", COMPONENT.format(name="twin", factory=cosine))
    env = fake_install(site, "watcher", WATCHER)
    (site / "conf/experiment").mkdir(parents=True)
    (site / "conf/experiment/theirs.yaml").write_text(
        "# @package _global_\ndefaults:\n  - override /similarity: cosine\n"
    )

    listing = run(*OSSBENCH, "plugins", env=env)
    assert "similarity=oss  (ossbench)" in listing.stdout
    assert "theirs" in listing.stdout
    assert all(word in listing.stderr for word in ("broken", "late", "first", "second"))
    refusal = run(*OSSBENCH, "similarity=twin", env=env, code=2).stderr.splitlines()[-1]
    assert all(word in refusal for word in ("first", "second"))

    done = run(*OSSBENCH, "-m", *QUICK, "experiment=theirs", "hydra/launcher=joblib", env=env)
    assert "a careless watcher" in done.stderr
    assert Path("seen.txt").read_text() == f"{results()[0].metrics['accuracy']} True"


def test_the_listing_gives_parameters_needs_and_a_description(cli):
    lines = cli("plugins", "similarity").out.splitlines()
    at = lines.index("similarity=multi_oss_id_pose  (ossbench)")
    assert "scores by identity" in lines[at + 1]
    assert "people=20 min_images=10" in lines[at + 2]
    assert lines[at + 3].endswith("training rows, y, pose")


@pytest.fixture
def install(tmp_path, monkeypatch):
    def add(module, source):
        fake_install(tmp_path / "site", module, source)
        monkeypatch.syspath_prepend(tmp_path / "site")
        installed.cache_clear()

    yield add
    installed.cache_clear()


@pytest.mark.parametrize("kind", KINDS)
def test_the_scaffold_of_each_kind_passes_its_checks_and_runs(kind, tmp_path, install):
    name = f"my_{kind}"
    (source,) = write_plugin(name, kind, tmp_path).glob("*/__init__.py")
    install(source.parent.name, source.read_text())
    ossbench.check_plugin(name)
    small = ["protocol.view=1", "dataset.size=0.7" if kind != "dataset" else "seed=0"]
    small += [] if kind == "metric" else ["metric.n_components=40", "metric.constraints=1000"]
    _, result = execute(
        single_config(Composer(), trial_command(name, kind).split()[1:] + small), False
    )
    assert result.config[kind]["_name_"] == name
    assert result.metrics["accuracy"] > 0.55


@pytest.mark.parametrize("name", ["lbp", "none", "../up", "1st", "a b", "taken"])
def test_a_bad_or_taken_name_writes_nothing(cli, name):
    Path("taken").mkdir()
    cli("new-plugin", name, "--kind", "descriptor", code=2)
    assert [str(path) for path in Path().rglob("*")] == ["taken"]
