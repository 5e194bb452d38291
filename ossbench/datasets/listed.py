"""Joins list files to a dataset's rows, by name."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset, PairList
from ossbench.datasets.insightface import read_insightface
from ossbench.datasets.names import NameIndex
from ossbench.datasets.pair_files import ListedPair, read_pair_file
from ossbench.datasets.people_files import read_people_file


def _fold_numbers(path: Path, listed: list[ListedPair]) -> Ints | None:
    """Folds counted from 0, or None if the list has only one."""
    labels: dict[str, set[bool]] = defaultdict(set)
    for pair in listed:
        labels[pair.fold or ""].add(pair.same)
    for fold, seen in labels.items():
        if len(seen) < 2:
            where = f"fold {fold} of {path}" if len(labels) > 1 else path
            kind = "matched" if True in seen else "mismatched"
            raise UserError(f"There are only {kind} pairs in {where}. Each fold needs both.")
    number = {fold: i for i, fold in enumerate(sorted(labels, key=lambda f: (len(f), f)))}
    return np.array([number[pair.fold or ""] for pair in listed]) if len(labels) > 1 else None


def _pair_rows(dataset: Dataset, path: Path, listed: list[ListedPair]) -> Ints:
    index = NameIndex(dataset.names)
    rows, missing = [], dict[str, int]()
    for pair in listed:
        for name in (pair.left, pair.right):
            try:
                rows.append(row := index.find(name))
            except UserError as error:
                raise UserError(f"{path}, line {pair.line}: {error}") from error
            if row is None:
                missing.setdefault(name, pair.line)
    if missing:
        name, line = next(iter(missing.items()))
        raise UserError(
            f"The dataset lacks {len(missing)} of the images in {path}. The first is {name}, on "
            f"line {line}. Add them, or correct the list or the dataset's path."
        )
    return np.array(rows).reshape(-1, 2)


def _row_folds(dataset: Dataset, path: Path, folds: int) -> Ints:
    listed = read_people_file(path)
    if len(listed) != folds:
        raise UserError(
            f"{path} has {len(listed)} folds, but the pair list has {folds}. In a list of people, "
            "each fold starts with its count or after an empty row."
        )
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row, label in enumerate(dataset.labels):
        if label is not None:
            rows_of[label].append(row)
    index, people = NameIndex(list(rows_of)), list(rows_of.values())
    row_fold = np.full(len(dataset), -1)
    for fold, members in enumerate(listed):
        for name, images, line in members:
            found = index.find(name)
            rows = [] if found is None else people[found][:images]
            if len(rows) < images:
                raise UserError(
                    f"{path}, line {line}: {name} should have {images} images, but the dataset "
                    f"has {len(rows)}."
                )
            if rows and row_fold[rows[0]] not in (-1, fold):
                raise UserError(f"{path}, line {line}: {name} is in two folds.")
            row_fold[rows] = fold
    return row_fold


def read_lists(dataset: Dataset, pairs: Path, people: Path | None) -> PairList:
    listed = read_pair_file(pairs)
    fold = _fold_numbers(pairs, listed)
    folds = 1 if fold is None else int(fold.max()) + 1
    return PairList(
        pairs=_pair_rows(dataset, pairs, listed),
        same=np.array([pair.same for pair in listed]),
        fold=fold,
        row_fold=_row_folds(dataset, people, folds) if people else None,
        disjoint=people is not None,
    )


def with_lists(
    load: Callable[[], Dataset], pairs: Path | None, people: Path | None = None
) -> Dataset:
    """The dataset that `load` gives, with the user's list files in place of its own.

    A `.bin` list holds its images too, so `load` is then not called.
    """
    if pairs is None:
        if people is not None:
            raise UserError("dataset.people goes with a pair list. Give dataset.pairs too.")
        return load()
    if Path(pairs).suffix.lower() == ".bin":
        if people is not None:
            raise UserError(f"{pairs} names no people. Drop dataset.people.")
        dataset, listed = read_insightface(Path(pairs))
    else:
        dataset = load()
        listed = read_lists(dataset, Path(pairs), Path(people) if people else None)

    def pair_list(view: int) -> PairList:
        if view != 2:
            raise UserError(f"{pairs} replaces both views. Drop protocol.view=1 or dataset.pairs.")
        return listed

    given = ("dataset.pairs", "dataset.people") if people else ("dataset.pairs",)
    return replace(dataset, pair_list=pair_list, list_files=given)
