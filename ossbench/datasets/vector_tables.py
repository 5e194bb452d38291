"""Vectors in a table: which columns hold them, and what the other columns say."""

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
from ossbench.datasets.numbers import Numbers
from ossbench.datasets.table import head_of, rows_from
from ossbench.datasets.text import is_number, whole_number
from ossbench.datasets.titles import (
    PERHAPS_CLASS,
    ColumnChoice,
    is_about_the_row,
    place_of,
    says,
    shown,
)

OPTION = "dataset.vector_columns=[FIRST,LAST], by title or number"
_AROUND_NUMBERS = r"np\.\w+|dtype=[\w.]+|array|tensor|[][(){},;]"  # As Python prints a vector.
_TOTAL = re.compile("(grand)?totals?|sum|mean|average")
_MISSING = ("", "na", "n/a", "#n/a", "null", "none", "-", "?")


class VectorTable(NamedTuple):
    titles: list[str]
    text: dict[int, list[str]]  # The cells of the other columns, and of the first, by place.
    places: list[int]  # The columns that `vectors` came from.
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
    """Words, or the numbers that pandas gives to columns."""
    numbers = [cell for cell in row.cells if _is_value(cell) or _is_vector(cell)]
    counted = numbers in ([str(i + first) for i in range(len(numbers))] for first in (0, 1))
    words = [cell for cell in row.cells if cell and cell not in numbers]
    known = all(is_about_the_row(word) or says(PERHAPS_CLASS, word) for word in words)
    unlike_data = len(numbers) > 3 and any(map(_is_fraction, below.cells))
    return not numbers or (counted and (known or unlike_data))


def _layout(path: Path) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the first rows of data."""
    if not (head := head_of(path, 200)):
        raise UserError(f"{path} is empty.")
    width = Counter(len(row.cells) for row in head[len(head) // 2 :]).most_common(1)
    header, start = None, 0
    for place, (row, below) in enumerate(zip(head[:20], [*head[1:], *head[-1:]], strict=False)):
        if _is_header(row, below):
            header, start = row if len(row.cells) > 1 else None, place + 1
        elif len(row.cells) >= width[0][0] or any(map(_is_fraction, row.cells[1:])):
            break
    if [row.cells[1:] for row in head[:1]] == [[str(w - 1)] for w, _ in width if w > 2]:
        start = max(start, head[0].cells[0].isdecimal())  # word2vec's counts.
    data = [row for row in head[start:] if not header or row.cells != header.cells]
    if not any(_is_value(cell) or _is_vector(cell) for row in data[:5] for cell in row.cells):
        raise UserError(f"{path} has no vectors. Each row needs a name, then numbers.")
    return header, data


def _titles(header: Row | None, data: Sequence[Row]) -> list[str]:
    titles = header.cells if header else []
    titles = titles[1:] if titles[:1] == ["#"] and len(titles) > len(data[0].cells) else titles
    width = max(len(row.cells) for row in (data if titles else data[:1]))
    if titles and len(titles) == width - 1 and not is_about_the_row(titles[0]):
        return ["", *titles]  # R gives its row names no title.
    if 2 * len(titles) < width and not any(map(is_about_the_row, titles)):
        titles = []  # The words of a title above the table.
    return titles + [""] * (len(data[0].cells) - len(titles))


def _holds_numbers(cells: Sequence[str]) -> bool:
    """A damaged cell must not turn a column of the vector into one that is passed over."""
    filled = [cell for cell in cells if cell.casefold() not in _MISSING]
    numbers = list(filter(_is_value, filled))
    damaged = 2 * len(numbers) >= len(filled) and any(map(_is_fraction, numbers))
    return bool(numbers) and (len(numbers) == len(filled) or damaged)


def _found(path: Path, titles: list[str], data: Sequence[Row], taken: set[int]) -> list[int]:
    """The columns that may hold the vector. Whole numbers among them are judged later."""
    cells = [[row.cells[p] for row in data if p < len(row.cells)] for p in range(len(titles))]
    free = [p for p in range(len(titles)) if p not in taken and any(cells[p])]
    if lists := [p for p in free if _is_vector(cells[p][0]) and not is_about_the_row(titles[p])]:
        if len(lists) > 1:
            raise UserError(
                f"{path}: {shown(lists, titles)} each hold a vector. Set "
                "dataset.vector_columns=[TITLE]."
            )
        numbers = [p for p in free if any(map(_is_fraction, cells[p]))]
        if len(numbers) < len(re.sub(_AROUND_NUMBERS, " ", cells[lists[0]][0]).split()):
            return lists
    free = [place for place in free if not is_about_the_row(titles[place])]
    places = [place for place in free if _holds_numbers(cells[place])]
    stems = [re.sub(r"\d+", "#", title) for title in titles]
    series = {
        stem for stem, n in Counter(stems[p] for p in places).items() if n > 1 and "#" in stem
    }
    if series and all(titles[place] for place in places[1:]):
        single = [place for place in places if stems[place] not in series]
        if unclear := [place for place in single if any(map(_is_fraction, cells[place]))]:
            raise UserError(
                f"{path}: it is unclear whether the vector includes {shown(unclear, titles)}. "
                f"Set {OPTION}."
            )
        lettered = series - {"#"}
        return [p for p in free if stems[p] in lettered or (p in places and p not in single)]
    if any(cell == "-0" for p in places for cell in cells[p]) and not any(
        _is_fraction(cell) for p in places for cell in cells[p]
    ):
        raise UserError(f"{path} seems to be cut at its decimal commas. Save it with semicolons.")
    inside = range(places[0], places[-1]) if len(places) > 2 else range(0)
    gaps = [p for p in inside[1:] if p in free and {c.casefold() for c in cells[p]} <= {*_MISSING}]
    return sorted(places + gaps)


def _chosen(choices: Sequence[ColumnChoice], titles: list[str], taken: set[int]) -> list[int]:
    places = [place_of(choice, titles, "dataset.vector_columns") for choice in choices]
    if len(places) == 2:
        places = list(range(min(places), max(places) + 1))
    if both := taken.intersection(places):
        raise UserError(
            f"dataset.vector_columns includes {shown(both, titles)}, which is no value."
        )
    return places


def _check_sizes(path: Path, lines: Ints, sizes: Ints, wrong: np.ndarray, size: int) -> None:
    if wrong.any():
        at = wrong.argmax()
        raise UserError(
            f"{path}, line {lines[at]}: {max(sizes[at], 0)} numbers, but earlier rows have {size}."
        )


def _listed(numbers: Numbers, block: Block, place: int, size: int) -> Floats:
    bare = pc.replace_substring_regex(block.take([place]), _AROUND_NUMBERS, " ")
    words = pc.utf8_split_whitespace(pc.utf8_trim_whitespace(bare))
    sizes = pc.list_value_length(words).to_numpy()
    _check_sizes(numbers.path, block.lines, sizes, sizes != size, size)
    return numbers.of(words.flatten(), block.lines)


def _refuse_totals(path: Path, table: VectorTable) -> None:
    """A spreadsheet's last row would pass for one more image."""
    rest, last = table.vectors[:-1], table.vectors[-1]
    if len(rest) > 2 and any(says(_TOTAL, cells[-1]) for cells in table.text.values()):
        sums = rest.sum(axis=0, dtype=float)
        if any(np.allclose(last, sums / count, atol=0.01) for count in (1, len(rest))):
            raise UserError(f"{path} ends with a row of totals or means. Remove it.")


