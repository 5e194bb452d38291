"""Rows of cells from a text file, as people and spreadsheets save them."""

import csv
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit


class Row(NamedTuple):
    line: int
    cells: list[str]


def _separator(lines: list[str]) -> str:
    """The mark that most lines hold; a space if there is none."""
    filled = [line.strip() for line in lines if line.strip()]
    counts = {mark: sum(mark in line for line in filled) for mark in "\t;,|"}
    best = max(counts, key=lambda mark: counts[mark] + (mark != ",") * len(filled) / 4)
    return best if 2 * counts[best] >= len(filled) else " "


def check_list_file(path: Path) -> None:
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    check_limit("bytes in a list file", path.stat().st_size, path)


def read_lines(path: Path) -> Iterator[str]:
    check_list_file(path)
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield from file
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8 (CSV UTF-8).") from error
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error


def read_rows(path: Path) -> Iterator[Row]:
    """The rows that are not empty, split at tabs, semicolons, commas, bars or spaces."""
    lines = read_lines(path)
    head = list(islice(lines, 200))
    separator = _separator(head)
    lines = chain(head, lines)
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(reader.line_num, cells)
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}. Check its quotes.") from error


def whole_number(cell: str) -> int | None:
    """The value of "7", or of "7.0" as a spreadsheet may write it."""
    digits, _, decimals = cell.partition(".")
    fits = digits.isdecimal() and len(digits) < 19 and not decimals.strip("0")
    return int(digits) if fits else None


def compact(row: Row) -> list[str]:
    """The cells of a format that has no empty ones; a row typed with spaces is split too."""
    cells = [cell for cell in row.cells if cell]
    words = " ".join(cells).split()
    mixed = len(cells) < 3 and all(whole_number(word) is not None for word in words[1::2])
    return words if mixed and whole_number(words[-1]) is not None else cells
