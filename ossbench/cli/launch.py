"""Hands numbered jobs to Hydra, whose launchers run them here, in processes or on a cluster."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import hydra
import joblib
from hydra.core.hydra_config import HydraConfig
from hydra.core.utils import configure_log, setup_globals
from hydra.errors import HydraException
from omegaconf import OmegaConf

from ossbench.config.compose import ROOT, VERSION_BASE
from ossbench.config.overrides import quoted
from ossbench.contract.errors import UserError


def hydra_main(task: Callable[[Any], None], root: str, arguments: Sequence[str]) -> None:
    # Hydra reads sys.argv, and prints a traceback and exits unless it is told to raise.
    os.environ["HYDRA_FULL_ERROR"] = "1"
    typed, sys.argv = sys.argv, ["ossbench", *arguments]
    try:
        hydra.main(ROOT, root, VERSION_BASE)(task)()
    finally:
        sys.argv = typed


class Capacity(NamedTuple):
    """Whether jobs run one by one in this process, and the threads that each should use."""

    serial: bool
    threads: int


def capacity(hydra_arguments: Sequence[str], jobs: int) -> Capacity:
    try:
        with hydra.initialize_config_module("ossbench_conf", version_base=VERSION_BASE):
            config = hydra.compose("launch", list(hydra_arguments), return_hydra_config=True).hydra
    except HydraException as error:
        cause = str(error).strip().splitlines()[0]
        extra = " The SLURM launchers need ossbench's cluster extra." if "submitit" in cause else ""
        raise UserError(f"{cause}.{extra}") from error
    if config.sweeper.get("params") or not config.sweeper._target_.endswith(".BasicSweeper"):
        raise UserError("Give a sweep on the command line, as -m key=a,b. Sweepers are not used.")
    launcher = config.launcher._target_.rpartition(".")[2]
    if launcher == "SlurmLauncher":
        return Capacity(False, config.launcher.cpus_per_task or 1)
    if launcher == "JoblibLauncher":
        jobs = min(joblib.effective_n_jobs(config.launcher.n_jobs), jobs)
    elif launcher != "LocalLauncher":
        return Capacity(launcher == "BasicLauncher", -1)
    return Capacity(False, max(joblib.cpu_count() // jobs, 1))


def launch(
    task: Callable[[int], None], jobs: Sequence[int], folder: Path, hydra_arguments: Sequence[str]
) -> None:
    place = quoted(str(folder).replace("${", r"\${"))
    arguments = ["-m", f"job={','.join(map(str, jobs))}", f"hydra.sweep.dir={place}"]
    hydra_main(lambda config: task(config.job), "launch", [*arguments, *hydra_arguments])


def current_job() -> Any:
    """As plain data: the classes of Hydra's plugins do not pickle."""
    return OmegaConf.to_container(HydraConfig.instance().cfg)


def enter_job(job: Any) -> None:
    """Sets Hydra and its logging up as they are in the process that gave `current_job()`."""
    setup_globals()
    HydraConfig.instance().cfg = config = OmegaConf.create(job)
    configure_log(config.hydra.job_logging, config.hydra.verbose)