def read_vector_table(
    path: Path, choices: Sequence[ColumnChoice] | None, others: dict[str, ColumnChoice], named: bool
) -> VectorTable:
    """`others` are the user's choices of columns by option, and `named` says a file has names."""
    header, data = _layout(path)
    titles = _titles(header, data)
    taken = {place_of(choice, titles, option) for option, choice in others.items()}
    places = _chosen(choices, titles, taken) if choices else _found(path, titles, data, taken)
    first = [row.cells[0] for row in data]
    numbered = all(whole_number(cell) is not None for cell in first)
    if numbered and not (choices or named) and len(places) == len(titles):
        places = places[1:]  # Numbers are the only names there are.
    if not places:
        raise UserError(f"{path} has no column of values. Set {OPTION}.")
    cell = "".join(data[0].cells[places[0] : places[0] + 1])
    size = len(re.sub(_AROUND_NUMBERS, " ", cell).split()) if _is_vector(cell) else 0
    text = {p: list[str]() for p in sorted({0} | set(range(len(titles))).difference(places))}
    numbers, parts = Numbers(path), []
    for block in rows_from(path, data[0].line, header):
        if size and len(places) == 1:
            parts.append(_listed(numbers, block, places[0], size))
        else:
            wrong = (block.widths <= max(places)) | (block.widths > len(titles))
            beside = len(titles) - len(places)
            _check_sizes(path, block.lines, block.widths - beside, wrong, len(places))
            values: pa.Array = pc.utf8_trim(block.take(places), "[]")
            parts.append(numbers.of(values, block.lines))
        for place, cells in text.items():
            cells += block.take([place]).to_pylist()
        check_limit("images in a set", len(text[0]), path)
    numbers.check_marks()
    table = VectorTable(titles, text, places, np.concatenate(parts))
    _refuse_totals(path, table)
    return table
