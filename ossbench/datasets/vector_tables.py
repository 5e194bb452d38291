"""Reads vectors from a table, and separates their columns from the others."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.arrays import Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.cells import Block, Row
from ossbench.datasets.headers import (
    PERHAPS_CLASS,
    ColumnChoice,
    column_position,
    describe_columns,
    is_metadata_header,
    matches,
)
from ossbench.datasets.numbers import NumberParser
from ossbench.datasets.table import blocks_from, first_rows
from ossbench.datasets.text import is_number, whole_number

OPTION = "dataset.vector_columns=[FIRST,LAST], by header or number"
_AROUND_NUMBERS = r"np\.\w+|dtype=[\w.]+|array|tensor|[][(){},;]"  # As Python prints a vector.
_TOTAL = re.compile("(grand)?totals?|sum|mean|average")
_MISSING = ("", "na", "n/a", "#n/a", "null", "none", "-", "?")


class VectorTable(NamedTuple):
    """A table split into its vectors and the text of its other columns."""

    headers: list[str]
    text: dict[int, list[str]]  # The cells of the other columns, and of the first, by position.
    positions: list[int]  # The columns that `vectors` came from.
    vectors: Floats


def _is_value(cell: str) -> bool:
    return is_number(cell.strip("[]"))


def _is_vector(cell: str) -> bool:
    words = re.sub(_AROUND_NUMBERS, " ", cell).replace("...", " ").split()
    return not _is_value(cell) and len(words) > 1 and all(map(is_number, words))


def _is_fraction(cell: str) -> bool:
    value = cell.strip("[]").replace(",", ".").replace("−", "-")
    return _is_value(cell) and float(value) % 1 > 0


def _is_header(row: Row, below: Row) -> bool:
    """Return whether a row holds words, or the numbers that pandas gives to columns."""
    numbers = [cell for cell in row.cells if _is_value(cell) or _is_vector(cell)]
    counted = numbers in ([str(i + first) for i in range(len(numbers))] for first in (0, 1))
    words = [cell for cell in row.cells if cell and cell not in numbers]
    known = all(is_metadata_header(word) or matches(PERHAPS_CLASS, word) for word in words)
    unlike_data = len(numbers) > 3 and any(map(_is_fraction, below.cells))
    return not numbers or (counted and (known or unlike_data))


def _layout(path: Path) -> tuple[Row | None, list[Row]]:
    """Return the header row, if there is one, and the first rows of data."""
    head = first_rows(path, 200)
    if not head:
        raise UserError(f"{path} is empty.")
    width = Counter(len(row.cells) for row in head[len(head) // 2 :]).most_common(1)[0][0]
    header_row = None
    start = 0
    for index, (row, below) in enumerate(zip(head[:20], [*head[1:], head[-1]], strict=False)):
        if _is_header(row, below):
            header_row = row if len(row.cells) > 1 else None
            start = index + 1
        elif len(row.cells) >= width or any(map(_is_fraction, row.cells[1:])):
            break
    # word2vec's first line holds the number of vectors and their length.
    if width > 2 and head[0].cells[1:] == [str(width - 1)] and head[0].cells[0].isdecimal():
        start = max(start, 1)
    data = [row for row in head[start:] if not header_row or row.cells != header_row.cells]
    if not any(_is_value(cell) or _is_vector(cell) for row in data[:5] for cell in row.cells):
        raise UserError(f"{path} has no vectors. Each row needs a name, then numbers.")
    return header_row, data


def _headers(header_row: Row | None, data: Sequence[Row]) -> list[str]:
    """Return a header for each column, which is "" where it has none."""
    headers = header_row.cells if header_row else []
    headers = headers[1:] if headers[:1] == ["#"] and len(headers) > len(data[0].cells) else headers
    width = max(len(row.cells) for row in (data if headers else data[:1]))
    if headers and len(headers) == width - 1 and not is_metadata_header(headers[0]):
        return ["", *headers]  # R gives its row names no header.
    if 2 * len(headers) < width and not any(map(is_metadata_header, headers)):
        headers = []  # The words of a title above the table.
    return headers + [""] * (len(data[0].cells) - len(headers))


def _holds_numbers(cells: Sequence[str]) -> bool:
    """Return whether a column is numeric. One damaged cell must not drop it from the vector."""
    filled = [cell for cell in cells if cell.casefold() not in _MISSING]
    numbers = list(filter(_is_value, filled))
    damaged = 2 * len(numbers) >= len(filled) and any(map(_is_fraction, numbers))
    return bool(numbers) and (len(numbers) == len(filled) or damaged)


def _find_vector_columns(
    path: Path, headers: list[str], data: Sequence[Row], taken: set[int]
) -> list[int]:
    """Return the columns that may hold the vector. Whole numbers among them are judged later."""
    cells = [[row.cells[p] for row in data if p < len(row.cells)] for p in range(len(headers))]
    free = [p for p in range(len(headers)) if p not in taken and any(cells[p])]
    if lists := [p for p in free if _is_vector(cells[p][0]) and not is_metadata_header(headers[p])]:
        if len(lists) > 1:
            raise UserError(
                f"{path}: {describe_columns(lists, headers)} each hold a vector. Set "
                "dataset.vector_columns=[HEADER]."
            )
        numbers = [p for p in free if any(map(_is_fraction, cells[p]))]
        if len(numbers) < len(re.sub(_AROUND_NUMBERS, " ", cells[lists[0]][0]).split()):
            return lists
    free = [position for position in free if not is_metadata_header(headers[position])]
    positions = [position for position in free if _holds_numbers(cells[position])]
    stems = [re.sub(r"\d+", "#", header) for header in headers]
    series = {
        stem for stem, n in Counter(stems[p] for p in positions).items() if n > 1 and "#" in stem
    }
    if series and all(headers[position] for position in positions[1:]):
        single = [position for position in positions if stems[position] not in series]
        if unclear := [position for position in single if any(map(_is_fraction, cells[position]))]:
            raise UserError(
                f"{path}: it is unclear whether the vector includes "
                f"{describe_columns(unclear, headers)}. Set {OPTION}."
            )
        lettered = series - {"#"}
        return [p for p in free if stems[p] in lettered or (p in positions and p not in single)]
    if any(cell == "-0" for p in positions for cell in cells[p]) and not any(
        _is_fraction(cell) for p in positions for cell in cells[p]
    ):
        raise UserError(f"{path} seems to be cut at its decimal commas. Save it with semicolons.")
    inside = range(positions[0], positions[-1]) if len(positions) > 2 else range(0)
    gaps = [p for p in inside[1:] if p in free and {c.casefold() for c in cells[p]} <= {*_MISSING}]
    return sorted(positions + gaps)


def _chosen(choices: Sequence[ColumnChoice], headers: list[str], taken: set[int]) -> list[int]:
    positions = [column_position(choice, headers, "dataset.vector_columns") for choice in choices]
    if len(positions) == 2:
        positions = list(range(min(positions), max(positions) + 1))
    if both := taken.intersection(positions):
        columns = describe_columns(both, headers)
        raise UserError(f"dataset.vector_columns includes {columns}, which is not a feature.")
    return positions


def _check_sizes(path: Path, lines: Ints, sizes: Ints, wrong: np.ndarray, size: int) -> None:
    if wrong.any():
        at = wrong.argmax()
        raise UserError(
            f"{path}, line {lines[at]}: {max(sizes[at], 0)} numbers, but earlier rows have {size}."
        )


def _parse_lists(parser: NumberParser, block: Block, position: int, size: int) -> Floats:
    """Parse a column in which each cell holds a whole vector of `size` numbers."""
    bare = pc.replace_substring_regex(block.take([position]), _AROUND_NUMBERS, " ")
    words = pc.utf8_split_whitespace(pc.utf8_trim_whitespace(bare))
    sizes = pc.list_value_length(words).to_numpy()
    _check_sizes(parser.path, block.lines, sizes, sizes != size, size)
    return parser.parse(words.flatten(), block.lines)


def _refuse_totals(path: Path, table: VectorTable) -> None:
    """Refuse a spreadsheet's last row of totals, which would pass for one more image."""
    rest = table.vectors[:-1]
    last = table.vectors[-1]
    if len(rest) > 2 and any(matches(_TOTAL, cells[-1]) for cells in table.text.values()):
        sums = rest.sum(axis=0, dtype=float)
        if any(np.allclose(last, sums / count, atol=0.01) for count in (1, len(rest))):
            raise UserError(f"{path} ends with a row of totals or means. Remove it.")


