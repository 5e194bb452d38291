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


def with_runs_flag(arguments: Sequence[str]) -> list[str]:
    """`runs=DIR`, as the benchmark commands take it, means --runs DIR."""
    return [f"--{argument}" if argument.startswith("runs=") else argument for argument in arguments]
