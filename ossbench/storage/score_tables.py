"""A result's table of scores as a CSV file."""

import csv
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.storage.atomic import atomic_path
from ossbench.storage.spreadsheet import guard, unguard

_TYPES = {"text": object, "int": np.int64, "float": np.float64}


def _each(change: Callable[[Any], object], cells: Array) -> list[object]:
    return list(map(cache(change), cells.tolist()))  # Names recur in many pairs.


def write_scores(file: Path, table: Mapping[str, Array]) -> dict[str, Any]:
    """Returns the arguments with which `read_scores` reads it back."""
    kinds = {"O": "text", "U": "text", "f": "float"}
    columns = {name: kinds.get(values.dtype.kind, "int") for name, values in table.items()}
    cells = [
        _each(guard, v) if columns[name] == "text" else v.tolist() for name, v in table.items()
    ]
    with atomic_path(file) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(table)
        writer.writerows(zip(*cells, strict=True))
    return {"columns": columns, "rows": len(cells[0])}


def read_scores(file: Path, columns: Mapping[str, str], rows: int | None) -> dict[str, Array]:
    import pandas as pd

    frame = pd.read_csv(
        file,
        dtype={name: _TYPES[kind] for name, kind in columns.items()},
        keep_default_na=False,
        na_values={name: ["nan"] for name, kind in columns.items() if kind == "float"},
        float_precision="round_trip",
    )
    with file.open("rb") as stream:
        stream.seek(-1, 2)
        if stream.read() != b"\n" or rows not in (None, len(frame)):
            raise ValueError(f"it ends after {len(frame)} rows")
    return {
        name: np.array(_each(unguard, frame[name]) if kind == "text" else frame[name], _TYPES[kind])
        for name, kind in columns.items()
    }
