"""Joins a table of further columns, such as a camera or a group, to a dataset's rows by name."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.cells import Row
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.names import NameIndex
from ossbench.datasets.table import frame_of, head_of, rows_from
from ossbench.datasets.text import is_number, whole_number
from ossbench.datasets.titles import CLASS, NAME, says, shown

_EXAMPLE = "It needs a header such as name,camera, then a row for each image or for each class."


class _Rows:
    """The rows that a cell names: one image, or all images of a class."""

    def __init__(self, dataset: Dataset) -> None:
        of_class = defaultdict(list)
        for row, label in enumerate(dataset.labels):
            if label is not None:
                of_class[str(label)].append(row)
        self.members = list(of_class.values())
        self.images, self.classes = NameIndex(dataset.names), NameIndex(list(of_class))

    def of(self, cell: str) -> list[int]:
        if (row := self.images.find(unguard(cell))) is not None:
            return [row]
        label = self.classes.find(unguard(cell))
        return [] if label is None else self.members[label]

    def names_any(self, cell: str) -> bool:
        try:
            return bool(self.of(cell))
        except UserError:  # It names several.
            return True


def _header(path: Path, rows: _Rows) -> Row:
    head = head_of(path)
    width = max((len(row.cells) for row in head), default=0)
    found = None
    for row in head:
        if any(map(rows.names_any, row.cells)):
            break
        if len(row.cells) >= max(width, 2) and not any(map(is_number, row.cells)):
            if any(says(NAME, title) or says(CLASS, title) for title in row.cells):
                return row
            found = found or row
    if found is None:
        raise UserError(f"{path} has no title for each of its columns. {_EXAMPLE}")
    return found


def _key(path: Path, table: pd.DataFrame, titles: list[str], rows: _Rows) -> int:
    """The column that names the images, or else the classes."""
    named: dict[int, int] = {p: sum(map(rows.names_any, table[p].unique())) for p in table}
    places = [place for place, count in named.items() if count]
    if not places:
        raise UserError(f"{path} names no image or class of the dataset. {_EXAMPLE}")
    for kept in (
        [place for place in places if says(NAME, titles[place])],
        [place for place in places if not all(map(is_number, table[place].unique()))],
    ):
        places = kept or places
    best = [place for place in places if named[place] == max(named[p] for p in places)]
    if len(best) > 1 and all(is_number(table[place].iloc[0]) for place in best):
        raise UserError(f"{path}: {shown(best, titles)} could hold the names. Title one 'name'.")
    return max(best, key=lambda place: len(table[place].iloc[0]))


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFC", unguard(cell))


def _doubts(title: str, values: Sequence[str]) -> list[str]:
    """A note on a value that looks like a slip, since it would be a group of its own."""
    spelled: dict[object, str] = {}
    for value in values:
        number = whole_number(value)
        meaning = value.casefold() if number is None else number
        if (other := spelled.setdefault(meaning, value)) != value:
            return [f"'{title}' has both '{other}' and '{value}', which count as different."]
    words = [value for value in values if whole_number(value) is None]
    if words and 2 * len(words) < len(values):
        return [f"'{title}' has '{words[0]}' among its numbers, which counts as a value."]
    return []


def _spread(
    title: str, cells: Sequence[str], targets: Sequence[list[int]], dataset: Dataset
) -> tuple[list[str | None], list[str]]:
    """A value for each row of the dataset, and notes on those that get none."""
    values: list[str | None] = [None] * len(dataset)
    disputed = set()
    for cell, rows in zip(map(_plain, cells), targets, strict=True):
        for row in rows if cell else ():
            if values[row] not in (None, cell):
                disputed.add(row)
            values[row] = cell
    notes = []
    if missing := [row for row, value in enumerate(values) if value is None]:
        notes.append(
            f"{len(missing)} images have no '{title}', such as {dataset.names[missing[0]]}."
        )
    if disputed:
        example = dataset.names[min(disputed)]
        notes.append(f"{len(disputed)} images, such as {example}, have two '{title}' and get none.")
    notes += _doubts(title, sorted(set(filter(None, values))))
    return [None if row in disputed else value for row, value in enumerate(values)], notes


def with_columns(dataset: Dataset, path: str | Path) -> Dataset:
    """The dataset with the columns of a table, in which one column names images or classes.

    In a dataset with no classes at all, a column such as `person` or `class` gives them.
    """
    path, rows = Path(path), _Rows(dataset)
    header = _header(path, rows)
    table = frame_of(path, rows_from(path, header.line + 1, header))
    titles = [title.lower() for title in header.cells]
    if table.shape[1] > len(titles):
        line = (table.iloc[:, len(titles) :] != "").any(axis=1).idxmax()
        raise UserError(f"{path}, line {line}: there are more cells than titles.")
    key = _key(path, table, titles, rows)
    targets = []
    for line, name in table[key].items():
        try:
            targets.append(rows.of(name))
        except UserError as error:
            raise UserError(f"{path}, line {line}: {error}") from error
    columns, notes = dict(dataset.columns), list(dataset.notes)
    if unknown := [line for line, found in zip(table.index, targets, strict=True) if not found]:
        notes.append(
            f"{len(unknown)} rows of {path.name} name nothing in the dataset, such as "
            f"'{table[key][unknown[0]]}' on line {unknown[0]}."
        )
    added = [title for place, title in enumerate(titles) if title and place != key]
    for title in added:
        if titles.count(title) > 1:
            raise UserError(f"{path} has two columns called '{title}'. Rename one.")
        if title in columns:
            notes.append(f"The column '{title}' of {path.name} replaces the dataset's own.")
        cells = table[place].tolist() if (place := titles.index(title)) in table else []
        columns[title], remarks = _spread(title, cells, targets[: len(cells)], dataset)
        notes += remarks
    if not added:
        raise UserError(f"{path} has only names. {_EXAMPLE}")
    classes = [title for title in added if says(CLASS, title)]
    if (dataset.y < 0).all() and len(classes) == 1:
        notes.append(f"The classes come from the column '{classes[0]}' of {path.name}.")
        dataset = replace(dataset, labels=columns[classes[0]], groups=None)
    return replace(dataset, columns=columns, notes=tuple(notes))
