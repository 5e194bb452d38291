"""Times a command in a process of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Measured(NamedTuple):
    """A command's wall time, its peak memory, what it printed, and its processes' CPU time."""

    seconds: float
    gigabytes: float
    output: str
    cpu_seconds: float


def measure(*command: object) -> Measured:
    """Run Python with these arguments. The memory is the peak of its largest process."""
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
    seconds = time.perf_counter() - start
    return Measured(seconds, usage.ru_maxrss * unit / 1e9, output, usage.ru_utime + usage.ru_stime)


def ossbench(folder: Path, *overrides: object) -> tuple[Measured, float]:
    """Time a run with its cache and store in `folder`, and return its accuracy too."""
    measured = measure("-m", "ossbench", *overrides, f"runs={folder}/runs", f"cache={folder}/cache")
    newest = max(folder.glob("runs/*/result.json"), key=lambda file: file.stat().st_mtime)
    return measured, json.loads(newest.read_text())["metrics"]["accuracy"]


def verdict(name: str, value: float, most: float) -> bool:
    """Print a value beside its target, and return whether the target is met."""
    met = value <= most
    print(f"{name}: {value:.3g} (target: at most {most:.3g}) {'met' if met else 'MISSED'}")
    return met
