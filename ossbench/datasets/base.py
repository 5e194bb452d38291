"""What a dataset component's `load` returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit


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
    "dataset.pairs", through which the user gave lists.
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
        check_limit("images in a set", len(self), "The dataset")
        if (self.images is None) == (self.vectors is None):
            raise UserError("A dataset has either images or vectors.")
        for what in ("labels", "images", "vectors", "groups", "landmarks"):
            values = getattr(self, what)
            if values is not None and len(values) != len(self):
                raise UserError(f"The dataset has {len(self)} names but {len(values)} {what}.")

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def y(self) -> Ints:
        return label_numbers(self.labels)
