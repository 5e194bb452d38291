"""Crashes, Ctrl-C and damaged files cost the work that they hit, and no more."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from ossbench.cli.main import main
from ossbench.storage.sweep_folder import latest_sweep
from support import (
    OSSBENCH,
    QUICK,
    fake_install,
    mlflow_runs,
    process_group,
    results,
    run,
    wait_for,
)

FATED = """
import logging, os, pathlib, signal, time
import ossbench

class Fated:
    def __init__(self, fate: str = "fine"):
        self.fate = fate

    def pairs(self, A, B):
        print("a plugin may print")
        logging.getLogger("fated").info("in %s with %s", os.getcwd(), os.environ.get("GIVEN"))
        if self.fate == "exit":
            os._exit(7)
        if self.fate == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.fate == "stuck":
            pathlib.Path(f"stuck-{os.getpid()}").touch()
            time.sleep(600)
        return (A * B).sum(axis=1)

@ossbench.hookimpl
def ossbench_components():
    return [ossbench.Component("similarity", "fated", Fated)]
"""
LAUNCHERS = {"basic": [], "joblib": ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]}
SWEEP = ["-m", *QUICK, "similarity=cosine,euclidean,oss"]


@pytest.fixture
def fated(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", fake_install(tmp_path / "site", "fated", FATED)["PYTHONPATH"])
    return [*OSSBENCH, "-m", *QUICK, "similarity=fated"]


def statuses():
    return sorted(logged.info.status for logged in mlflow_runs())


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


@pytest.mark.parametrize("launcher", LAUNCHERS)
@pytest.mark.slow
def test_a_job_that_kills_its_process_fails_alone(fated, launcher):
    done = run(*fated, "similarity.fate=exit,fine,killed,well", *LAUNCHERS[launcher], code=1)
    assert "failed: similarity.fate=exit: Its process ended with exit code 7" in done.stdout
    assert "failed: similarity.fate=killed: Its process was ended by signal 9" in done.stdout
    assert {result.config["similarity"]["fate"] for result in results()} == {"fine", "well"}
    assert statuses() == ["FAILED"] * 3 + ["FINISHED"] * 2


@pytest.mark.slow
def test_hydras_job_settings_reach_the_worker(fated):
    run(
        *fated, "hydra.job.chdir=true", "+hydra.job.env_set.GIVEN=this", "hydra/job_logging=default"
    )
    (log,) = Path().absolute().glob("runs/sweeps/*/hydra/0/ossbench.log")
    assert f"in {log.parent} with this" in log.read_text()


@pytest.mark.parametrize(
    ("launcher", "stop"),
    [
        ("basic", lambda pid: os.killpg(pid, signal.SIGINT)),
        ("joblib", lambda pid: os.killpg(pid, signal.SIGINT)),
        ("basic", lambda pid: os.kill(pid, signal.SIGTERM)),
    ],
    ids=["Ctrl-C", "Ctrl-C under joblib", "kill"],
)
@pytest.mark.slow
def test_a_stopped_sweep_leaves_nothing_running(cli, fated, launcher, stop):
    with process_group(*fated, "similarity.fate=fine,stuck", *LAUNCHERS[launcher]) as process:
        wait_for(lambda: any(Path().glob("stuck-*")) and any(Path().glob("runs/sweeps/*/job-0*")))
        stop(process.pid)
        assert process.wait(120) == 130
        (stuck,) = Path().glob("stuck-*")
        wait_for(lambda: has_ended(stuck.name.removeprefix("stuck-")))
    assert statuses() == ["FINISHED", "KILLED"]
    (parent,) = (logged for logged in mlflow_runs() if logged.info.status == "KILLED")
    for names in [], [parent.info.run_id]:
        assert "Missing: similarity.fate=stuck: not finished" in cli("compare", *names).out


@pytest.mark.slow
def test_ctrl_c_lets_a_single_run_finish_logging(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys, time\n"
        "def interrupt(event, arguments):\n"
        "    if event == 'shutil.copyfile' and str(arguments[0]).endswith('scores.csv'):\n"
        "        os.killpg(0, signal.SIGINT)\n"
        "        time.sleep(0.5)\n"
        "if 'ossbench.tracking.background' in sys.orig_argv:\n"
        "    sys.addaudithook(interrupt)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run(*OSSBENCH, *QUICK, "similarity=cosine", code=130, start_new_session=True)
    assert "Traceback" not in done.stderr
    assert statuses() == ["FINISHED"]


@pytest.fixture(scope="module")
def finished_sweep(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MLFLOW_TRACKING_URI", raising=False)
        assert main([*SWEEP, f"runs={folder}/runs", f"cache={folder}/cache"]) == 0
    return folder / "runs"


@pytest.fixture
def sweep(finished_sweep):
    return latest_sweep(Path(shutil.copytree(finished_sweep, "runs")).absolute())


def cut_off(file):
    content = file.read_bytes()
    file.write_bytes(
        content[: content.rfind(b",", 0, len(content) // 2) if b"\n" in content else 9]
    )
    return file


def compared():
    return sum(1 for _ in Path("report/compare.csv").open()) - 1


@pytest.mark.parametrize("name", ["result.json", "scores.csv", "job-1.json"])
def test_one_damaged_job_is_named_and_the_rest_go_on(cli, sweep, name):
    folder = sweep.folder if name.startswith("job") else sweep.result_folders()[1]
    file = str(cut_off(folder / name))
    (missing,) = (line for line in cli("compare", "-o", "report").out.splitlines() if file in line)
    assert missing.startswith("Missing: similarity=euclidean")
    assert compared() == 2
    assert file in Path("report/compare.html").read_text()

    Path("runs/mlflow.db").unlink()
    Path("runs").rename("other")  # This process has the old store open under its name.
    logged = cli("log", "--runs", "other")
    assert file.replace("/runs/", "/other/") in logged.err
    assert f"Logged {3 if name.startswith('job') else 2} results" in logged.out


@pytest.mark.slow
def test_a_rerun_names_and_mends_all_damage(cli, sweep):
    folders = sweep.result_folders()
    files = [folders[0] / "result.json", folders[1] / "scores.csv"]
    files += [sweep.folder / "job-2.json", sweep.folder / "sweep.json"]
    for file in *files, Path("runs/sweeps/latest"):
        cut_off(file)
    leftovers = [Path("runs/.0a1b.partial"), sweep.folder / ".2c3d.partial"]
    for leftover in leftovers:
        shutil.copytree(folders[2], leftover)

    err = run(*OSSBENCH, *SWEEP).stderr
    assert [file for file in files if str(file) not in err] == []
    assert (err.count("is run again"), err.count("already finished")) == (2, 1)
    assert not any(leftover.exists() for leftover in leftovers)
    (parent,) = (logged for logged in mlflow_runs() if "ossbench.sweep" in logged.data.tags)
    for names in [], [parent.info.run_id]:
        done = cli("compare", "-o", "report", *names)
        assert (compared(), done.err) == (3, "")
        assert "Missing" not in done.out


@pytest.mark.parametrize("text", ['{"format": 1, "na', "", "[]", '{"format": 1}', "\0" * 40])
def test_a_sweep_without_its_list_is_compared_and_logged(cli, sweep, text):
    (sweep.folder / "sweep.json").write_text(text)
    assert str(sweep.folder / "sweep.json") in cli("compare", "-o", "report").out
    assert compared() == 3
    assert str(sweep.folder / "sweep.json") in cli("log").err


def test_a_damaged_pointer_gives_way_to_the_newest_sweep(cli, sweep):
    cut_off(Path("runs/sweeps/latest"))
    assert "sweeps/latest names no sweep" in cli("compare", "-o", "report").err
    assert compared() == 3


def test_a_sweep_of_a_later_format_is_refused_and_kept(cli, sweep):
    file = sweep.folder / "sweep.json"
    file.write_text(later := json.dumps(json.loads(file.read_text()) | {"format": 2}))
    for command in ["compare"], SWEEP:
        assert "newer ossbench" in cli(*command, code=2).err
    assert file.read_text() == later


def test_mlflows_copy_stands_in_for_a_damaged_folder(cli, sweep):
    folders = sweep.result_folders()
    file = cut_off(folders[0] / "result.json")
    shutil.rmtree(folders[1])
    query = ["compare", "-o", "report", "--filter", "params.seed = '0'"]
    assert str(file) in cli(*query).err
    assert compared() == 3
    (copy,) = (r for r in mlflow_runs() if r.data.tags.get("ossbench.result") == folders[0].name)
    cut_off(Path("runs/artifacts", copy.info.run_id, "artifacts/result.json"))
    assert "Missing: similarity=cosine" in cli(*query).out
    assert compared() == 2


def test_with_nothing_readable_compare_names_the_files(cli, sweep):
    file = cut_off(sweep.result_folders()[0] / "result.json")
    assert str(file) in cli("compare", file.parent, code=2).err
