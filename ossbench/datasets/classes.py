"""Each image's class, from its folders or else from its file name."""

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
CAMERA_NAME = re.compile(r"(-1|\d+)_c(\d+)(s\d+)?_.*")  # Market-1501's, and DukeMTMC's.
_NUMBERED_NAME = re.compile(r"(.+)_(\d{1,4})")
_NOBODY = re.compile(r"(im(age|g)?|dsc[nf]?|photo|pic(ture)?|frame|face|file|scan)", re.I)
_PART_OF_A_SET = re.compile(
    r"(.*[ _-])?(train(ing)?|val(id(ation)?)?|dev|test(ing)?|eval(uation)?|holdout|gallery|probes?"
    r"|query|queries|enrol+(ment)?)([ _-]?(set|data|images|\d+))?"
    r"|(fold|split|session|cam(era)?|day|batch|part)[ _-]?\d+|(19|20)\d\d([_-]\d\d){0,2}",
    re.I,
)
_VIDEO = re.compile(r"\d|(video|vid|clip|track(let)?|seq(uence)?|take)[ _-]?\d*[a-z]?", re.I)
_LOCAL_NUMBER = re.compile(r"(char(acter)?|class|species|type|kind|category)[ _-]?\d+", re.I)


class Classes(NamedTuple):
    labels: list[str | None]
    groups: list[str | None]
    notes: list[str]


@contextmanager
def explaining_classes(dataset: Dataset) -> Iterator[None]:
    """A protocol that finds too few classes cannot know that none were recognised."""
    try:
        yield
    except UserError as error:
        classless = int((dataset.y < 0).sum())
        for_want_of_them = re.search(r"\b(class(es)?|matched|mate)\b", str(error))
        if for_want_of_them and dataset.pair_list is None and 2 * classless > len(dataset):
            found = f"Of the {len(dataset)} images, {classless} have no class."
            error.args = (f"{error} {found} {_HOW_CLASSES_ARE_FOUND}",)
        raise


def _some(names: Iterable[str]) -> str:
    listed = sorted(set(names))
    return ", ".join(listed[:4]) + (", ..." if len(listed) > 4 else "")


def _person_in(stem: str) -> str | None:
    if match := CAMERA_NAME.fullmatch(stem):
        return match[1] if int(match[1]) > 0 else None  # The others mark junk and bystanders.
    match = _NUMBERED_NAME.fullmatch(stem)
    return match[1] if match and not _NOBODY.fullmatch(match[1]) else None


def people_in_file_names(names: Sequence[str]) -> list[str | None]:
    return [_person_in((name_parts(name) or ("",))[-1]) for name in names]


def _without_parts(folders: set[Folders], named: bool) -> tuple[dict[Folders, Folders], set[str]]:
    """Drops the levels, like train and test, that would part the images of one class."""
    levels = defaultdict(set)
    for path in folders:
        for level, folder in enumerate(path):
            levels[level].add(folder)
    parts = {
        level
        for level, names in levels.items()
        if 2 * sum(bool(_PART_OF_A_SET.fullmatch(n)) for n in names) > len(names) > 1
    }
    kept = {path: tuple(f for i, f in enumerate(path) if i not in parts) for path in folders}
    left = len(set(kept.values()))
    if left == len(folders) or (left == 1 and not named):
        return {path: path for path in folders}, set()
    return kept, {name for level in parts for name in levels[level]}


def _are_videos(folders: set[Folders]) -> bool:
    """YouTube Faces has Name/video/frame.jpg."""
    depth = max(map(len, folders), default=0)
    deepest = [path for path in folders if len(path) == depth]
    return len({path[:-1] for path in deepest}) > 1 and all(
        _VIDEO.fullmatch(path[-1]) for path in deepest
    )


def _namesakes(folders: set[Folders]) -> list[str]:
    """A note on classes whose own folders have one name; a refusal if most of them do."""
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
    paths: Sequence[Folders], rule: ClassRule, named: bool, cut: bool = False
) -> tuple[list[Folders], list[str]]:
    """The folders that tell each image's class, and notes on those that were left out.

    `named` says that the file names tell the class too, and `cut` that the user chose a depth.
    """
    if rule != "auto":
        chosen = {"path": slice(None), "parent": slice(-1, None), "grandparent": slice(-2, -1)}
        return [path[chosen[rule]] for path in paths], []
    notes, undo = [], "dataset.classes=path keeps them apart."
    kept, parts = _without_parts(set(paths), named)
    if parts:
        notes.append(
            f"The folders {_some(parts)} were taken as parts of one set, and not as classes or "
            f"as the protocol's splits: a class in several of them is one class. {undo}"
        )
    if not cut and _are_videos(folders := set(kept.values())):
        depth = max(map(len, folders))
        videos = ("/".join(path) for path in folders if len(path) == depth)
        notes.append(
            f"Folders such as {min(videos)} were taken as videos of the class above them. Frames "
            f"of one video are easy to match. {undo}"
        )
        kept = {path: short[: depth - 1] for path, short in kept.items()}
    elif not cut:
        notes += _namesakes(set(kept.values()))
    return [kept[path] for path in paths], notes


def _marked_as_classless(folder: str) -> bool:
    return folder.casefold() in ("unlabelled", "unlabeled")


def _mostly(people: Sequence[str | None]) -> bool:
    return 2 * people.count(None) < len(people)


def classes_in_names(names: Sequence[str], rule: ClassRule = "auto") -> Classes:
    """For names that stand for images elsewhere. A folder that holds them all is nobody."""
    parts = [name_parts(name) or ("",) for name in names]
    people = [_person_in(own[-1]) for own in parts]
    paths, notes = class_folders([own[:-1] for own in parts], rule, _mostly(people))
    if len(set(paths)) > 1:
        people = ["/".join(path) or person for path, person in zip(paths, people, strict=True)]
    return Classes(people, people, notes)


def classes_in_tree(names: Sequence[str], rule: ClassRule, depth: int | None) -> Classes:
    """For a tree of folders, in which an image beside class folders has no class."""
    whole = [
        tuple(takewhile(lambda f: not _marked_as_classless(f), n.split("/")[:-1])) for n in names
    ]
    people = people_in_file_names(names)
    paths, notes = class_folders([p[:depth] for p in whole], rule, _mostly(people), bool(depth))
    levels = zip(*filter(None, paths), strict=False)
    wrapper = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
    if all(len(path) <= wrapper for path in paths):  # One flat folder, as CALFW comes.
        return Classes(people, people, notes)

    groups = ["/".join(path[wrapper:]) or None for path in paths]
    if depth:
        classed = [len(path) >= depth for path in whole]
    else:
        parents = {path[:end] for path in set(paths) for end in range(len(path))}
        classed = [path not in parents for path in paths]
    labels = [group if ok else None for group, ok in zip(groups, classed, strict=True)]
    if lost := [n for n, label in zip(names, labels, strict=True) if label is None]:
        notes.append(f"{len(lost)} of {len(names)} images have no class, such as {lost[0]}.")
    return Classes(labels, groups, notes)
