"""Hands numbered jobs to Hydra, whose launchers run them here, in processes or on a cluster."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import hydra
import joblib
from hydra.errors import HydraException

from ossbench.config.compose import ROOT, VERSION_BASE
from ossbench.config.overrides import quoted
from ossbench.errors import UserError


def hydra_main(task: Callable[[Any], None], root: str, arguments: Sequence[str]) -> None:
    # Hydra reads sys.argv, and prints a traceback and exits unless it is told to raise.
    argv = patch.object(sys, "argv", ["ossbench", *arguments])
    with argv, patch.dict(os.environ, HYDRA_FULL_ERROR="1"):
        hydra.main(ROOT, root, VERSION_BASE)(task)()


def jobs_at_once(hydra_arguments: Sequence[str], jobs: int) -> int:
    """How many jobs the chosen launcher runs side by side on this machine."""
    try:
        with hydra.initialize_config_module("ossbench_conf", version_base=VERSION_BASE):
            config = hydra.compose("launch", list(hydra_arguments), return_hydra_config=True).hydra
    except HydraException as error:
        cause = str(error).strip().splitlines()[0]
        extra = " The SLURM launchers need ossbench's cluster extra." if "submitit" in cause else ""
        raise UserError(f"{cause}.{extra}") from error
    if config.sweeper.get("params") or not config.sweeper._target_.endswith(".BasicSweeper"):
        raise UserError("Give a sweep on the command line, as -m key=a,b. Sweepers are not used.")
    if config.launcher._target_.endswith(".JoblibLauncher"):
        return min(int(joblib.effective_n_jobs(config.launcher.n_jobs)), jobs)
    return jobs if config.launcher._target_.endswith(".LocalLauncher") else 1


def launch(
    task: Callable[[int], None], jobs: Sequence[int], folder: Path, hydra_arguments: Sequence[str]
) -> None:
    place = quoted(str(folder).replace("${", r"\${"))
    arguments = ["-m", f"job={','.join(map(str, jobs))}", f"hydra.sweep.dir={place}"]
    hydra_main(lambda config: task(config.job), "launch", [*arguments, *hydra_arguments])
