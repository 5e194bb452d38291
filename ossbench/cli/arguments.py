"""Name the commands, and parse the arguments that several of them share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

COMMANDS = {
    "plugins": "list the components, their parameters and what they need",
    "benchmarks": "list the benchmarks and suites, and say where their data goes",
    "new-plugin": "write a plugin package to start from",
    "check-plugin": "check that a component keeps the contract",
    "tune": "choose among a sweep's jobs on each split's training part, and test the choice",
    "compare": "compare runs, with paired tests and an HTML page",
    "rerun": "repeat a stored run, and say whether its data, code and results agree",
    "measure": "make a run from another tool's score file",
    "export": "write a run's scores as bob's CSV",
    "reproduce": "rebuild a table or figure of the papers",
    "train": "fit a pipeline on all training data and save it",
    "verify": "score two images with a saved model",
    "search": "rank a gallery's people for each probe, with a saved model",
    "embed": "write a saved model's vectors for images, as dataset=embeddings reads them",
    "ui": "open MLflow's page on the runs",
    "log": "log the run folders that the MLflow store lacks",
    "clean": "show what the cache and the runs hold, and free the cache",
}


def command_parser(command: str, runs: bool = False) -> argparse.ArgumentParser:
    """Return a parser for a command. With `runs`, it has the option --runs."""
    parser = argparse.ArgumentParser(f"ossbench {command}", description=COMMANDS[command])
    if runs:
        parser.add_argument("--runs", type=path, default="runs", help="the runs folder")
    return parser


def path(text: str) -> Path:
    """Convert an argument to an absolute path."""
    return Path(text).expanduser().absolute()


def with_runs_flag(arguments: Sequence[str], *others: str) -> list[str]:
    """Rewrite `runs=DIR` as `--runs=DIR`, and likewise the keys in `others`."""
    keys = tuple(f"{key}=" for key in ("runs", *others))
    return [f"--{argument}" if argument.startswith(keys) else argument for argument in arguments]
