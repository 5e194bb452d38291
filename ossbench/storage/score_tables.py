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
    import pyarrow as pa
    import pyarrow.csv

    types = {"text": pa.string(), "float": pa.float64(), "int": pa.int64()}
    frame = pyarrow.csv.read_csv(
        pa.py_buffer(content := file.read_bytes()),
        parse_options=pyarrow.csv.ParseOptions(newlines_in_values=True),
        convert_options=pyarrow.csv.ConvertOptions(
            column_types={name: types[kind] for name, kind in columns.items()}, null_values=[]
        ),
    )
    if not content.endswith(b"\n") or rows not in (None, len(frame)):
        raise ValueError(f"it ends after {len(frame)} rows")
    cells = {name: frame[name].to_numpy() for name in columns}
    return {
        name: np.array(_each(unguard, cells[name]) if kind == "text" else cells[name], _TYPES[kind])
        for name, kind in columns.items()
    }
