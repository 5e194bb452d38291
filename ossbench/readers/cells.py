"""The one reader of tables and lists: a file of any format, as blocks of text cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError, first_line
from ossbench.contract.limits import check_limit
from ossbench.readers.records import (
    as_text,
    is_json_lines,
    is_parquet,
    json_records,
    parquet_tables,
)

_BLOCK = 2**22  # Characters that are split at once.
_WHOLE_LINES = "\n"  # The separator under which a line is one cell.
csv.field_size_limit(max(csv.field_size_limit(), _BLOCK))  # A cell may hold a whole vector.

# Any kind of space, and the invisible marks that joined or pasted files hold.
_BLANK = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\0\u200b\u200e\u200f\ufeff"


class BinaryFileError(UserError):
    """A file that should hold a table is in some binary format."""


class Row(NamedTuple):
    """A row of a file: its line number, from 1, and its cells as text."""

    line: int
    cells: list[str]


@dataclass(frozen=True)
class Block:
    """Consecutive non-empty rows of a file, with all their cells in one Arrow array.

    Row i is `cells[starts[i]:][: widths[i]]`, which ends at its last non-empty cell. The array
    ends with one spare empty cell, which stands in for missing ones.
    """

    lines: Ints
    starts: Ints
    widths: Ints
    cells: pa.Array

    @classmethod
    def of(cls, lines: Ints, rows: pa.ListArray, trim: bool = True) -> "Block":
        """Make a block from lists of cells. Cells are trimmed, and empty rows are dropped."""
        cells = pc.utf8_trim(rows.flatten(), _BLANK) if trim else rows.flatten()
        offsets = rows.offsets.to_numpy()
        sizes = pc.binary_length(cells).to_numpy()
        widths = np.diff(offsets).astype(np.int64)
        if not sizes.all():
            filled = np.append(-1, np.flatnonzero(sizes))
            last_filled = filled[np.searchsorted(filled, offsets[1:]) - 1]
            widths = last_filled + 1 - offsets[:-1]
        block = cls(lines, offsets[:-1], widths, pa.concat_arrays([cells, pa.array([""])]))
        return block if (widths > 0).all() else block.only(widths > 0)

    @classmethod
    def of_rows(cls, lines: Sequence[int], rows: Sequence[Sequence[str]]) -> "Block":
        """Make a block from Python's lists."""
        return cls.of(np.array(lines), pa.array(rows, pa.list_(pa.string())))

    def only(self, keep: np.ndarray) -> "Block":
        """Return the rows that a mask or an array of indices selects."""
        return Block(self.lines[keep], self.starts[keep], self.widths[keep], self.cells)

    def take(self, columns: Sequence[int]) -> pa.Array:
        """Return these columns' cells, row after row, with "" where a row is too short."""
        positions = np.array(columns)
        if (self.widths > positions.max()).all():
            return self.cells.take((self.starts[:, None] + positions).ravel())
        inside = positions < self.widths[:, None]
        empty = len(self.cells) - 1
        return self.cells.take(np.where(inside, self.starts[:, None] + positions, empty).ravel())

    def rows(self) -> Iterator[Row]:
        """Yield the rows as Python lists."""
        spans = (self.lines.tolist(), self.starts.tolist(), self.widths.tolist())
        for line, start, width in zip(*spans, strict=True):
            yield Row(line, self.cells[start : start + width].to_pylist())


def check_list_file(path: Path) -> None:
    """Refuse a list file that is missing or too large."""
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    check_limit("bytes in a list file", path.stat().st_size, path)


