import os
import signal
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from ossbench.cli.main import main
from ossbench.cli.sweep_job import worker
from ossbench.contract.registry import installed
from ossbench.tracking import store
from ossbench.tracking.failures import cause
from ossbench.tracking.tracker import Tracker
from ossbench_plugins.dataset.demo import Demo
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


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    file = tmp_path_factory.mktemp("store") / "mlflow.db"
    store._create(file, file.with_name("artifacts"))
    with closing(sqlite3.connect(file)) as database:
        return file.parent.as_uri(), "\n".join(database.iterdump())


@pytest.fixture
def one_process(monkeypatch, empty_store):
    """Spares a test the seconds in which helper processes start and MLflow makes its tables.

    The tests that run `python -m ossbench` do all of that.
    """

    def create(file, artifacts):
        place, script = empty_store
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script.replace(f"{place}/artifacts", artifacts.as_uri()))

    class Logger(nullcontext):
        def __enter__(self):
            return self

        def prepare(self, runs):
            self.runs = runs

        def log(self, folder):
            try:
                return {"run": Tracker(self.runs).log_result(folder)}
            except Exception as error:
                return {"error": cause(error)}

    monkeypatch.setattr(store, "_create", create)
    for module in "cli.measure", "cli.tune", "tracking.background":
        monkeypatch.setattr(f"ossbench.{module}.BackgroundLogger", Logger)
    monkeypatch.setattr(worker, "start", lambda: None)
    monkeypatch.setattr(worker, "call", lambda function: function())


@pytest.fixture
def cli(capsys, one_process):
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
