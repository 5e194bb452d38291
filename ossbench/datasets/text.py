"""What a cell's text means."""

import re

from ossbench.datasets.cells import Row

_NUMBER = re.compile(r"[-+−]?((\d+([.,]\d*)?|[.,]\d+)(e[-+−]?\d+)?|nan|inf(inity)?)", re.I)


def is_number(cell: str) -> bool:
    """With a decimal point or a decimal comma."""
    return _NUMBER.fullmatch(cell) is not None


def whole_number(cell: str) -> int | None:
    """The value of "7", or of "7.0" as a spreadsheet and "7.000e+00" as NumPy may write it."""
    digits, _, decimals = cell.removesuffix(",0").removesuffix("e+00").partition(".")
    fits = digits.isdecimal() and len(digits) < 19 and not decimals.strip("0")
    return int(digits) if fits else None


def compact(row: Row) -> list[str]:
    """The cells of a format that has no empty ones; a row typed with spaces is split too."""
    cells = [cell for cell in row.cells if cell]
    words = " ".join(cells).split()
    mixed = len(cells) < 3 and all(whole_number(word) is not None for word in words[1::2])
    return words if mixed and whole_number(words[-1]) is not None else cells
