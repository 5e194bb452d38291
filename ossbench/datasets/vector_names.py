"""Finds the names and the classes among the columns that come with a file's vectors."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.datasets.classes import Classes, ClassRule, classes_in_names
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.headers import (
    CLASS,
    NAME,
    PERHAPS_CLASS,
    ROW_NUMBER,
    ColumnChoice,
    column_position,
    describe_columns,
    matches,
)
from ossbench.datasets.names import is_image
from ossbench.datasets.text import is_number

_SAMPLE = 200


def same_classes(first: Sequence[object], second: Sequence[object]) -> bool:
    """Return whether two labellings group the rows in the same way."""
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def _distinct(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells)


def _several(labels: Sequence[str | None]) -> bool:
    return len(set(labels) - {None}) > 1


@dataclass
class Metadata:
    """The columns of a file that are not part of the vectors.

    `cells` holds each as text, under its position in `headers`. The methods `names`, `classes` and
    `columns` are called in that order, and each removes the columns that it returns.
    """

    path: Path
    headers: list[str]
    cells: dict[int, list[str]]
    notes: list[str] = field(default_factory=list)

    def _text_columns(self) -> list[int]:
        return [p for p, cells in self.cells.items() if not all(map(is_number, cells[:_SAMPLE]))]

    def _take(self, position: int) -> list[str]:
        return list(map(unguard, self.cells.pop(position)))

    def _chosen(self, choice: ColumnChoice, option: str) -> int:
        if (position := column_position(choice, self.headers, option)) not in self.cells:
            raise UserError(f"{option}: '{choice}' does not hold one value for each vector.")
        return position

    def _name_position(self) -> int:
        """Find the column of names, by the first of several rules that gives any column."""
        filled = [position for position, cells in self.cells.items() if any(cells)]
        words = [position for position in self._text_columns() if position in filled]
        distinct = [position for position in filled if _distinct(self.cells[position])]
        by_header = [position for position in filled if matches(NAME, self.headers[position])]
        row_numbers = [
            p for p in filled if matches(ROW_NUMBER, self.headers[p]) or not self.headers[p]
        ]
        ids = [p for p in distinct if self.headers[p].casefold().endswith("id")]
        for positions in (
            [position for position in filled if self.headers[position] == "names"],
            [p for p in words if all(map(is_image, filter(None, self.cells[p][:_SAMPLE])))],
            [position for position in by_header if position in distinct],
            [position for position in words if position in distinct],
            ids,
            by_header,
            [position for position in filled if matches(CLASS, self.headers[position])][:1],
            [position for position in distinct if position == 0 and position not in row_numbers],
            words,
            filled[:1],
        ):
            positions = [position for position in positions if position in distinct] or positions
            firsts = {position: self.cells[position][0] for position in positions}
            if longest := [p for p in positions if all(f in firsts[p] for f in firsts.values())]:
                return longest[0]  # The only one, or a path beside its file name.
            if positions:
                raise UserError(
                    f"{self.path}: {describe_columns(positions, self.headers)} could each name "
                    "the vectors. Set dataset.name_column, by header or number."
                )
        raise UserError(
            f"{self.path} has vectors but no names. Give dataset.names=FILE, with an image's or a "
            "person's name on each line; or dataset.name_column, if a column holds them."
        )

    def names(self, choice: ColumnChoice | None) -> list[str]:
        """Take the names from the chosen column, or else from the one that looks like names."""
        if choice is None:
            position = self._name_position()
        else:
            position = self._chosen(choice, "dataset.name_column")
        if len(self.cells) > 1:
            column = describe_columns([position], self.headers)
            self.notes.append(f"The names in {self.path.name} are {column}.")
        names = self._take(position)
        if "" in names:
            raise UserError(f"{self.path}: vector {names.index('') + 1} has no name.")
        return names

    def _class_position(self, from_names: Sequence[str | None], trust_names: bool) -> int | None:
        """Find the column of classes, or return None if the names should give them."""
        repeating = [p for p, c in self.cells.items() if 1 < len(set(c)) < len(c)]
        positions = [position for position in repeating if matches(CLASS, self.headers[position])]
        if _several(from_names):
            if not positions or any(
                same_classes(from_names, self.cells[position]) for position in positions
            ):
                return None
            columns = describe_columns(positions, self.headers)
            found = f"{self.path}: {columns} and the names give other classes."
            if trust_names:
                self.notes.append(f"{found} The names count, unless dataset.class_column is set.")
                return None
            raise UserError(f"{found} Set dataset.class_column=HEADER, or to none for the names.")
        positions = (
            positions
            or [
                position for position in repeating if matches(PERHAPS_CLASS, self.headers[position])
            ]
            or [position for position in repeating if not self.headers[position]]
        )
        if not all(
            same_classes(self.cells[positions[0]], self.cells[position]) for position in positions
        ):
            raise UserError(
                f"{self.path}: {describe_columns(positions, self.headers)} could each give the "
                "classes. Set dataset.class_column, by header or number."
            )
        return min(
            positions, key=lambda position: position not in self._text_columns(), default=None
        )

    def classes(
        self, from_names: Classes, choice: ColumnChoice | None, trust_names: bool
    ) -> Classes:
        """Take the classes from a column, or else return those that were found in the names.

        A column that contradicts the names is refused or, with `trust_names`, only noted.
        """
        if choice is None:
            position = self._class_position(from_names.labels, trust_names)
        else:
            position = None if choice == "none" else self._chosen(choice, "dataset.class_column")
        if position is None:
            return from_names
        column = describe_columns([position], self.headers)
        note = f"The classes in {self.path.name} are {column}."
        labels = [cell or None for cell in self._take(position)]
        return Classes(labels, labels, [note])

    def columns(self) -> dict[str, list[str | None]]:
        """Take the remaining columns that have a header, for `Dataset.columns`."""
        remaining = [position for position, cells in self.cells.items() if any(cells)]
        if remaining:
            listed = describe_columns(remaining, self.headers)
            self.notes.append(f"Not features in {self.path.name}: {listed}.")
        return {
            self.headers[position].lower(): [cell or None for cell in self._take(position)]
            for position in remaining
            if self.headers[position]
        }


def named_rows(path: Path, names: list[str], rule: ClassRule) -> tuple[list[str], Classes]:
    """Return distinct names and their classes. Names that repeat are classes, and get numbers."""
    if _distinct(names):
        return names, classes_in_names(names, rule)
    counts = Counter(names)
    repeated = {name: count for name, count in counts.most_common() if count > 1}
    name = next(iter(repeated))
    share = sum(repeated.values()) / len(names)
    of_images = share < 0.5 and _several(classes_in_names(list(counts), "path").labels)
    if is_image(name) or of_images or len(repeated) == 1 or share < 0.05:
        raise UserError(f"{path} has {counts[name]} vectors called '{name}'. Keep one.")
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name}/{name.rpartition('/')[2]}_{seen[name]:04d}")
    note = f"The names in {path.name} repeat, so they were taken as {len(counts)} classes."
    return numbered, Classes(list(names), list(names), [note])
