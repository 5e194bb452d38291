import argparse
from collections.abc import Sequence
from pathlib import Path

from ossbench.cli.main import COMMANDS


def command_parser(command: str, runs: bool = False) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"ossbench {command}", description=COMMANDS[command])
    if runs:
        parser.add_argument("--runs", type=path, default="runs", help="the runs folder")
    return parser


def path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def with_runs_flag(arguments: Sequence[str], *others: str) -> list[str]:
    """`runs=DIR`, as the benchmark commands take it, means --runs DIR. So for the `others`."""
    keys = tuple(f"{key}=" for key in ("runs", *others))
    return [f"--{argument}" if argument.startswith(keys) else argument for argument in arguments]
