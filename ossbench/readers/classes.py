"""The classes, roles and cameras that items' names give, and the choice among such classes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError, counted
from ossbench.datasets.base import Dataset, PairList, label_numbers
from ossbench.datasets.headers import role_named
from ossbench.readers.column_names import as_choice, listed_choices
from ossbench.readers.names import name_parts

# What names a class: all folders, the item's own, the one above that, or the file's name.
ClassRule = Literal["auto", "path", "parent", "grandparent", "names", "none"]
Folders = tuple[str, ...]
Values = Sequence[str | None]  # One for each item.

_CAMERA_NAME = re.compile(r"(-1|\d+)_c(\d+)(s\d+)?_.*")  # Market-1501's, and DukeMTMC's.
_NUMBERED_NAME = re.compile(r"(.+)_\d{1,4}")  # LFW's.
_DEVICE_PREFIX = re.compile(r"im(age|g)?|dsc[nf]?|photo|pic(ture)?|frame|face|file|scan", re.I)
_LEVELS = {"parent": slice(-1, None), "grandparent": slice(-2, -1)}
_HOW_CLASSES_ARE_FOUND = (
    "A class is an image's folder; or the start of a name like Ada_Lovelace_0001 or "
    "0001_c1s1_001051; or a column 'class' in dataset.columns=FILE."
)


class ClassSource(NamedTuple):
    """One way to find the items' classes."""

    option: str  # What a user types to choose it.
    labels: Values
    groups: Values | None = None  # Paths in a class hierarchy, as far as they are known.
    note: str = ""
    other_folders: Values | None = None  # Those that are neither the class nor a role.


def same_classes(first: Sequence[object], second: Sequence[object]) -> bool:
    """Return whether two labellings group the rows in the same way."""
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def agree(first: Values, second: Values) -> bool:
    """Return whether two labellings group in the same way the rows to which both give a value."""
    both = {(a, b) for a, b in zip(first, second, strict=True) if a is not None and b is not None}
    return len(both) == len({a for a, _ in both}) == len({b for _, b in both})


def count_classes(labels: Values) -> int:
    """Return the number of different labels, without None."""
    return len(set(labels) - {None})


def rows_by_class(labels: Values) -> dict[str, list[int]]:
    """Return the rows of each class, under its label as text."""
    rows = defaultdict(list)
    for row, label in enumerate(labels):
        if label is not None:
            rows[str(label)].append(row)
    return rows


def _stem(name: str) -> str:
    return (name_parts(name) or ("",))[-1]


def _camera_in(name: str) -> str | None:
    match = _CAMERA_NAME.fullmatch(_stem(name))
    return match[2] if match else None


def _person_in(stem: str) -> str | None:
    if match := _CAMERA_NAME.fullmatch(stem):
        return match[1] if int(match[1]) else None  # Person 0000 stands for all bystanders.
    match = _NUMBERED_NAME.fullmatch(stem)
    return match[1] if match and not _DEVICE_PREFIX.fullmatch(match[1]) else None


def innermost_role(folders: Sequence[str]) -> str | None:
    """Return the role that the last of the folders with a role's name gives."""
    return next(filter(None, map(role_named, reversed(folders))), None)


def _is_labelled(folder: str) -> bool:
    return folder.casefold() not in ("unlabelled", "unlabeled")


