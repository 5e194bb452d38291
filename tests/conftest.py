import os
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

import ossbench.tracking  # noqa: F401  (turns MLflow's telemetry off before any test imports it)
from ossbench.cli.main import main
from ossbench.contract.registry import installed
from ossbench.datasets.demo import Demo
from support import fake_install, write_faces

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
# A shell starts background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _away_from_the_users_files(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user-cache"))
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path.parent / "matplotlib"))
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.delenv("MLFLOW_EXPERIMENT_NAME", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def data(pytestconfig):
    folder = os.environ.get("OSSBENCH_TEST_DATA")
    if not folder:
        pytest.skip("OSSBENCH_TEST_DATA does not name the folder of real data")
    return Path(pytestconfig.invocation_params.dir, folder).resolve()


@pytest.fixture(scope="session")
def small_demo():
    return Demo(size=0.15).load()


@pytest.fixture(scope="session")
def faces(tmp_path_factory):
    """A folder of synthetic faces: 24 people with 5 images each."""
    return write_faces(tmp_path_factory.mktemp("faces"), people=24, each=5)


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def run(*arguments, code=0):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert status == code, err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a module's source a plugin package of this process."""

    def add(module, source):
        fake_install(tmp_path / "site", module, source)
        monkeypatch.syspath_prepend(tmp_path / "site")
        installed.cache_clear()

    yield add
    installed.cache_clear()
