"""Parses a file's cells as numbers, with decimal points or with decimal commas."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.arrays import Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.text import is_number

_THOUSANDS = r"^-?[1-9]\d{0,2},\d{3}$"


class NumberParser:
    """Converts one block after another, and keeps track of the decimal marks in them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._first_comma: str | None = None  # Its line and cell, for the message.
        self._points = False
        self._decimal_commas = False

    def parse(self, cells: pa.Array, lines: Ints) -> Floats:
        """Return a row of float32 for each line, from the cells of one line after another."""

        def where(at: int) -> str:
            return f"{self.path}, line {lines[at * len(lines) // len(cells)]}: '{cells[at]}'"

        self._points = self._points or pc.any(pc.match_substring(cells, ".")).as_py()
        try:
            values = cells.cast(pa.float32())
        except pa.ArrowInvalid:
            commas = pc.match_substring(cells, ",")
            if (at := pc.index(commas, True).as_py()) >= 0:
                self._first_comma = self._first_comma or where(at)
                grouped = pc.match_substring_regex(cells.filter(commas), _THOUSANDS)
                self._decimal_commas |= not pc.all(grouped).as_py()
            plain = pc.replace_substring(pc.replace_substring(cells, ",", "."), "−", "-")
            try:
                values = plain.cast(pa.float32())
            except pa.ArrowInvalid as error:
                wrong = (i for i, cell in enumerate(cells.to_pylist()) if not is_number(cell))
                raise UserError(f"{where(next(wrong, 0))} is not a number.") from error
        return np.asarray(values.to_numpy().reshape(len(lines), -1))

    def check_marks(self) -> None:
        """Refuse the file if its commas could also be separators of thousands."""
        if self._first_comma and (self._points or not self._decimal_commas):
            raise UserError(
                f"{self._first_comma} has a comma that may or may not be a decimal one. Write all "
                "numbers with decimal points, and without marks between thousands."
            )
