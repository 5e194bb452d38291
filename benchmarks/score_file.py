"""`ossbench measure` on ten million synthetic scores: at most a minute and 2 GB.

python benchmarks/score_file.py [LAYOUT ...] [--intervals]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from measure import measure, verdict

SCORES, PEOPLE, BLOCK = 10_000_000, 1000, 1_000_000


def _named(prefix: str, numbers: np.ndarray) -> pa.Array:
    return pc.binary_join_element_wise(prefix, pa.array(numbers).cast(pa.string()), "")


def _bob(rows: np.ndarray, rng: np.random.Generator) -> dict[str, object]:
    """Each of 10,000 probes against a gallery of 1,000 people."""
    probe, claimed = np.divmod(rows, PEOPLE)
    ids = {"claimed": _named("s", claimed), "real": _named("s", probe % PEOPLE)}
    return ids | {"probe": _named("p", probe), "score": rng.normal(3 * (claimed == probe % PEOPLE))}


def _two_columns(rows: np.ndarray, rng: np.random.Generator) -> dict[str, object]:
    """Half of the pairs are matched, which makes the longest ROC."""
    return {"label": rows % 2 * 2 - 1, "score": rng.normal(3 * (rows % 2))}


def _table(rows: np.ndarray, rng: np.random.Generator) -> dict[str, object]:
    """Ten folds of pairs among 100,000 images, ten to a person. A tenth are matched."""
    left, right = rng.integers(100_000, size=(2, len(rows)))
    right = np.where(rows % 10, right, left // 10 * 10 + right % 10)
    same = (left // 10 == right // 10).astype(int)
    names = {"left": _named("image", left), "right": _named("image", right)}
    return names | {"same": same, "fold": rows // BLOCK, "score": rng.normal(3 * same)}


LAYOUTS = {"bob": _bob, "two-columns": _two_columns, "table": _table}


def write(file: Path, layout: str) -> None:
    rng = np.random.default_rng(0)
    with file.open("wb") as stream:
        for first in range(0, SCORES, BLOCK):
            block = pa.table(LAYOUTS[layout](np.arange(first, first + BLOCK), rng))
            titled = layout == "table" and not first
            options = pyarrow.csv.WriteOptions(
                include_header=titled, delimiter=" ", quoting_style="none"
            )
            pyarrow.csv.write_csv(block, stream, options)


def main(*arguments: str) -> bool:
    met, more = [], [] if "--intervals" in arguments else ["--no-intervals"]
    for layout in [name for name in arguments if name != "--intervals"] or LAYOUTS:
        with TemporaryDirectory() as scratch:
            write(file := Path(scratch, "scores.txt"), layout)
            run = measure("-m", "ossbench", "measure", file, "--runs", f"{scratch}/runs", *more)
        met += [
            verdict(f"{layout}, s", run.seconds, 60),
            verdict(f"{layout}, GB", run.gigabytes, 2),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
