"""Joins a table of further columns, such as a camera or a group, to a dataset's rows by name."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from ossbench.contract.errors import UserError
from ossbench.contract.notes import WarningNote
from ossbench.datasets.base import Dataset
from ossbench.datasets.cells import Row
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.headers import CLASS, NAME, describe_columns, matches
from ossbench.datasets.names import NameIndex
from ossbench.datasets.table import blocks_from, first_rows, to_frame
from ossbench.datasets.text import is_number, whole_number

_EXAMPLE = "It needs a header such as name,camera, then a row for each image or for each class."


class _RowLookup:
    """Finds the dataset rows that a cell names: one image, or all images of a class."""

    def __init__(self, dataset: Dataset) -> None:
        of_class = defaultdict(list)
        for row, label in enumerate(dataset.labels):
            if label is not None:
                of_class[str(label)].append(row)
        self.members = list(of_class.values())
        self.images = NameIndex(dataset.names)
        self.classes = NameIndex(list(of_class))

    def rows(self, cell: str) -> list[int]:
        if (row := self.images.find(unguard(cell))) is not None:
            return [row]
        label = self.classes.find(unguard(cell))
        return [] if label is None else self.members[label]

    def names_any(self, cell: str) -> bool:
        try:
            return bool(self.rows(cell))
        except UserError:  # It names several.
            return True


def _header_row(path: Path, lookup: _RowLookup) -> Row:
    """Find the header row among the rows above the first that names an image or a class."""
    head = first_rows(path)
    width = max((len(row.cells) for row in head), default=0)
    found = None
    for row in head:
        if any(map(lookup.names_any, row.cells)):
            break
        if len(row.cells) >= max(width, 2) and not any(map(is_number, row.cells)):
            if any(matches(NAME, header) or matches(CLASS, header) for header in row.cells):
                return row
            found = found or row
    if found is None:
        raise UserError(f"{path} has no header for each of its columns. {_EXAMPLE}")
    return found


def _key_column(path: Path, table: pd.DataFrame, headers: list[str], lookup: _RowLookup) -> int:
    """Return the position of the column that names the images, or else the classes."""
    hits: dict[int, int] = {p: sum(map(lookup.names_any, table[p].unique())) for p in table}
    positions = [position for position, count in hits.items() if count]
    if not positions:
        raise UserError(f"{path} names no image or class of the dataset. {_EXAMPLE}")
    for kept in (
        [position for position in positions if matches(NAME, headers[position])],
        [position for position in positions if not all(map(is_number, table[position].unique()))],
    ):
        positions = kept or positions
    best = [position for position in positions if hits[position] == max(hits[p] for p in positions)]
    if len(best) > 1 and all(is_number(table[position].iloc[0]) for position in best):
        raise UserError(
            f"{path}: {describe_columns(best, headers)} could hold the names. Call one 'name'."
        )
    return max(best, key=lambda position: len(table[position].iloc[0]))


def _normalized(cell: str) -> str:
    return unicodedata.normalize("NFC", unguard(cell))


def _typo_notes(header: str, values: Sequence[str]) -> list[str]:
    """Return a note on a value that looks like a typo, since it would be a group of its own."""
    spelled: dict[object, str] = {}
    for value in values:
        number = whole_number(value)
        meaning = value.casefold() if number is None else number
        if (other := spelled.setdefault(meaning, value)) != value:
            return [
                WarningNote(
                    f"'{header}' has both '{other}' and '{value}', which count as different."
                )
            ]
    words = [value for value in values if whole_number(value) is None]
    if words and 2 * len(words) < len(values):
        return [
            WarningNote(f"'{header}' has '{words[0]}' among its numbers, which counts as a value.")
        ]
    return []


def _values_by_row(
    header: str, cells: Sequence[str], targets: Sequence[list[int]], dataset: Dataset
) -> tuple[list[str | None], list[str]]:
    """Return a value for each row of the dataset, and notes on the rows that get none."""
    values: list[str | None] = [None] * len(dataset)
    disputed = set()
    for cell, rows in zip(map(_normalized, cells), targets, strict=True):
        if not cell:
            continue
        for row in rows:
            if values[row] not in (None, cell):
                disputed.add(row)
            values[row] = cell
    notes = []
    if missing := [row for row, value in enumerate(values) if value is None]:
        notes.append(
            f"{len(missing)} images have no '{header}', such as {dataset.names[missing[0]]}."
        )
    if disputed:
        example = dataset.names[min(disputed)]
        notes.append(
            f"{len(disputed)} images, such as {example}, have two '{header}' and get none."
        )
    notes += _typo_notes(header, sorted(set(filter(None, values))))
    return [None if row in disputed else value for row, value in enumerate(values)], notes


def with_columns(dataset: Dataset, path: str | Path) -> Dataset:
    """Add the columns of a table to a dataset, joined by the names of images or classes.

    Parameters
    ----------
    dataset : Dataset
        The dataset. If it has no classes at all, a column such as `person` or `class` gives them.
    path : str or Path
        A table with a header row, in which one column names images or whole classes.

    Returns
    -------
    Dataset
        A copy with the other columns in `columns`, as text, and notes on what did not join.
    """
    path = Path(path)
    lookup = _RowLookup(dataset)
    header_row = _header_row(path, lookup)
    table = to_frame(path, blocks_from(path, header_row.line + 1, header_row))
    headers = [header.lower() for header in header_row.cells]
    if table.shape[1] > len(headers):
        line = (table.iloc[:, len(headers) :] != "").any(axis=1).idxmax()
        raise UserError(f"{path}, line {line}: there are more cells than headers.")
    key = _key_column(path, table, headers, lookup)
    targets = []
    for line, name in table[key].items():
        try:
            targets.append(lookup.rows(name))
        except UserError as error:
            raise UserError(f"{path}, line {line}: {error}") from error
    columns = dict(dataset.columns)
    notes = list(dataset.notes)
    if unknown := [line for line, found in zip(table.index, targets, strict=True) if not found]:
        notes.append(
            f"{len(unknown)} rows of {path.name} name nothing in the dataset, such as "
            f"'{table[key][unknown[0]]}' on line {unknown[0]}."
        )
    added = [header for position, header in enumerate(headers) if header and position != key]
    for header in added:
        if headers.count(header) > 1:
            raise UserError(f"{path} has two columns called '{header}'. Rename one.")
        if header in columns:
            notes.append(f"The column '{header}' of {path.name} replaces the dataset's own.")
        position = headers.index(header)
        cells = table[position].tolist() if position in table else []
        columns[header], remarks = _values_by_row(header, cells, targets[: len(cells)], dataset)
        notes += remarks
    if not added:
        raise UserError(f"{path} has only names. {_EXAMPLE}")
    classes = [header for header in added if matches(CLASS, header)]
    if (dataset.y < 0).all() and len(classes) == 1:
        notes.append(f"The classes come from the column '{classes[0]}' of {path.name}.")
        dataset = replace(dataset, labels=columns[classes[0]], groups=None)
    return replace(dataset, columns=columns, notes=tuple(notes))