def _is_binary(start: bytes) -> bool:
    """Return whether a file's first bytes hold control characters, as no text does."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    return re.search(rb"[\x01-\x08\x0e-\x19]|^.{0,4}\x00{3}|^\x80", start, re.DOTALL) is not None


@contextmanager
def opened_text(path: Path) -> Iterator[TextIO]:
    """Open a UTF-8 file, and turn a failure to read it into a `UserError`."""
    check_list_file(path)
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise UserError(f"{path} is a workbook. Save its sheet as CSV UTF-8.")
    try:
        with path.open("rb") as raw:
            start = raw.read(1024)
        if _is_binary(start):
            raise BinaryFileError(f"{path} is a binary file. A table is text, or a .parquet file.")
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8 (CSV UTF-8).") from error
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error


# Marks that separate nothing: those in quotes or brackets, and decimal commas between spaces.
_INSIDE_A_CELL = re.compile(r'"[^"]*"|\[[^][]*\]|( +-?\d+,\d+){2,} *$', re.MULTILINE)


def _separator(head: str) -> str:
    """Return the separator that most lines hold, or a space if there is none."""
    filled = [line.strip() for line in _INSIDE_A_CELL.sub("x", head).split("\n") if line.strip()]
    counts = {mark: sum(mark in line for line in filled) for mark in "\t;,|"}
    common = [mark for mark in counts if counts[mark] and 2 * counts[mark] >= len(filled)]
    everywhere = [mark for mark in common if counts[mark] == len(filled)]
    if everywhere == [","] and len({line.count(",") for line in filled}) == 1:
        return ","
    # A comma beside another mark is more likely a decimal one.
    return max(common, key=lambda m: counts[m] + (m != ",") * len(filled) / 4, default=" ")


def _split_block(text: str, separator: str, first: int) -> Block | None:
    """Split at every separator, which is quick. Return None if quotes may hold separators."""
    lines = pc.split_pattern(pa.array([text.removesuffix("\n")]), "\n").flatten()
    if separator == " ":
        rows = pc.utf8_split_whitespace(pc.utf8_trim_whitespace(lines))
    else:
        rows = pc.split_pattern(lines, separator)
    if '"' in text and separator != _WHOLE_LINES:
        cells = rows.flatten()
        quoted = cells.filter(pc.starts_with(cells, '"'))
        are_whole = pc.all(pc.match_substring_regex(quoted, '^"[^"]*"$')).as_py()
        if not are_whole or 2 * len(quoted) != text.count('"'):
            return None
        rows = pa.ListArray.from_arrays(rows.offsets, pc.ascii_trim(cells, '"'))
    has_blanks = any(blank in text for blank in _BLANK if blank not in (separator, "\n"))
    return Block.of(first + np.arange(len(rows)), rows, trim=has_blanks)


def _quoted_block(text: str, rest: TextIO, separator: str, first: int) -> tuple[Block, int]:
    """Return the block and its number of lines. A quoted cell may continue into `rest`."""

    def lines() -> Iterator[str]:
        for line in chain(io.StringIO(text), rest):
            yield re.sub(r"\s", " ", line).strip() + "\n" if separator == " " else line
        raise csv.Error("a quote is never closed")

    count = text.removesuffix("\n").count("\n") + 1
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    numbers = []
    rows = []
    try:
        while reader.line_num < count:
            numbers.append(first + reader.line_num)
            rows.append(next(reader))
    except csv.Error as error:
        raise csv.Error(f"line {numbers[-1]}: {error}") from error
    return Block.of_rows(numbers, rows), reader.line_num


def _text_blocks(path: Path, whole_lines: bool) -> Iterator[Block]:
    with opened_text(path) as file:
        text = "".join(islice(file, 200))
        first = 1
        separator = _WHOLE_LINES if whole_lines else _separator(text)
        while text:
            # Arrow's own CSV reader takes no rows of different lengths.
            block = _split_block(text, separator, first)
            count = text.count("\n")
            if block is None:
                block, count = _quoted_block(text, file, separator, first)
            yield block
            text = file.read(_BLOCK) + file.readline()
            first += count


def _parquet_blocks(path: Path) -> Iterator[Block]:
    check_list_file(path)
    tables = parquet_tables(path)
    yield Block.of_rows([1], [next(tables).column_names])
    first = 2
    for table in tables:
        count, width = table.shape
        by_column = pa.concat_arrays([as_text(column) for column in table.columns])
        cells = by_column.take(np.arange(count * width).reshape(width, count).T.ravel())
        rows = pa.ListArray.from_arrays(np.arange(count + 1) * width, cells)
        yield Block.of(first + np.arange(count), rows)
        first += count


def _json_blocks(path: Path) -> Iterator[Block]:
    """Yield the keys as a header on line 0, and then the records. Any line may add a key."""
    with opened_text(path) as file:
        keys = list({key: None for _, cells in json_records(path, file) for key in cells})
    yield Block.of_rows([0], [keys])
    with opened_text(path) as file:
        records = json_records(path, file)
        while batch := dict(islice(records, 2**12)):
            rows = [[cells.get(key, "") for key in keys] for cells in batch.values()]
            yield Block.of_rows(list(batch), rows)


def declares_headers(path: Path) -> bool:
    """Return whether the format has headers, which `read_blocks` gives as the first row."""
    return is_parquet(path) or is_json_lines(path)


@contextmanager
def reading_table(path: Path) -> Iterator[None]:
    """Turn the failure of a decoder into a `UserError` that names the file."""
    try:
        yield
    except csv.Error as error:
        raise UserError(f"{path}, {error}. Check its quotes.") from error
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise UserError(f"{path} cannot be read as a table ({first_line(error)}).") from error


def _read_ahead(blocks: Iterator[Block]) -> Iterator[Block]:
    """Prepare the next block while the caller works, once it wants more than a file's head."""
    yield from islice(blocks, 2)
    with ThreadPoolExecutor(1) as pool:
        following = pool.submit(next, blocks, None)
        while (block := following.result()) is not None:
            following = pool.submit(next, blocks, None)
            yield block


def read_blocks(path: Path, whole_lines: bool = False) -> Iterator[Block]:
    """Yield a table's rows in blocks, so that a large file is never held whole."""
    if is_parquet(path):
        blocks = _parquet_blocks(path)
    elif is_json_lines(path):
        blocks = _json_blocks(path)
    else:
        blocks = _text_blocks(path, whole_lines)
    with reading_table(path):
        yield from (block for block in _read_ahead(blocks) if len(block.lines))


def read_rows(path: str | Path) -> Iterator[Row]:
    """Read a table one row at a time.

    Parameters
    ----------
    path : str or Path
        Parquet, JSON Lines, or UTF-8 text with tabs, semicolons, commas, bars or spaces.

    Yields
    ------
    line : int
        The line number, from 1. Empty rows are skipped.
    cells : list of str
        The row's cells, up to its last non-empty one.
    """
    for block in read_blocks(Path(path)):
        yield from block.rows()
