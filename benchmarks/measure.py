"""Times a command in a process of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Measured(NamedTuple):
    seconds: float
    gigabytes: float
    output: str


def measure(*command: object) -> Measured:
    """Memory is the peak of the largest process, which for ossbench is the one that computes."""
    start = time.perf_counter()
    arguments = [sys.executable, *map(str, command)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(arguments)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Measured(time.perf_counter() - start, usage.ru_maxrss * unit / 1e9, output)


def ossbench(folder: Path, *overrides: object) -> tuple[Measured, float]:
    """A run with its cache and store in `folder`, and its accuracy."""
    measured = measure("-m", "ossbench", *overrides, f"runs={folder}/runs", f"cache={folder}/cache")
    newest = max(folder.glob("runs/*/result.json"), key=lambda file: file.stat().st_mtime)
    return measured, json.loads(newest.read_text())["metrics"]["accuracy"]


def verdict(name: str, value: float, most: float) -> bool:
    print(
        f"{name}: {value:.3g} (target: at most {most:.3g}) {'met' if value <= most else 'MISSED'}"
    )
    return value <= most
