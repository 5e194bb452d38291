"""A result's table of scores as a CSV file."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ossbench.contract.arrays import Array
from ossbench.datasets.formula_guard import guard, unguard
from ossbench.storage.atomic import atomic_path
from ossbench.storage.spreadsheet import csv_text

_TYPES = {"text": pa.string(), "float": pa.float64(), "int": pa.int64()}
_ROWS_AT_ONCE = 2**20


def _each(change: Callable[[str], object], texts: pa.Array) -> pa.DictionaryArray:
    """Names recur in many pairs, and each is changed once."""
    coded = texts.fill_null("").dictionary_encode()
    changed = pa.array(map(change, coded.dictionary.to_pylist()), pa.string())
    return pa.DictionaryArray.from_arrays(coded.indices, changed)


def write_scores(file: Path, table: Mapping[str, Array]) -> dict[str, Any]:
    """Returns the arguments with which `read_scores` reads it back."""
    kinds = {"O": "text", "U": "text", "f": "float"}
    columns = {name: kinds.get(values.dtype.kind, "int") for name, values in table.items()}
    rows = max(map(len, table.values()))
    with atomic_path(file) as scratch, scratch.open("wb") as stream:
        stream.write(csv_text(list(table), []).replace("\r\n", "\n").encode())
        for first in range(0, rows, _ROWS_AT_ONCE):
            at = slice(first, first + _ROWS_AT_ONCE)
            block = {name: pa.array(table[name][at]).cast(_TYPES[k]) for name, k in columns.items()}
            texts = {n: _each(guard, block[n]) for n, kind in columns.items() if kind == "text"}
            # Arrow quotes all texts or none.
            marks = (pc.match_substring_regex(t.dictionary, '[,"\r\n]') for t in texts.values())
            style = "needed" if any(pc.any(own).as_py() for own in marks) else "none"
            options = pyarrow.csv.WriteOptions(include_header=False, quoting_style=style)
            pyarrow.csv.write_csv(pa.table(block | texts), stream, options)
    return {"columns": columns, "rows": rows}


def read_scores(file: Path, columns: Mapping[str, str], rows: int | None) -> dict[str, Array]:
    frame = pyarrow.csv.read_csv(
        pa.py_buffer(content := file.read_bytes()),
        parse_options=pyarrow.csv.ParseOptions(newlines_in_values=True),
        convert_options=pyarrow.csv.ConvertOptions(
            column_types={name: _TYPES[kind] for name, kind in columns.items()}, null_values=[]
        ),
    )
    if not content.endswith(b"\n") or rows not in (None, len(frame)):
        raise ValueError(f"it ends after {len(frame)} rows")
    cells = {name: frame[name].combine_chunks() for name in columns}
    cells |= {n: _each(unguard, cells[n]) for n, kind in columns.items() if kind == "text"}
    return {name: np.array(values) for name, values in cells.items()}
