"""Reads a whole table as a DataFrame, in a few bytes a cell."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.cells import Block, Row, read_blocks, read_rows
from ossbench.datasets.headers import header_key
from ossbench.datasets.text import is_number

FIRST_ROWS = 50  # The rows in which a title and the header row are looked for.


def first_rows(path: Path, rows: int = FIRST_ROWS) -> list[Row]:
    """Return a file's first non-empty rows."""
    return list(islice(read_rows(path), rows))


def to_frame(path: Path, blocks: Iterable[Block]) -> pd.DataFrame:
    """Collect blocks as categorical columns of text, numbered from 0 and indexed by line."""
    lines = [np.empty(0, np.int32)]
    parts: list[list[pa.Array]] = []  # For each column, its piece of each block.
    rows = 0
    for block in blocks:
        width = max(len(parts), block.widths.max(initial=0))
        check_limit("cells in a list", width * (rows + len(block.lines)), path)
        while len(parts) < width:
            parts.append([pa.repeat("", rows).dictionary_encode()])
        for position, part in enumerate(parts):
            part.append(block.take([position]).dictionary_encode())
        lines.append(block.lines.astype(np.int32))
        rows += len(block.lines)
    columns = {
        position: pa.chunked_array(part).to_pandas().array for position, part in enumerate(parts)
    }
    return pd.DataFrame(columns, pd.Index(np.concatenate(lines), name="line"), copy=False)


def blocks_from(path: Path, line: int, header_row: Row | None = None) -> Iterable[Block]:
    """Yield the blocks from `line` on, without the repeated header rows of joined files."""
    for block in read_blocks(path):
        keep = block.lines >= line
        if header_row:
            last = len(header_row.cells) - 1
            alike = np.flatnonzero(pc.equal(block.take([last]), header_row.cells[last]))
            for position, row in zip(alike, block.only(alike).rows(), strict=True):
                keep[position] &= row.cells != header_row.cells
        if keep.any():
            yield block.only(keep)


def check_filled(path: Path, table: pd.DataFrame) -> None:
    """Refuse a table with an empty cell, by its line and column."""
    for header, column in table.items():
        if (empty := column == "").any():
            raise UserError(f"{path}, line {empty.idxmax()}: the column '{header}' is empty.")


def _select_columns(path: Path, names: Sequence[str]) -> pd.DataFrame:
    """Read the named columns: by header if a row has them all, and otherwise in order."""
    head = first_rows(path)
    keys = [header_key(name) for name in names]
    for row in head:
        headers = [header_key(cell) for cell in row.cells]
        if all(headers.count(key) == 1 for key in keys):
            table = to_frame(path, blocks_from(path, row.line + 1, row))
            return table.reindex(columns=[headers.index(key) for key in keys], fill_value="")
    # A heading has no number where the last row in sight has one.
    numeric = {i for row in head[-1:] for i, cell in enumerate(row.cells) if is_number(cell)}
    data = (
        row.line
        for row in head
        if not numeric or any(is_number(cell) for i, cell in enumerate(row.cells) if i in numeric)
    )
    table = to_frame(path, blocks_from(path, next(data, 1)))
    if table.shape[1] > len(names):
        line = (table.iloc[:, len(names) :] != "").any(axis=1).idxmax()
        raise UserError(f"{path}, line {line}: expected only the columns {', '.join(names)}.")
    return table.reindex(columns=range(len(names)), fill_value="")


def read_table(path: str | Path, names: Sequence[str] | None = None) -> pd.DataFrame:
    """Read a text or Parquet table as a DataFrame of text.

    Parameters
    ----------
    path : str or Path
        A Parquet file, or UTF-8 text with tabs, semicolons, commas, bars or spaces between cells.
    names : sequence of str, optional
        The columns to read: by header if a header row has them all, and otherwise in order.
        Headings are dropped, and a row with a cell too few or too many is refused. Without `names`,
        every non-empty row is kept, the columns are numbered from 0, and a missing cell is "".

    Returns
    -------
    pandas.DataFrame
        Every column is categorical text, and the index is the line number.
    """
    path = Path(path)
    if names is None:
        return to_frame(path, read_blocks(path))
    table = _select_columns(path, names).set_axis(list(names), axis=1)
    if table.empty:
        raise UserError(f"{path} has no rows of {', '.join(names)}.")
    check_filled(path, table)
    return table
