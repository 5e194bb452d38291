"""Finds each image's class from its folders, or else from its file name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Literal, NamedTuple

from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.names import name_parts

# The folders that name a class: all of them, the image's own, or the one above that.
ClassRule = Literal["auto", "path", "parent", "grandparent"]
Folders = tuple[str, ...]

_HOW_CLASSES_ARE_FOUND = (
    "A class is an image's folder; or the start of a name like Ada_Lovelace_0001, Ada_1 or "
    "0001_c1s1_001051; or a column 'person' in dataset.columns=FILE."
)
_CAMERA_NAME = re.compile(r"(-1|\d+)_c(\d+)(s\d+)?_.*")  # Market-1501's, and DukeMTMC's.
_NUMBERED_NAME = re.compile(r"(.+)_(\d{1,4})")
_GENERIC_NAME = re.compile(r"(im(age|g)?|dsc[nf]?|photo|pic(ture)?|frame|face|file|scan)", re.I)
_SUBSET = re.compile(
    r"(.*[ _-])?(train(ing)?|val(id(ation)?)?|dev|test(ing)?|eval(uation)?|holdout|gallery|probes?"
    r"|query|queries|enrol+(ment)?)([ _-]?(set|data|images|\d+))?"
    r"|(fold|split|session|cam(era)?|day|batch|part)[ _-]?\d+|(19|20)\d\d([_-]\d\d){0,2}",
    re.I,
)
_VIDEO = re.compile(r"\d|(video|vid|clip|track(let)?|seq(uence)?|take)[ _-]?\d*[a-z]?", re.I)
_LOCAL_NUMBER = re.compile(r"(char(acter)?|class|species|type|kind|category)[ _-]?\d+", re.I)


class Classes(NamedTuple):
    """Each row's label and its path in the class hierarchy, with notes on how they were found."""

    labels: list[str | None]
    groups: list[str | None]
    notes: list[str]


@contextmanager
def explaining_classes(dataset: Dataset) -> Iterator[None]:
    """Add how classes are found to an error about classes, if most rows have none."""
    try:
        yield
    except UserError as error:
        classless = int((dataset.y < 0).sum())
        about_classes = re.search(r"\b(class(es)?|matched|mate)\b", str(error))
        if about_classes and dataset.pair_list is None and 2 * classless > len(dataset):
            found = f"Of the {len(dataset)} images, {classless} have no class."
            error.args = (f"{error} {found} {_HOW_CLASSES_ARE_FOUND}",)
        raise


def _first_few(names: Iterable[str]) -> str:
    listed = sorted(set(names))
    return ", ".join(listed[:4]) + (", ..." if len(listed) > 4 else "")


def _person_in(stem: str) -> str | None:
    if match := _CAMERA_NAME.fullmatch(stem):
        return match[1] if int(match[1]) > 0 else None  # The others mark junk and bystanders.
    match = _NUMBERED_NAME.fullmatch(stem)
    return match[1] if match and not _GENERIC_NAME.fullmatch(match[1]) else None


def people_in_file_names(names: Sequence[str]) -> list[str | None]:
    """Return the person in each name like Ada_Lovelace_0001.jpg, or None."""
    return [_person_in((name_parts(name) or ("",))[-1]) for name in names]


def _without_subsets(
    folders: set[Folders], names_give_class: bool
) -> tuple[dict[Folders, Folders], set[str]]:
    """Drop the folder levels, like train and test, that would split the images of one class.

    Return each path's remaining folders, and the names of those that were dropped.
    """
    levels = defaultdict(set)
    for path in folders:
        for level, folder in enumerate(path):
            levels[level].add(folder)
    subset_levels = {
        level
        for level, names in levels.items()
        if 2 * sum(bool(_SUBSET.fullmatch(n)) for n in names) > len(names) > 1
    }
    kept = {
        path: tuple(f for i, f in enumerate(path) if i not in subset_levels) for path in folders
    }
    n_classes = len(set(kept.values()))
    if n_classes == len(folders) or (n_classes == 1 and not names_give_class):
        return {path: path for path in folders}, set()
    return kept, {name for level in subset_levels for name in levels[level]}


def _are_videos(folders: set[Folders]) -> bool:
    """Return whether the deepest folders are videos, as in YouTube Faces' Name/0/frame.jpg."""
    depth = max(map(len, folders), default=0)
    deepest = [path for path in folders if len(path) == depth]
    return len({path[:-1] for path in deepest}) > 1 and all(
        _VIDEO.fullmatch(path[-1]) for path in deepest
    )


