"""What a dataset component's `load` returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets import conversion


class ImageSource(Protocol):
    def __len__(self) -> int: ...

    def read(self, row: int, colour: bool) -> Image:
        """The image, as height × width grey levels or height × width × RGB."""

    def digest(self, row: int) -> bytes:
        """A hash of the image's content."""


@dataclass(frozen=True, kw_only=True)
class PairList:
    """Labelled pairs of dataset rows, with shape (n, 2), and their folds, counted from 0.

    Without `fold`, the protocol makes person-disjoint folds. `row_fold` gives the fold in which
    each dataset row may be used for unrestricted training, or −1. With `last_fold_only`, the last
    fold alone is tested. `disjoint` promises that no person is in two folds.
    """

    pairs: Ints
    same: Bools
    fold: Ints | None = None
    row_fold: Ints | None = None
    last_fold_only: bool = False
    disjoint: bool = False
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _set(self, "pairs", conversion.whole_numbers("PairList.pairs", self.pairs, 0))
        _set(self, "same", conversion.booleans("PairList.same", self.same))
        _set(self, "notes", _notes(self.notes))
        for what, least in (("fold", 0), ("row_fold", -1)):
            if (values := getattr(self, what)) is not None:
                _set(self, what, conversion.whole_numbers(f"PairList.{what}", values, least))
        if self.pairs.shape[1:] != (2,) or not len(self.pairs):
            raise UserError(f"PairList.pairs has shape {self.pairs.shape}, not (n, 2).")
        check_limit("pairs in a list", len(self.pairs), "The PairList")
        for what in ("same", "fold"):
            if (values := getattr(self, what)) is not None and values.shape != (len(self.pairs),):
                raise UserError(
                    f"PairList.{what} has shape {values.shape}, for {len(self.pairs)} pairs."
                )
        if self.fold is not None and len(folds := np.unique(self.fold)) <= folds[-1]:
            self._close_gaps(folds)

    def _close_gaps(self, folds: Ints) -> None:
        """Folds counted from 1, or with one left out, keep their order."""
        assert self.fold is not None
        _set(self, "fold", np.searchsorted(folds, self.fold))
        if self.row_fold is not None:
            places = np.searchsorted(folds, self.row_fold)
            _set(self, "row_fold", np.where(np.isin(self.row_fold, folds), places, -1))


@dataclass(frozen=True)
class _CheckedLists:
    """A dataset's `pair_list`, whose lists must fit the dataset."""

    source: Callable[[int], PairList] | PairList
    rows: int

    def __call__(self, view: int) -> PairList:
        listed: object = self.source(view) if callable(self.source) else self.source
        if not isinstance(listed, PairList):
            raise UserError(f"pair_list must give a PairList, not a {type(listed).__name__}.")
        if (last := listed.pairs.max()) >= self.rows:
            raise UserError(f"A pair has row {last}, but the rows are 0 to {self.rows - 1}.")
        if listed.row_fold is not None and listed.row_fold.shape != (self.rows,):
            raise UserError(
                f"PairList.row_fold has shape {listed.row_fold.shape}, for {self.rows} rows."
            )
        return listed


def _set(frozen: object, name: str, value: Any) -> None:
    object.__setattr__(frozen, name, value)


def _notes(notes: str | Sequence[str]) -> tuple[str, ...]:
    return (notes,) if isinstance(notes, str) else tuple(notes)


def label_numbers(labels: Sequence[str | None]) -> Ints:
    """Each label's place among the sorted labels; −1 for None."""
    known = sorted({label for label in labels if label is not None})
    number: dict[str | None, int] = {label: i for i, label in enumerate(known)}
    return np.array([number.get(label, -1) for label in labels], np.int64)


@dataclass(frozen=True, kw_only=True)
class Dataset:
    """Named rows, each an image or a vector, and each with its class or None.

    `groups` are paths in a class hierarchy, such as "order/family/species", as far as each row's
    is known; they default to the labels. `pair_list` takes the view, 1 or 2. Without it, the
    protocol draws pairs. `columns` holds further values for each row, such as its camera, under
    names in lower case. `notes` go into the result. `list_files` names the options, such as
    "dataset.pairs", through which the user gave lists. Lists, arrays and pandas objects are all
    converted.
    """

    names: Sequence[str]
    labels: Sequence[str | None]
    images: ImageSource | None = None
    vectors: Floats | None = None
    groups: Sequence[str | None] | None = None
    landmarks: Floats | None = None
    pair_list: Callable[[int], PairList] | None = None
    outside_data: str = "none"
    synthetic: bool = False
    columns: Mapping[str, Sequence[str | None]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    list_files: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if (self.images is None) == (self.vectors is None):
            raise UserError("A dataset has either images or vectors.")
        self._convert()
        check_limit("images in a set", len(self), "The dataset")
        if nameless := [row for row, name in enumerate(self.names) if name is None]:
            raise UserError(f"Row {nameless[0]} of the dataset has no name.")
        if self.images is not None and not hasattr(self.images, "digest"):
            raise UserError("Give the images as ImageFiles(paths) or ImageArrays(arrays).")
        parts = {
            w: getattr(self, w) for w in ("labels", "images", "vectors", "groups", "landmarks")
        }
        parts |= {f"values of '{title}'": values for title, values in self.columns.items()}
        for what, values in parts.items():
            if values is not None and len(values) != len(self):
                raise UserError(f"The dataset has {len(self)} names but {len(values)} {what}.")

    def _convert(self) -> None:
        _set(self, "names", names := conversion.texts("The names", self.names))
        _set(self, "labels", conversion.class_labels("The labels", self.labels))
        _set(self, "notes", _notes(self.notes))
        _set(self, "columns", conversion.columns_of(self.columns))
        if self.groups is not None:
            _set(self, "groups", conversion.class_labels("The groups", self.groups))
        if self.vectors is not None:
            _set(self, "vectors", conversion.vectors_of(self.vectors, names))
        if self.landmarks is not None:
            _set(self, "landmarks", conversion.points_of(self.landmarks))
        if (lists := self.pair_list) is not None:
            source = lists.source if isinstance(lists, _CheckedLists) else lists
            _set(self, "pair_list", _CheckedLists(source, len(names)))

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def y(self) -> Ints:
        return label_numbers(self.labels)
