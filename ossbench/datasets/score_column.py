"""Reads a table with a column of scores, which become numbers while the others stay text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.arrays import Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.cells import Block, Row, is_parquet, opened_text
from ossbench.datasets.headers import (
    ColumnChoice,
    column_position,
    describe_columns,
    header_key,
    matches,
)
from ossbench.datasets.pair_tables import parse_label
from ossbench.datasets.table import FIRST_ROWS, blocks_from, first_rows, to_frame
from ossbench.datasets.text import is_number, whole_number

OPTION = "--columns LEFT,RIGHT,SAME,SCORE or LEFT,RIGHT,SAME,SCORE,FOLD, by header or number"
DISTANCE = re.compile(r"\w*(dist(ance)?|dissimilarity)s?(score)?|l2|euclidean")
_SCORE = re.compile(rf"\w*(score|similarity|llr)s?|sim|cos(ine)?(sim)?|{DISTANCE.pattern}")
_NO_SCORE = ("none", "na", "n/a", "#n/a", "null")
_DECIMAL_COMMA = re.compile(r"(^|\s)-?\d+,\d+(e[-+]?\d+)?$", re.IGNORECASE)


def _is_score(cell: str) -> bool:
    return is_number(cell.replace("−", "-")) or cell.lower() in _NO_SCORE


def _numbers_in(row: Row) -> list[int]:
    return [position for position, cell in enumerate(row.cells) if _is_score(cell)]


def _is_comment(row: Row) -> bool:
    return row.cells[0].partition(" ")[0] == "#"


def _names_a_score(row: Row, choice: ColumnChoice | None) -> bool:
    return any(
        matches(_SCORE, cell) or header_key(cell) == header_key(str(choice)) for cell in row.cells
    )


def _has_fractions(rows: Sequence[Row], position: int) -> bool:
    return any(whole_number(row.cells[position].lstrip("+-−")) is None for row in rows)


def _score_position_by_values(rows: Sequence[Row]) -> int:
    """Return the last column, unless that holds labels and another one holds fractions."""
    numeric = list({position for row in rows for position in _numbers_in(row)})
    last = len(rows[0].cells) - 1
    if last in numeric and any(parse_label(row.cells[last]) is None for row in rows):
        return last
    return max([position for position in numeric if _has_fractions(rows, position)] or numeric)


class ScoredTable:
    """A file's `scores`, and its other columns in `text`, by position and indexed by line.

    `position` is that of the scores among `headers`. With `last_field`, rows may differ in
    length, and nothing but their scores is kept.
    """

    def __init__(self, path: Path, choice: ColumnChoice | None = None, last_field: bool = False):
        self.path = path
        self.notes: list[str] = []
        self._last_field = last_field
        header_row, start = self._find_layout(first_rows(path), choice)
        self._has_header = header_row is not None
        self._ragged = last_field and not self._has_header
        if last_field:
            self._refuse_split_decimals()
        self._marks: set[str] = set()
        self._pieces: list[Floats] = []
        others = [] if last_field else [p for p in range(len(self.headers)) if p != self.position]
        text = to_frame(path, self._blocks(blocks_from(path, start, header_row), others))
        self.text: pd.DataFrame = text.set_axis(others[: text.shape[1]], axis=1)
        if not self._pieces:
            raise UserError(f"{path} has no scores.")
        self.scores: Floats = np.concatenate(self._pieces)
        self._pieces.clear()

    def _find_layout(self, head: list[Row], choice: ColumnChoice | None) -> tuple[Row | None, int]:
        """Set `headers` and `position`. Return the header row and the first line of data."""
        filled = [row for row in head if _numbers_in(row) and not _is_comment(row)]
        if not filled:
            where = " near its top" if len(head) == FIRST_ROWS else ""
            raise UserError(f"{self.path} has no scores{where}.")
        width = Counter(len(row.cells) for row in filled[::-1]).most_common(1)[0][0]
        rows = [row for row in filled if len(row.cells) == width]
        first = next(
            row for row in rows if _score_position_by_values(rows[-10:]) in _numbers_in(row)
        )
        if first.cells == [str(i) for i in range(width)] and width > 2:  # As pandas numbers them.
            first = rows[min(1, len(rows) - 1)]
        if self._last_field and width > 1:  # A row of another length is data too, if not a title.
            fractions = (r for r in filled if _is_score(r.cells[-1]) and "." in r.cells[-1])
            first = min(first, next(fractions, first))
        above = [row for row in head if row.line < first.line]
        header_rows = [row for row in above[::-1] if self._is_header(row, width, choice)]
        header_row = max(header_rows, key=lambda row: _names_a_score(row, choice), default=None)
        self.headers = header_row.cells if header_row else [""] * width
        if header_row and header_row.cells[0] == "#":
            self.headers = header_row.cells[1:]
        self.position = self._score_position(rows, choice)
        if not header_row and (skipped := [row.line for row in above if not _is_comment(row)]):
            self.notes.append(f"{self.path.name} is taken to have headings to line {skipped[-1]}.")
        return header_row, header_row.line + 1 if header_row else first.line

    @staticmethod
    def _is_header(row: Row, width: int, choice: ColumnChoice | None) -> bool:
        count = len(row.cells) - (row.cells[0] == "#")
        # Empty cells at a row's end do not count, so a header of a wide table may be longer.
        fits = count == width or (_names_a_score(row, choice) and count >= width - 1 > 1)
        return fits and not _numbers_in(row)

    def _score_position(self, rows: Sequence[Row], choice: ColumnChoice | None) -> int:
        if choice is not None:
            return column_position(choice, self.headers, "--columns")
        positions = [p for p, header in enumerate(self.headers) if header_key(header) == "score"]
        positions = positions or [
            p for p, header in enumerate(self.headers) if matches(_SCORE, header)
        ]
        if len(positions) > 1:
            among = describe_columns(positions, self.headers)
            raise UserError(f"{self.path}: it is unclear which of {among} to take. Set {OPTION}.")
        if positions:
            return positions[0]
        position = _score_position_by_values(rows)
        if any(self.headers) and len(self.headers) > 1 and not _has_fractions(rows, position):
            raise UserError(f"{self.path} has no column 'score'. Call one so, or set {OPTION}.")
        return position

    def _refuse_split_decimals(self) -> None:
        """Refuse lines like 0,53, which would be read as two fields and the score 53."""
        if is_parquet(self.path) or len(self.headers) < 2:
            return
        with opened_text(self.path) as file:
            lines = [line.strip() for line in islice(file, 50) if line.strip()]
        split = [line for line in lines if _DECIMAL_COMMA.search(line) and ";" not in line]
        if 2 * len([line for line in split if "\t" not in line]) > len(lines):
            raise UserError(
                f"{self.path}: '{split[0]}' may have a decimal comma, or two fields. Use decimal "
                "points, or spaces between fields."
            )

    def _blocks(self, blocks: Iterable[Block], others: list[int]) -> Iterator[Block]:
        """Collect each block's scores, and yield its other columns."""
        count = 0
        for block in blocks:
            comments = pc.match_substring_regex(block.take([0]), "^#( |$)")
            block = block.only(~comments.to_numpy(zero_copy_only=False))
            size = len(block.lines)
            if not size:
                continue
            count += size
            check_limit("scores in a file", count, self.path)
            self._check_widths(block)
            last = block.starts + block.widths - 1
            cells = block.cells.take(last) if self._ragged else block.take([self.position])
            self._pieces.append(self._parsed(cells, block.lines))
            if others:
                kept = pa.concat_arrays([block.take(others), pa.array([""])])
                widths = np.full(size, len(others))
                yield Block(block.lines, np.arange(size) * len(others), widths, kept)

    def _check_widths(self, block: Block) -> None:
        width = len(self.headers)
        wrong = block.widths > width if self._has_header else block.widths != width
        if wrong.any() and not self._ragged:
            line, cells = next(block.only(wrong).rows())
            raise UserError(
                f"{self.path}, line {line}: '{' '.join(cells)[:100]}' has {len(cells)} fields, "
                f"and not {width}. A missing score is written as nan."
            )

    def _parsed(self, cells: pa.Array, lines: Ints) -> Floats:
        for mark in {".", ","} - self._marks:
            if pc.any(pc.match_substring(cells, mark)).as_py():
                self._marks.add(mark)
        if len(self._marks) > 1:
            raise UserError(f"{self.path} has scores with points and with commas. Use points only.")
        plain = pc.replace_substring(pc.replace_substring(cells, ",", "."), "−", "-")
        plain = pc.if_else(
            pc.is_in(pc.ascii_lower(plain), pa.array(["", *_NO_SCORE])), "nan", plain
        )
        try:
            return np.array(plain.cast(pa.float64()))
        except pa.ArrowInvalid as error:
            texts = plain.to_pylist()
            at = next((i for i, t in enumerate(texts) if not t.isascii() or not is_number(t)), 0)
            where = f"{self.path}, line {lines[at]}"
            cell = cells[at].as_py()[:100]
            raise UserError(f"{where}: the score '{cell}' is not a number.") from error
