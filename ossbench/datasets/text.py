"""Recognises numbers in the text of cells."""

import re

from ossbench.datasets.cells import Row

_NUMBER = re.compile(r"[-+−]?((\d+([.,]\d*)?|[.,]\d+)(e[-+−]?\d+)?|nan|inf(inity)?)", re.I)


def is_number(cell: str) -> bool:
    """Return whether the cell is a number, with a decimal point or a decimal comma."""
    return _NUMBER.fullmatch(cell) is not None


def whole_number(cell: str) -> int | None:
    """Parse "7", or "7.0" and "7.000e+00" as spreadsheets and NumPy write it; else None."""
    digits, _, decimals = cell.removesuffix(",0").removesuffix("e+00").partition(".")
    fits = digits.isdecimal() and len(digits) < 19 and not decimals.strip("0")
    return int(digits) if fits else None


def compact(row: Row) -> list[str]:
    """Return the non-empty cells of a row. A row that was typed with spaces is split too."""
    cells = [cell for cell in row.cells if cell]
    words = " ".join(cells).split()
    mixed = len(cells) < 3 and all(whole_number(word) is not None for word in words[1::2])
    return words if mixed and whole_number(words[-1]) is not None else cells