def _check_shared_names(folders: set[Folders]) -> list[str]:
    """Return a note if class folders share a name, and refuse if most of them do."""
    paths_of = defaultdict(list)
    for path in sorted(filter(None, folders)):
        paths_of[path[-1]].append("/".join(path))
    shared = {n: p for n, p in paths_of.items() if len(p) > 1 and not _LOCAL_NUMBER.fullmatch(n)}
    if not shared:
        return []
    first, second, *_ = next(iter(shared.values()))
    found = f"{len(shared)} folder names stand in several places, as in {first} and {second}."
    options = (
        "Set dataset.classes=parent if they are one class, dataset.classes=grandparent if the "
        "folder above is the class, or dataset.classes=path if they are different classes."
    )
    unnumbered = sum(len(paths) for name, paths in shared.items() if not name[-1].isdigit())
    if 2 * unnumbered > len(folders):
        raise UserError(f"{found} {options}")
    return [f"{found} They count as different classes. {options}"]


def class_folders(
    paths: Sequence[Folders], rule: ClassRule, names_give_class: bool, depth_is_set: bool = False
) -> tuple[list[Folders], list[str]]:
    """Return the folders that give each image's class, and notes on those that were left out.

    `depth_is_set` means that the user chose a depth, so no level is taken for videos.
    """
    if rule != "auto":
        chosen = {"path": slice(None), "parent": slice(-1, None), "grandparent": slice(-2, -1)}
        return [path[chosen[rule]] for path in paths], []
    notes = []
    undo = "dataset.classes=path keeps them apart."
    kept, subsets = _without_subsets(set(paths), names_give_class)
    if subsets:
        notes.append(
            f"The folders {_first_few(subsets)} were taken as parts of one set, and not as classes "
            f"or as the protocol's splits: a class in several of them is one class. {undo}"
        )
    if not depth_is_set and _are_videos(folders := set(kept.values())):
        depth = max(map(len, folders))
        videos = ("/".join(path) for path in folders if len(path) == depth)
        notes.append(
            f"Folders such as {min(videos)} were taken as videos of the class above them. Frames "
            f"of one video are easy to match. {undo}"
        )
        kept = {path: short[: depth - 1] for path, short in kept.items()}
    elif not depth_is_set:
        notes += _check_shared_names(set(kept.values()))
    return [kept[path] for path in paths], notes


def _marked_as_classless(folder: str) -> bool:
    return folder.casefold() in ("unlabelled", "unlabeled")


def _mostly_known(people: Sequence[str | None]) -> bool:
    return 2 * people.count(None) < len(people)


def classes_in_names(names: Sequence[str], rule: ClassRule = "auto") -> Classes:
    """Find the classes in the names of vectors. A folder that holds them all is not a class."""
    parts = [name_parts(name) or ("",) for name in names]
    people = [_person_in(path[-1]) for path in parts]
    paths, notes = class_folders([path[:-1] for path in parts], rule, _mostly_known(people))
    if len(set(paths)) > 1:
        people = ["/".join(path) or person for path, person in zip(paths, people, strict=True)]
    return Classes(people, people, notes)


def classes_in_tree(names: Sequence[str], rule: ClassRule, depth: int | None) -> Classes:
    """Find the classes in a tree of folders, where an image beside class folders has none."""
    full_paths = [
        tuple(takewhile(lambda f: not _marked_as_classless(f), n.split("/")[:-1])) for n in names
    ]
    people = people_in_file_names(names)
    paths, notes = class_folders(
        [p[:depth] for p in full_paths], rule, _mostly_known(people), bool(depth)
    )
    levels = zip(*filter(None, paths), strict=False)
    shared_levels = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
    if all(len(path) <= shared_levels for path in paths):  # One flat folder, as CALFW comes.
        return Classes(people, people, notes)

    groups = ["/".join(path[shared_levels:]) or None for path in paths]
    if depth:
        has_class = [len(path) >= depth for path in full_paths]
    else:
        parents = {path[:end] for path in set(paths) for end in range(len(path))}
        has_class = [path not in parents for path in paths]
    labels = [group if ok else None for group, ok in zip(groups, has_class, strict=True)]
    if classless := [n for n, label in zip(names, labels, strict=True) if label is None]:
        notes.append(
            f"{len(classless)} of {len(names)} images have no class, such as {classless[0]}."
        )
    return Classes(labels, groups, notes)
