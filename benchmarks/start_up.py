"""How soon a mistyped option or parameter is refused, against a demo run with a full cache."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import ossbench, verdict

MISTAKES = ("similarity=osss", "metric.gama=1", "similarity.rigde=1")
REPEATS = 3


def refusal_seconds(mistake: str) -> float:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "ossbench", mistake], capture_output=True)
    if done.returncode != 2 or b"Did you mean" not in done.stderr:
        sys.exit(f"{mistake} was not refused.")
    return time.perf_counter() - start


def main() -> bool:
    with TemporaryDirectory() as scratch:
        ossbench(Path(scratch))
        warm = median(ossbench(Path(scratch))[0].seconds for _ in range(REPEATS))
    print(f"demo run with a full cache: {warm:.2f} s")
    met = []
    for mistake in MISTAKES:
        seconds = median(refusal_seconds(mistake) for _ in range(REPEATS))
        met.append(verdict(f"{mistake} ({seconds:.2f} s) / demo run", seconds / warm, 1 / 5))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