class ItemNames:
    """The names of items, such as "train/ann/1.jpg", taken apart into folders and file names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        # Many names share a folder, so each folder is taken apart only once.
        self._folders = [name.replace("\\", "/").rpartition("/")[0] for name in names]
        self._path_of = {folder: name_parts(f"{folder}/_")[:-1] for folder in set(self._folders)}
        self._paths = set(self._path_of.values())

    def _of_items(self, of_path: dict[Folders, str | None]) -> Values:
        of_folder = {folder: of_path[path] for folder, path in self._path_of.items()}
        return list(map(of_folder.__getitem__, self._folders))

    @cached_property
    def roles(self) -> Values | None:
        """Each item's role, if most folders lie in ones that name at least two roles."""
        role_of = {path: innermost_role(path) for path in self._paths}
        roles = [role for path, role in role_of.items() if path]
        has_roles = count_classes(roles) > 1 and 2 * roles.count(None) <= len(roles)
        return self._of_items(role_of) if has_roles else None

    @cached_property
    def cameras(self) -> Values | None:
        """Each item's camera, if most are named as in Market-1501."""
        cameras = [_camera_in(name) if "_c" in name else None for name in self._names]
        return cameras if 2 * cameras.count(None) < len(cameras) else None

    def by_file_name(self) -> ClassSource:
        """Return the people in names like Ada_Lovelace_0001.jpg or 0001_c1s1_001051_00.jpg."""
        labels = people_in_file_names(self._names)
        note = "The classes are the starts of the file names."
        others = self._other_folders(dict.fromkeys(self._paths, ()))
        return ClassSource("dataset.classes=names", labels, None, note, others)

    def _without_roles(self, path: Folders) -> Folders:
        return tuple(folder for folder in path if not role_named(folder)) if self.roles else path

    def _other_folders(self, class_folders: dict[Folders, Folders]) -> Values | None:
        """Return each item's folders that are neither class nor role, if those divide any class."""
        if len(set(class_folders.values())) == len(class_folders):  # Each class has one folder.
            return None
        others: dict[Folders, str | None] = dict.fromkeys(self._paths)
        for path, taken in class_folders.items():
            rest = list(self._without_roles(path))
            for folder in self._without_roles(taken):
                rest.remove(folder)
            others[path] = "/".join(rest) or None
        parts = {(taken, others[path]) for path, taken in class_folders.items()}
        return self._of_items(others) if len(parts) > len(set(class_folders.values())) else None

    def _class_folders(self, rule: str, depth: int | None) -> dict[Folders, Folders]:
        taken = {}
        for path in self._paths:
            folders = tuple(takewhile(_is_labelled, path))[:depth]
            if rule != "path":
                folders = self._without_roles(folders)[_LEVELS.get(rule, slice(None))]
            taken[path] = folders
        return taken

    def by_folders(self, rule: str = "auto", depth: int | None = None) -> ClassSource:
        """Return the classes that these folders give. Folders that hold every item do not count."""
        taken = self._class_folders(rule, depth)
        levels = zip(*filter(None, taken.values()), strict=False)
        shared = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
        groups = {path: "/".join(folders[shared:]) or None for path, folders in taken.items()}
        if depth:
            classless = {p for p in taken if len(list(takewhile(_is_labelled, p))) < depth}
        else:
            parents = {folders[:end] for folders in taken.values() for end in range(len(folders))}
            classless = {path for path, folders in taken.items() if folders in parents}
        labels = {path: None if path in classless else group for path, group in groups.items()}
        others = self._other_folders({path: taken[path] for path in taken if labels[path]})
        option = f"dataset.depth={depth}" if depth else f"dataset.classes={rule}"
        return ClassSource(option, self._of_items(labels), self._of_items(groups), "", others)

    def _levels_of_folders(self) -> Iterator[ClassSource]:
        for rule in ("path", "parent", "grandparent"):
            yield self.by_folders(rule)
        for depth in range(1, max(map(len, self._paths)) + 1):
            yield self.by_folders(depth=depth)

    def sources(self) -> list[ClassSource]:
        """Return each different way in which the names give classes. There is usually one."""
        whole = self.by_folders()
        found = [whole._replace(option="dataset.classes=parent")]
        if any("/" in group for group in set(whole.groups or ()) if group):
            found = list(self._levels_of_folders())
        found = [source for source in found if count_classes(source.labels) > 1]
        if self.cameras or not found:
            found.insert(0, self.by_file_name())
        different: list[ClassSource] = []
        for source in found:
            if any(source.labels) and not any(_repeats(source, other) for other in different):
                different.append(source)
        return different


