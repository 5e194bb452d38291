"""Which of the columns beside a file's vectors name them, and which give their classes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.datasets.classes import Classes, ClassRule, classes_in_names
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.names import is_image
from ossbench.datasets.text import is_number
from ossbench.datasets.titles import (
    CLASS,
    NAME,
    PERHAPS_CLASS,
    ROW_NUMBER,
    ColumnChoice,
    place_of,
    says,
    shown,
)

_SAMPLE = 200


def same_classes(first: Sequence[object], second: Sequence[object]) -> bool:
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def _distinct(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells)


def _several(labels: Sequence[str | None]) -> bool:
    return len(set(labels) - {None}) > 1


@dataclass
class Beside:
    """The columns that are no part of the vectors, as text, by their place among `titles`."""

    path: Path
    titles: list[str]
    cells: dict[int, list[str]]
    notes: list[str] = field(default_factory=list)

    def _words(self) -> list[int]:
        return [p for p, cells in self.cells.items() if not all(map(is_number, cells[:_SAMPLE]))]

    def _take(self, place: int) -> list[str]:
        return list(map(unguard, self.cells.pop(place)))

    def _chosen(self, choice: ColumnChoice, option: str) -> int:
        if (place := place_of(choice, self.titles, option)) not in self.cells:
            raise UserError(f"{option}: '{choice}' does not hold one value for each vector.")
        return place

    def _name_place(self) -> int:
        full = [place for place, cells in self.cells.items() if any(cells)]
        words = [place for place in self._words() if place in full]
        distinct = [place for place in full if _distinct(self.cells[place])]
        titled = [place for place in full if says(NAME, self.titles[place])]
        counts = [p for p in full if says(ROW_NUMBER, self.titles[p]) or not self.titles[p]]
        ids = [p for p in distinct if self.titles[p].casefold().endswith("id")]
        for places in (
            [place for place in full if self.titles[place] == "names"],
            [p for p in words if all(map(is_image, filter(None, self.cells[p][:_SAMPLE])))],
            [place for place in titled if place in distinct],
            [place for place in words if place in distinct],
            ids,
            titled,
            [place for place in full if says(CLASS, self.titles[place])][:1],
            [place for place in distinct if place == 0 and place not in counts],
            words,
            full[:1],
        ):
            places = [place for place in places if place in distinct] or places
            firsts = {place: self.cells[place][0] for place in places}
            if whole := [p for p in places if all(f in firsts[p] for f in firsts.values())]:
                return whole[0]  # The only one, or a path beside its file name.
            if places:
                raise UserError(
                    f"{self.path}: {shown(places, self.titles)} could each name the vectors. Set "
                    "dataset.name_column, by title or number."
                )
        raise UserError(
            f"{self.path} has vectors but no names. Give dataset.names=FILE, with an image's or a "
            "person's name on each line; or dataset.name_column, if a column holds them."
        )

    def names(self, choice: ColumnChoice | None) -> list[str]:
        place = (
            self._name_place() if choice is None else self._chosen(choice, "dataset.name_column")
        )
        if len(self.cells) > 1:
            self.notes.append(f"The names in {self.path.name} are {shown([place], self.titles)}.")
        if "" in (names := self._take(place)):
            raise UserError(f"{self.path}: vector {names.index('') + 1} has no name.")
        return names

    def _class_place(self, own: Sequence[str | None], standard: bool) -> int | None:
        repeating = [p for p, c in self.cells.items() if 1 < len(set(c)) < len(c)]
        places = [place for place in repeating if says(CLASS, self.titles[place])]
        if _several(own):
            if not places or any(same_classes(own, self.cells[place]) for place in places):
                return None
            found = f"{self.path}: {shown(places, self.titles)} and the names give other classes."
            if standard:
                self.notes.append(f"{found} The names count, unless dataset.class_column is set.")
                return None
            raise UserError(f"{found} Set dataset.class_column=TITLE, or to none for the names.")
        places = (
            places
            or [place for place in repeating if says(PERHAPS_CLASS, self.titles[place])]
            or [place for place in repeating if not self.titles[place]]
        )
        if not all(same_classes(self.cells[places[0]], self.cells[place]) for place in places):
            raise UserError(
                f"{self.path}: {shown(places, self.titles)} could each give the classes. Set "
                "dataset.class_column, by title or number."
            )
        return min(places, key=lambda place: place not in self._words(), default=None)

    def classes(self, own: Classes, choice: ColumnChoice | None, standard: bool) -> Classes:
        """`own` are those in the names. A `standard` file of names and vectors is never refused."""
        if choice is None:
            place = self._class_place(own.labels, standard)
        else:
            place = None if choice == "none" else self._chosen(choice, "dataset.class_column")
        if place is None:
            return own
        note = f"The classes in {self.path.name} are {shown([place], self.titles)}."
        labels = [cell or None for cell in self._take(place)]
        return Classes(labels, labels, [note])

    def columns(self) -> dict[str, list[str | None]]:
        """What is left. Titled columns stay with the dataset."""
        if left := [place for place, cells in self.cells.items() if any(cells)]:
            self.notes.append(f"Not features in {self.path.name}: {shown(left, self.titles)}.")
        titled = [place for place in left if self.titles[place]]
        return {self.titles[p].lower(): [cell or None for cell in self._take(p)] for p in titled}


def named_rows(path: Path, names: list[str], rule: ClassRule) -> tuple[list[str], Classes]:
    """Distinct names and their classes. Names that repeat are classes, numbered as LFW's are."""
    if _distinct(names):
        return names, classes_in_names(names, rule)
    counts = Counter(names)
    repeated = {name: count for name, count in counts.most_common() if count > 1}
    name, share = next(iter(repeated)), sum(repeated.values()) / len(names)
    of_images = share < 0.5 and _several(classes_in_names(list(counts), "path").labels)
    if is_image(name) or of_images or len(repeated) == 1 or share < 0.05:
        raise UserError(f"{path} has {counts[name]} vectors called '{name}'. Keep one.")
    seen, numbered = Counter[str](), []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name}/{name.rpartition('/')[2]}_{seen[name]:04d}")
    note = f"The names in {path.name} repeat, so they were taken as {len(counts)} classes."
    return numbered, Classes(list(names), list(names), [note])
