"""The three shapes of test. An item is a dataset row or, with `templates`, a template's number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError
from ossbench.protocols.indices import distinct


def convert_fields(owner: object, **kinds: type) -> None:
    """Turns a frozen dataclass's fields into arrays of int or bool, where that loses nothing."""
    for name, kind in kinds.items():
        if (given := getattr(owner, name)) is None:
            continue
        values: Any = np.asarray(given)
        if values.dtype.kind not in ("b" if kind is bool else "i"):
            # A mask in place of row numbers would silently name the rows 0 and 1.
            if values.dtype.kind not in "iuf" or (values.astype(kind) != values).any():
                wanted = "booleans, or 0 and 1" if kind is bool else "whole numbers"
                raise UserError(f"{type(owner).__name__}.{name} must hold {wanted}.")
            values = values.astype(kind)
        object.__setattr__(owner, name, values)


def check_shapes(owner: object, **shapes: tuple[int, ...]) -> None:
    for name, shape in shapes.items():
        if (values := getattr(owner, name)) is not None and values.shape != shape:
            raise UserError(f"{type(owner).__name__}.{name} has shape {values.shape}, not {shape}.")


@dataclass(frozen=True, eq=False, kw_only=True)
class Templates:
    """Named groups of rows: `rows[i]` belongs to the template `names[template[i]]`.

    Rows with the same `media` come from one video. Without it, each template is one.
    """

    names: Sequence[str]
    rows: Ints
    template: Ints
    media: Ints | None = None

    def __post_init__(self) -> None:
        convert_fields(self, rows=int, template=int, media=int)
        check_shapes(self, **dict.fromkeys(("rows", "template", "media"), (self.rows.size,)))
        if not np.array_equal(np.unique(self.template), np.arange(len(self.names))):
            raise UserError("Templates.template must number the names from 0, and give each a row.")


@dataclass(frozen=True, eq=False, kw_only=True)
class _Test:
    templates: Templates | None = None

    def rows_of(self, items: Ints) -> Ints:
        """The dataset rows behind some items."""
        if self.templates is None:
            return items
        return self.templates.rows[np.isin(self.templates.template, distinct(items))]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pairs(_Test):
    """Listed pairs of items, (n, 2), and whether each shows one person."""

    pairs: Ints
    same: Bools

    def __post_init__(self) -> None:
        convert_fields(self, pairs=int, same=bool)
        check_shapes(self, pairs=(self.same.size, 2), same=(self.same.size,))

    @property
    def items(self) -> Ints:
        return distinct(self.pairs)


@dataclass(frozen=True, eq=False, kw_only=True)
class AllPairs(_Test):
    """Every unordered pair of distinct items. Those with the same `y` match; −1 matches nothing."""

    items: Ints
    y: Ints

    def __post_init__(self) -> None:
        convert_fields(self, items=int, y=int)
        check_shapes(self, items=(self.items.size,), y=(self.items.size,))


@dataclass(frozen=True, eq=False, kw_only=True)
class Search(_Test):
    """Each probe ranks the gallery's items or, with `by_class`, its classes.

    A probe matches the items with its `y`; −1 matches nothing. It is never compared with itself,
    nor, where both are given, with an item whose `gallery_group` is its `probe_group`.
    """

    gallery: Ints
    gallery_y: Ints
    probes: Ints
    probe_y: Ints
    by_class: bool = False
    gallery_group: Ints | None = None
    probe_group: Ints | None = None

    def __post_init__(self) -> None:
        for side in (
            ("gallery", "gallery_y", "gallery_group"),
            ("probes", "probe_y", "probe_group"),
        ):
            convert_fields(self, **dict.fromkeys(side, int))
            check_shapes(self, **dict.fromkeys(side, (getattr(self, side[0]).size,)))

    @property
    def items(self) -> Ints:
        return distinct(self.gallery, self.probes)


Test = Pairs | AllPairs | Search
