"""Pair lists that are tables: which columns hold the two images, the label and the fold."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import pandas as pd

from ossbench.contract.errors import UserError
from ossbench.datasets.cells import Row
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.names import is_image
from ossbench.datasets.table import check_filled, frame_of, rows_from
from ossbench.datasets.text import is_number, whole_number
from ossbench.datasets.titles import ROW_NUMBER, ColumnChoice, place_of, says, shown, title_key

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
_OWN_TITLES = ("left", "right", "same")
OPTION = "dataset.pair_columns=[LEFT,RIGHT,SAME] or [LEFT,RIGHT,SAME,FOLD], by title or number"


def _boolean(cell: str) -> bool | None:
    if cell.startswith("-") and whole_number(cell[1:]) == 1:
        return False
    number = whole_number(cell.removeprefix("+"))
    return bool(number) if number in (0, 1) else _BOOLEANS.get(cell.casefold())


def truth(cell: str) -> bool | None:
    """Whether the cell says matched or mismatched; None if it says neither."""
    if says(_MATCHED, cell) or says(_MISMATCHED, cell):
        return says(_MATCHED, cell)
    return _boolean(cell)


def _like_an_image(cell: str) -> bool:
    return is_image(cell) or re.search(r"\w[/\\]\w|_\d{3,}$", cell) is not None


def _is_heading(row: Row, below: Row) -> bool:
    cells = [cell for cell in row.cells if cell]
    if cells == [str(i) for i in range(len(cells))]:  # As pandas numbers its columns.
        return not all(map(is_number, below.cells))
    if len(cells) < 3:
        return not any(map(is_image, cells))
    if any(is_number(cell) or _like_an_image(cell) for cell in cells):
        return False
    words = [i for i, cell in enumerate(row.cells) if truth(cell) is not None]
    # "same" and "match" are both titles and labels.
    above_booleans = (
        says(_LABEL, row.cells[i]) and len(row.cells[i]) > 1 and _boolean(cell) is not None
        for i, cell in enumerate(below.cells)
        if i in words
    )
    return not words or any(above_booleans) or sum(says(_IMAGE, cell) for cell in cells) == 2


def header_in(head: Sequence[Row]) -> tuple[Row | None, int]:
    """The header, if there is one, and the first line below the headings."""
    for row in head[:20]:
        if set(_OWN_TITLES) <= set(map(title_key, row.cells)):
            return row, row.line + 1
    header, start = None, 1
    for row, below in pairwise(head):
        if not _is_heading(row, below):
            break
        header, start = row if len(row.cells) >= max(len(below.cells), 3) else None, below.line
        if header and names_a_label(header):
            break
    if header and header.cells[0] == "#":
        header = Row(header.line, header.cells[1:])
    return header, start


def names_a_label(header: Row) -> bool:
    return any(says(_LABEL, title) for title in header.cells)


class PairColumns:
    """Finds each column by its title or else by its values, and never chooses among equals."""

    def __init__(
        self, path: Path, table: pd.DataFrame, titles: list[str], option: str = OPTION
    ) -> None:
        self.path, self.table, self.titles, self.option = path, table, titles, option
        self.values = {place: [v for v in table[place].unique() if v] for place in table}
        self.free = [place for place, values in self.values.items() if values or titles[place]]

    def _unclear(self, what: str, places: Sequence[int]) -> UserError:
        among = f" among {shown(places, self.titles)}" if places else ""
        return UserError(f"{self.path}: it is unclear {what}{among}. Set {self.option}.")

    def _titled(self, pattern: re.Pattern[str] | str) -> list[int]:
        return [place for place in self.free if says(re.compile(pattern), self.titles[place])]

    def _holding(self, test: Callable[[str], bool], places: Sequence[int]) -> list[int]:
        return [p for p in places if self.values[p] and all(map(test, self.values[p]))]

    def _counts_rows(self, place: int) -> bool:
        whole = all(whole_number(value) is not None for value in self.values[place])
        counts = not self.titles[place] and whole and len(self.values[place]) == len(self.table) > 2
        return counts or says(ROW_NUMBER, self.titles[place])

    def _label(self) -> int:
        titled = self._titled("same") or self._titled(_LABEL)
        places = titled or self.free
        if len(places) > 1:
            places = self._holding(lambda value: truth(value) is not None, places)
        if not titled and len(places) > 1:
            places = [p for p in places if len(set(map(truth, self.values[p]))) == 2] or places
        if not titled and not places:  # The message can then name the faulty line.
            places = [p for p in self.free if set(map(truth, self.values[p])) >= {True, False}]
        others = [p for p in self.free if not self._counts_rows(p)]
        if len(places) != 1 or (not titled and any(self.titles) and len(others) > 3):
            raise self._unclear("which column says whether a pair is matched", titled or self.free)
        return places[0]

    def _images(self) -> list[int]:
        uncounted = [place for place in self.free if not self._counts_rows(place)]
        for places in (
            self._titled("left") + self._titled("right"),
            self.free,
            uncounted,
            self._holding(is_image, self.free),
            self._titled(_IMAGE),
            [place for place in self.free if not all(map(is_number, self.values[place]))],
        ):
            if len(places) == 2:
                return places
        raise self._unclear("which two columns name the images", self.free)

    def _take(self, places: list[int]) -> list[int]:
        self.free = [place for place in self.free if place not in places]
        return places

    def found(self) -> list[int]:
        if len(fold := self._take(self._titled(_FOLD))) > 1:
            raise self._unclear("which column is the fold", fold)
        label = self._take([self._label()])
        images = self._take(self._images())
        untitled = [p for p in self.free if not self.titles[p] and not self._counts_rows(p)]
        unknown = self._holding(lambda value: whole_number(value) is not None, untitled)
        if unknown and not fold:
            raise self._unclear("whether there is a fold", unknown)
        return images + label + fold


def _chosen(choices: Sequence[ColumnChoice], titles: list[str]) -> list[int]:
    places = [place_of(choice, titles, "dataset.pair_columns") for choice in choices]
    if len(places) not in (3, 4) or len(set(places)) < len(places):
        raise UserError(f"Give three or four different columns: {OPTION}.")
    return places


def labels_of(path: Path, column: pd.Series, title: str, option: str = OPTION) -> pd.Series:
    meaning = {value: truth(value) for value in column.unique()}
    for value, matched in meaning.items():
        if matched is None:
            raise UserError(
                f"{path}, line {(column == value).idxmax()}: the label is '{value}'. Write 1 or 0, "
                f"true or false; or, if {column.name} is not the label, set {option}."
            )
        if says(_INVERTED, title) and _boolean(value) is not None:
            meaning[value] = not matched
    return column.map(meaning).astype(bool)


def fold_name(cell: str) -> str:
    return cell.casefold() if whole_number(cell) is None else str(whole_number(cell))


def read_pair_table(
    path: Path, head: Sequence[Row], choices: Sequence[ColumnChoice] | None
) -> tuple[pd.DataFrame, str]:
    """The pairs, and an account of the columns that were taken."""
    header, start = header_in(head)
    if choices and not header:
        keys = {title_key(choice) for choice in choices if isinstance(choice, str)}
        own = (row for row in head if keys and keys <= set(map(title_key, row.cells)))
        if (header := next(own, None)) and not all(map(str.isdecimal, keys)):
            start = header.line + 1
        else:
            header = None
    table = frame_of(path, rows_from(path, start, header))
    if table.empty:
        return table, ""
    titles = header.cells if header else []
    titles = titles + [""] * (table.shape[1] - len(titles))
    for place in range(table.shape[1], len(titles)):
        table[place] = ""
    places = _chosen(choices, titles) if choices else PairColumns(path, table, titles).found()
    names = [titles[place] or str(place + 1) for place in places]
    taken = table[places].set_axis(names, axis=1)
    check_filled(path, taken)
    left, right, same, *fold = (column for _, column in taken.items())
    same = labels_of(path, same.rename(shown(places[2:3], titles)), titles[places[2]])
    pairs = pd.DataFrame({"left": left.map(unguard), "right": right.map(unguard), "same": same})
    pairs["fold"] = fold[0].map(fold_name) if fold else ""

    account = (
        f"a table: images in {shown(places[:2], titles)}; label in {shown(places[2:3], titles)}"
    )
    account += ", where true means mismatched" * says(_INVERTED, titles[places[2]])
    account += f"; fold in {shown(places[3:], titles)}" if fold else "; no fold"
    if rest := [place for place in table if place not in places and (table[place] != "").any()]:
        account += f"; {shown(rest, titles)} not used"
    return pairs, account