def _repeats(source: ClassSource, earlier: ClassSource) -> bool:
    """Return whether a source adds nothing to an earlier one."""
    # File names leave bystanders without a class, so only the other items are compared.
    by_file_name = earlier.groups is None
    return (agree if by_file_name else same_classes)(source.labels, earlier.labels)


def people_in_file_names(names: Sequence[str]) -> Values:
    """Return the person in each name like Ada_Lovelace_0001.jpg, or None."""
    return [_person_in(_stem(name)) if "_" in name else None for name in names]


def described_classes(labels: Values) -> str:
    """Say how many classes a labelling has, for a list of choices."""
    text = counted(count_classes(labels), "class", "classes")
    if example := next(filter(None, labels), None):
        text += f", such as {example}"
    if classless := labels.count(None):
        text += f"; none for {counted(classless, 'item')}"
    return text


def refuse_unclear_classes(dataset: Dataset, group: str = "dataset") -> None:
    """Stop if the user has yet to choose the classes. `group` is the dataset's config group."""
    if dataset.class_choices:
        choices = listed_choices(
            (option.replace("dataset.", f"{group}."), described_classes(labels))
            for option, labels in dataset.class_choices.items()
        )
        raise UserError(
            f"It is unclear what the class of an item such as {dataset.names[0]} is. Add one of:"
            f"{choices}"
        )


def _columns_as_classes(dataset: Dataset) -> str:
    headers = list(dataset.columns)
    choices = [
        (
            f"dataset.class_column={h if h.isdecimal() else as_choice(i, headers)}",
            described_classes(v),
        )
        for i, (h, v) in enumerate(dataset.columns.items())
        if 1 < count_classes(v) < len(v)
    ]
    return f" To take them from a column, add one of:{listed_choices(choices)}" if choices else ""


def _refuse_classless_test(dataset: Dataset) -> None:
    """Refuse roles whose test has no classes, as a competition's has none."""
    if dataset.roles is None or dataset.pair_list is not None:
        return
    for role in ("query", "test"):
        rows = np.flatnonzero(dataset.roles == role)
        if len(rows) and dataset.y[rows].max() < 0 <= dataset.y.max():
            raise UserError(
                f"No image with the role {role}, such as {dataset.names[rows[0]]}, has a class, so "
                "its answers cannot be checked. To test on the images that have one, set "
                "dataset.role_column=none."
            )


@contextmanager
def needing_classes(dataset: Dataset) -> Iterator[None]:
    """Refuse unclear classes. If most items have none, add to any refusal how to give them some."""
    refuse_unclear_classes(dataset)
    try:
        yield
    except UserError as error:
        _refuse_classless_test(dataset)
        classless = int((dataset.y < 0).sum())
        if dataset.pair_list is None and 2 * classless > len(dataset):
            found = f"Of the {len(dataset)} images, {classless} have no class."
            error.args = (
                f"{error} {found} {_HOW_CLASSES_ARE_FOUND}{_columns_as_classes(dataset)}",
            )
        raise


def explains_pairs(y: Ints, pairs: Ints, same: Bools) -> bool:
    """Return whether all paired items have a class, and exactly the matched pairs share one."""
    left, right = y.astype(np.int32)[pairs].T
    return min(left.min(), right.min()) >= 0 and np.array_equal(left == right, same)


def settled_by(dataset: Dataset, listed: PairList) -> Dataset:
    """Take the classes that agree with every label of a pair list, if just one choice does."""
    fitting = [
        (option, labels)
        for option, labels in dataset.class_choices.items()
        if explains_pairs(label_numbers(labels), listed.pairs, listed.same)
    ]
    if not fitting or not all(same_classes(fitting[0][1], labels) for _, labels in fitting):
        return dataset
    option, labels = fitting[-1]
    note = f"The classes are those of {option}, which alone agree with all the listed pairs."
    return replace(dataset, labels=labels, class_choices={}, notes=(*dataset.notes, note))
