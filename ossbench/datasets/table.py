"""A whole list as a DataFrame, in a few bytes a cell."""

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
from ossbench.datasets.text import is_number
from ossbench.datasets.titles import title_key

HEAD = 50  # The rows in which titles and a header are looked for.


def head_of(path: Path, rows: int = HEAD) -> list[Row]:
    return list(islice(read_rows(path), rows))


def frame_of(path: Path, blocks: Iterable[Block]) -> pd.DataFrame:
    """Categorical columns of text, numbered from 0, with the line numbers as the index."""
    lines, parts = [np.empty(0, np.int32)], list[list[pa.Array]]()
    rows = 0
    for block in blocks:
        width = max(len(parts), block.widths.max(initial=0))
        check_limit("cells in a list", width * (rows + len(block.lines)), path)
        while len(parts) < width:
            parts.append([pa.repeat("", rows).dictionary_encode()])
        for place, part in enumerate(parts):
            part.append(block.take([place]).dictionary_encode())
        lines.append(block.lines.astype(np.int32))
        rows += len(block.lines)
    columns = {place: pa.chunked_array(part).to_pandas().array for place, part in enumerate(parts)}
    return pd.DataFrame(columns, pd.Index(np.concatenate(lines), name="line"), copy=False)


def rows_from(path: Path, line: int, header: Row | None = None) -> Iterable[Block]:
    """The blocks from `line` on, without the copies of the header that joined files have."""
    for block in read_blocks(path):
        keep = block.lines >= line
        if header:
            last = len(header.cells) - 1
            alike = np.flatnonzero(pc.equal(block.take([last]), header.cells[last]))
            for place, row in zip(alike, block.only(alike).rows(), strict=True):
                keep[place] &= row.cells != header.cells
        if keep.any():
            yield block.only(keep)


def check_filled(path: Path, table: pd.DataFrame) -> None:
    for title, column in table.items():
        if (empty := column == "").any():
            raise UserError(f"{path}, line {empty.idxmax()}: the column '{title}' is empty.")


def _named(path: Path, names: Sequence[str]) -> pd.DataFrame:
    head, keys = head_of(path), [title_key(name) for name in names]
    for row in head:
        titles = [title_key(cell) for cell in row.cells]
        if all(titles.count(key) == 1 for key in keys):
            table = frame_of(path, rows_from(path, row.line + 1, row))
            return table.reindex(columns=[titles.index(key) for key in keys], fill_value="")
    # A heading has no number where the last row in sight has one.
    numeric = {i for row in head[-1:] for i, cell in enumerate(row.cells) if is_number(cell)}
    data = (
        row.line
        for row in head
        if not numeric or any(is_number(cell) for i, cell in enumerate(row.cells) if i in numeric)
    )
    table = frame_of(path, rows_from(path, next(data, 1)))
    if table.shape[1] > len(names):
        line = (table.iloc[:, len(names) :] != "").any(axis=1).idxmax()
        raise UserError(f"{path}, line {line}: expected only the columns {', '.join(names)}.")
    return table.reindex(columns=range(len(names)), fill_value="")


def read_table(path: str | Path, names: Sequence[str] | None = None) -> pd.DataFrame:
    """A text or Parquet table. Each column is categorical text, and the index is the line number.

    Without `names`, every row that is not empty is kept, the columns are numbered from 0, and a
    missing cell is "". With `names`, these are the columns: taken by title if a header has them
    all, or else in order. Headings are dropped, and a row with a cell too few or many is refused.
    """
    path = Path(path)
    if names is None:
        return frame_of(path, read_blocks(path))
    table = _named(path, names).set_axis(list(names), axis=1)
    if table.empty:
        raise UserError(f"{path} has no rows of {', '.join(names)}.")
    check_filled(path, table)
    return table