def read_vector_table(
    path: Path,
    choices: Sequence[ColumnChoice] | None,
    reserved: dict[str, ColumnChoice],
    has_name_file: bool,
) -> VectorTable:
    """Read a table of vectors, whose columns are `choices` or else are found.

    `reserved` maps options to the columns that the user chose for names or classes.
    `has_name_file` means that the names come from another file.
    """
    header_row, data = _layout(path)
    headers = _headers(header_row, data)
    taken = {column_position(choice, headers, option) for option, choice in reserved.items()}
    positions = (
        _chosen(choices, headers, taken)
        if choices
        else _find_vector_columns(path, headers, data, taken)
    )
    first = [row.cells[0] for row in data]
    numbered = all(whole_number(cell) is not None for cell in first)
    if numbered and not (choices or has_name_file) and len(positions) == len(headers):
        positions = positions[1:]  # Numbers are the only names there are.
    if not positions:
        raise UserError(f"{path} has no column of values. Set {OPTION}.")
    cell = "".join(data[0].cells[positions[0] : positions[0] + 1])
    size = len(re.sub(_AROUND_NUMBERS, " ", cell).split()) if _is_vector(cell) else 0
    text = {p: list[str]() for p in sorted({0} | set(range(len(headers))).difference(positions))}
    parser = NumberParser(path)
    parts = []
    for block in blocks_from(path, data[0].line, header_row):
        if size and len(positions) == 1:
            parts.append(_parse_lists(parser, block, positions[0], size))
        else:
            wrong = (block.widths <= max(positions)) | (block.widths > len(headers))
            n_other = len(headers) - len(positions)
            _check_sizes(path, block.lines, block.widths - n_other, wrong, len(positions))
            values: pa.Array = pc.utf8_trim(block.take(positions), "[]")
            parts.append(parser.parse(values, block.lines))
        for position, cells in text.items():
            cells += block.take([position]).to_pylist()
        check_limit("images in a set", len(text[0]), path)
    parser.check_marks()
    table = VectorTable(headers, text, positions, np.concatenate(parts))
    _refuse_totals(path, table)
    return table
