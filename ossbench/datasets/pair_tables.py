"""Reads pair lists that are tables, and finds the columns of the images, label and fold."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import pandas as pd

from ossbench.contract.errors import UserError
from ossbench.datasets.cells import Row
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.headers import (
    ROW_NUMBER,
    ColumnChoice,
    column_position,
    describe_columns,
    header_key,
    matches,
)
from ossbench.datasets.names import is_image
from ossbench.datasets.table import blocks_from, check_filled, to_frame
from ossbench.datasets.text import is_number, whole_number

_BOOLEANS = dict.fromkeys(("true", "yes", "y", "t"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "n", "f"), False)
_MATCHED = re.compile(
    "same(person|identity|class)?|match(ed|ing)?|genuine|pos(itive)?|mated?|target|similar|client"
)
_MISMATCHED = re.compile(
    f"(not?|non|mis|un|dis)({_MATCHED.pattern})|diff(erent)?(person|people|identity|class)?"
    "|impost[eo]r|neg(ative)?"
)
_LABEL = re.compile(
    f"(is|pair|true)?({_MATCHED.pattern}|{_MISMATCHED.pattern}|labels?|decision|y|type|class)"
    "|(ground)?truth|gt|ytrue"
)
_INVERTED = re.compile(f"(is)?({_MISMATCHED.pattern})")
_FOLD = re.compile("(k|cv)?fold(id|no|number|index)?")
_SIDE = "([12abxy]|left|right|first|second)"
_WORDS = "(image|img|im|file|path|name|face|photo|p)+"
_IMAGE = re.compile(f"{_WORDS}{_SIDE}({_WORDS})?|{_SIDE}{_WORDS}|left|right|first|second")
_STANDARD_HEADERS = ("left", "right", "same")
OPTION = "dataset.pair_columns=[LEFT,RIGHT,SAME] or [LEFT,RIGHT,SAME,FOLD], by header or number"


def _boolean(cell: str) -> bool | None:
    if cell.startswith("-") and whole_number(cell[1:]) == 1:
        return False
    number = whole_number(cell.removeprefix("+"))
    return bool(number) if number in (0, 1) else _BOOLEANS.get(cell.casefold())


def parse_label(cell: str) -> bool | None:
    """Return True for a cell that means matched, False for mismatched, and otherwise None."""
    if matches(_MATCHED, cell) or matches(_MISMATCHED, cell):
        return matches(_MATCHED, cell)
    return _boolean(cell)


def _like_an_image(cell: str) -> bool:
    return is_image(cell) or re.search(r"\w[/\\]\w|_\d{3,}$", cell) is not None


def _is_heading(row: Row, below: Row) -> bool:
    """Return whether a row is a title or a header row, and not a pair."""
    cells = [cell for cell in row.cells if cell]
    if cells == [str(i) for i in range(len(cells))]:  # As pandas numbers its columns.
        return not all(map(is_number, below.cells))
    if len(cells) < 3:
        return not any(map(is_image, cells))
    if any(is_number(cell) or _like_an_image(cell) for cell in cells):
        return False
    words = [i for i, cell in enumerate(row.cells) if parse_label(cell) is not None]
    # "same" and "match" are both headers and labels.
    above_booleans = (
        matches(_LABEL, row.cells[i]) and len(row.cells[i]) > 1 and _boolean(cell) is not None
        for i, cell in enumerate(below.cells)
        if i in words
    )
    return not words or any(above_booleans) or sum(matches(_IMAGE, cell) for cell in cells) == 2


def find_header_row(head: Sequence[Row]) -> tuple[Row | None, int]:
    """Return the header row, if there is one, and the first line below all headings."""
    for row in head[:20]:
        if set(_STANDARD_HEADERS) <= set(map(header_key, row.cells)):
            return row, row.line + 1
    header_row = None
    start = 1
    for row, below in pairwise(head):
        if not _is_heading(row, below):
            break
        header_row = row if len(row.cells) >= max(len(below.cells), 3) else None
        start = below.line
        if header_row and names_a_label(header_row):
            break
    if header_row and header_row.cells[0] == "#":
        header_row = Row(header_row.line, header_row.cells[1:])
    return header_row, start


def names_a_label(header_row: Row) -> bool:
    """Return whether a header row has a column for the pairs' label."""
    return any(matches(_LABEL, header) for header in header_row.cells)


class PairColumns:
    """Finds each column by its header or else by its values, and never chooses among equals."""

    def __init__(
        self, path: Path, table: pd.DataFrame, headers: list[str], option: str = OPTION
    ) -> None:
        self.path = path
        self.table = table
        self.headers = headers
        self.option = option
        self.values = {position: [v for v in table[position].unique() if v] for position in table}
        self.free = [
            position for position, values in self.values.items() if values or headers[position]
        ]

    def _unclear(self, what: str, positions: Sequence[int]) -> UserError:
        among = f" among {describe_columns(positions, self.headers)}" if positions else ""
        return UserError(f"{self.path}: it is unclear {what}{among}. Set {self.option}.")

    def _with_header(self, pattern: re.Pattern[str] | str) -> list[int]:
        return [
            position
            for position in self.free
            if matches(re.compile(pattern), self.headers[position])
        ]

    def _holding(self, test: Callable[[str], bool], positions: Sequence[int]) -> list[int]:
        return [p for p in positions if self.values[p] and all(map(test, self.values[p]))]

    def _counts_rows(self, position: int) -> bool:
        whole = all(whole_number(value) is not None for value in self.values[position])
        counts = (
            not self.headers[position]
            and whole
            and len(self.values[position]) == len(self.table) > 2
        )
        return counts or matches(ROW_NUMBER, self.headers[position])

    def _label(self) -> int:
        by_header = self._with_header("same") or self._with_header(_LABEL)
        positions = by_header or self.free
        if len(positions) > 1:
            positions = self._holding(lambda value: parse_label(value) is not None, positions)
        if not by_header and len(positions) > 1:
            positions = [
                p for p in positions if len(set(map(parse_label, self.values[p]))) == 2
            ] or positions
        if not by_header and not positions:  # The message can then name the faulty line.
            positions = [
                p for p in self.free if set(map(parse_label, self.values[p])) >= {True, False}
            ]
        others = [p for p in self.free if not self._counts_rows(p)]
        if len(positions) != 1 or (not by_header and any(self.headers) and len(others) > 3):
            raise self._unclear("which column marks the matched pairs", by_header or self.free)
        return positions[0]

    def _images(self) -> list[int]:
        uncounted = [position for position in self.free if not self._counts_rows(position)]
        for positions in (
            self._with_header("left") + self._with_header("right"),
            self.free,
            uncounted,
            self._holding(is_image, self.free),
            self._with_header(_IMAGE),
            [position for position in self.free if not all(map(is_number, self.values[position]))],
        ):
            if len(positions) == 2:
                return positions
        raise self._unclear("which two columns name the images", self.free)

    def _take(self, positions: list[int]) -> list[int]:
        self.free = [position for position in self.free if position not in positions]
        return positions

    def find(self) -> list[int]:
        """Return the positions of the two images, the label and, if there is one, the fold."""
        if len(fold := self._take(self._with_header(_FOLD))) > 1:
            raise self._unclear("which column is the fold", fold)
        label = self._take([self._label()])
        images = self._take(self._images())
        headerless = [p for p in self.free if not self.headers[p] and not self._counts_rows(p)]
        unknown = self._holding(lambda value: whole_number(value) is not None, headerless)
        if unknown and not fold:
            raise self._unclear("whether there is a fold", unknown)
        return images + label + fold


def _chosen(choices: Sequence[ColumnChoice], headers: list[str]) -> list[int]:
    positions = [column_position(choice, headers, "dataset.pair_columns") for choice in choices]
    if len(positions) not in (3, 4) or len(set(positions)) < len(positions):
        raise UserError(f"Give three or four different columns: {OPTION}.")
    return positions


def parse_labels(path: Path, column: pd.Series, header: str, option: str = OPTION) -> pd.Series:
    """Parse a column of labels as booleans. A header such as "different" inverts 1 and 0."""
    meaning = {value: parse_label(value) for value in column.unique()}
    for value, matched in meaning.items():
        if matched is None:
            raise UserError(
                f"{path}, line {(column == value).idxmax()}: the label is '{value}'. Write 1 or 0, "
                f"true or false; or, if {column.name} is not the label, set {option}."
            )
        if matches(_INVERTED, header) and _boolean(value) is not None:
            meaning[value] = not matched
    return column.map(meaning).astype(bool)


def fold_name(cell: str) -> str:
    """Normalise a fold's name, so that "1" and "1.0", or "A" and "a", are one fold."""
    return cell.casefold() if whole_number(cell) is None else str(whole_number(cell))


def read_pair_table(
    path: Path, head: Sequence[Row], choices: Sequence[ColumnChoice] | None
) -> tuple[pd.DataFrame, str]:
    """Return the pairs, and a description of the columns that were taken."""
    header_row, start = find_header_row(head)
    if choices and not header_row:
        keys = {header_key(choice) for choice in choices if isinstance(choice, str)}
        candidates = (row for row in head if keys and keys <= set(map(header_key, row.cells)))
        header_row = next(candidates, None)
        if header_row and not all(map(str.isdecimal, keys)):
            start = header_row.line + 1
        else:
            header_row = None
    table = to_frame(path, blocks_from(path, start, header_row))
    if table.empty:
        return table, ""
    headers = header_row.cells if header_row else []
    headers = headers + [""] * (table.shape[1] - len(headers))
    for position in range(table.shape[1], len(headers)):
        table[position] = ""
    positions = _chosen(choices, headers) if choices else PairColumns(path, table, headers).find()
    names = [headers[position] or str(position + 1) for position in positions]
    taken = table[positions].set_axis(names, axis=1)
    check_filled(path, taken)
    left, right, same, *fold = (column for _, column in taken.items())
    same = parse_labels(
        path, same.rename(describe_columns(positions[2:3], headers)), headers[positions[2]]
    )
    pairs = pd.DataFrame({"left": left.map(unguard), "right": right.map(unguard), "same": same})
    pairs["fold"] = fold[0].map(fold_name) if fold else ""

    description = f"a table: images in {describe_columns(positions[:2], headers)}"
    description += f"; label in {describe_columns(positions[2:3], headers)}"
    if matches(_INVERTED, headers[positions[2]]):
        description += ", where true means mismatched"
    description += f"; fold in {describe_columns(positions[3:], headers)}" if fold else "; no fold"
    if rest := [
        position
        for position in table
        if position not in positions and (table[position] != "").any()
    ]:
        description += f"; {describe_columns(rest, headers)} not used"
    return pairs, description
