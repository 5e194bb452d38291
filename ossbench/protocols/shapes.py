"""The shapes of test. An item is a dataset row or, with `templates`, a template's number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Protocol

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.protocols.indices import distinct


def convert_fields(owner: object, **kinds: type) -> None:
    """Turn a frozen dataclass's fields into arrays of int or bool, where that loses nothing."""
    for name, kind in kinds.items():
        if (given := getattr(owner, name)) is None:
            continue
        values: Any = np.asarray(given)
        if values.dtype.kind != ("b" if kind is bool else "i"):
            # A mask in place of row numbers would silently name the rows 0 and 1.
            if values.dtype.kind not in "iuf" or (values.astype(kind) != values).any():
                wanted = "booleans, or 0 and 1" if kind is bool else "whole numbers"
                raise UserError(f"{type(owner).__name__}.{name} must hold {wanted}.")
            values = values.astype(kind)
        if values is not given:
            object.__setattr__(owner, name, values)


def check_shapes(owner: object, **shapes: tuple[int, ...]) -> None:
    """Refuse a field that is set and does not have the given shape."""
    for name, shape in shapes.items():
        if (values := getattr(owner, name)) is not None and values.shape != shape:
            raise UserError(f"{type(owner).__name__}.{name} has shape {values.shape}, not {shape}.")


@dataclass(frozen=True, eq=False, kw_only=True)
class Templates:
    """Named sets of rows, each of which a test treats as one item.

    Parameters
    ----------
    names : sequence of str
        The templates' names.
    rows, template : arrays of shape (n,)
        `rows[i]` belongs to the template `names[template[i]]`.
    media : array of shape (n,), optional
        Rows with the same number come from one video. By default each template is one video.
    weights : array of shape (n,), optional
        Each row's vector is multiplied by its weight before it is pooled.
    labels : sequence of str, optional
        Each template's person, by which a search reports it.
    """

    names: Sequence[str]
    rows: Ints
    template: Ints
    media: Ints | None = None
    weights: Floats | None = None
    labels: Sequence[str] | None = None

    def __post_init__(self) -> None:
        convert_fields(self, rows=int, template=int, media=int)
        if self.weights is not None:
            object.__setattr__(self, "weights", np.asarray(self.weights, np.float32))
        per_row = ("rows", "template", "media", "weights")
        check_shapes(self, **dict.fromkeys(per_row, (self.rows.size,)))
        if not np.array_equal(np.unique(self.template), np.arange(len(self.names))):
            raise UserError("Templates.template must number the names from 0, and give each a row.")
        if self.labels is not None and len(self.labels) != len(self.names):
            raise UserError("Templates.labels must have one label for each name.")


@dataclass(frozen=True, eq=False, kw_only=True)
class _Test:
    templates: Templates | None = None

    @property
    def lists(self) -> tuple[Ints, ...]:
        """The arrays in which the test lists its items, with any repeats."""
        raise NotImplementedError

    def rows_of(self, items: Ints) -> Ints:
        """Return the dataset rows that some items consist of."""
        if self.templates is None:
            return items
        return self.templates.rows[np.isin(self.templates.template, distinct(items))]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pairs(_Test):
    """A test of listed pairs.

    Parameters
    ----------
    pairs : array of shape (n, 2)
        Each pair's reference and probe.
    same : array of shape (n,)
        Whether each pair shows one person.
    templates : Templates, optional
        With it, items are numbers of templates, and not dataset rows.
    """

    pairs: Ints
    same: Bools

    def __post_init__(self) -> None:
        convert_fields(self, pairs=int, same=bool)
        check_shapes(self, pairs=(self.same.size, 2), same=(self.same.size,))

    @property
    def lists(self) -> tuple[Ints, ...]:
        return (self.pairs,)

    @property
    def items(self) -> Ints:
        """The sorted items that the test compares."""
        return distinct(self.pairs)


@dataclass(frozen=True, eq=False, kw_only=True)
class AllPairs(_Test):
    """A test of every unordered pair of some items.

    Parameters
    ----------
    items : array of shape (n,)
    y : array of shape (n,)
        Items with the same label match. The label −1 matches nothing.
    group : array of shape (n,), optional
        Matched pairs within one group, such as the frames of one video, are left out.
    templates : Templates, optional
        With it, items are numbers of templates, and not dataset rows.
    """

    items: Ints
    y: Ints
    group: Ints | None = None

    def __post_init__(self) -> None:
        convert_fields(self, items=int, y=int, group=int)
        check_shapes(self, **dict.fromkeys(("items", "y", "group"), (self.items.size,)))

    @property
    def lists(self) -> tuple[Ints, ...]:
        return (self.items,)


class Clusterer(Protocol):
    """Sorts items into clusters by the scores of all their pairs.

    The scores are in the order of `scipy.spatial.distance.pdist`, and the items in a random one.
    """

    def threshold(self, scores: Floats, y: Ints, /) -> float:
        """Return the score at which to cut, from held-out training people of the classes `y`."""

    def cluster(self, scores: Floats, count: int | None, /) -> Ints:
        """Return each item's cluster: `count` in all or, if that is None, cut at the score 0.

        The learned threshold has been taken off the scores. An array of several rows gives the
        answer first, and then coarser and finer clusterings for curves.
        """


@dataclass(frozen=True, eq=False, kw_only=True)
class Clustering(AllPairs):
    """A test that sorts the items into clusters, by the scores of all their pairs.

    Parameters
    ----------
    items, y : arrays of shape (n,)
        As in `AllPairs`.
    clusterer : Clusterer
    known_count : bool, default=False
        Whether the clusterer is told the true number of classes. Otherwise it learns a threshold
        on held-out training people.
    """

    clusterer: Clusterer
    known_count: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Search(_Test):
    """A test in which each probe ranks a gallery. A probe is never compared with itself.

    Parameters
    ----------
    gallery, probes : arrays of items
    gallery_y, probe_y : arrays of int
        A probe matches the gallery items that have its label. The label −1 matches nothing.
    by_class : bool, default=False
        Whether a probe ranks the gallery's classes, and not its items.
    gallery_group, probe_group : arrays of int, optional
        A probe is not compared with the gallery items of its own group, such as its camera's.
        With a column for each kind of group, sharing any of them is enough.
    gallery_capture : array of int, optional
        Gallery items with the same number are one capture, which no inner split parts. By default
        `captures` numbers them.
    answers_new : bool, default=False
        Whether a search by class also decides which probes are of no class of the gallery. Its
        threshold is learned from the gallery alone.
    templates : Templates, optional
        With it, items are numbers of templates, and not dataset rows.
    """

    gallery: Ints
    gallery_y: Ints
    probes: Ints
    probe_y: Ints
    by_class: bool = False
    gallery_group: Ints | None = None
    probe_group: Ints | None = None
    gallery_capture: Ints | None = None
    answers_new: bool = False

    def __post_init__(self) -> None:
        convert_fields(self, gallery=int, gallery_y=int, gallery_group=int, gallery_capture=int)
        convert_fields(self, probes=int, probe_y=int, probe_group=int)
        kinds = () if self.gallery_group is None else self.gallery_group.shape[1:2]
        items = (self.gallery.size,)
        check_shapes(self, gallery=items, gallery_y=items, gallery_group=items + kinds)
        check_shapes(self, gallery_capture=items)
        probes = (self.probes.size,)
        check_shapes(self, probes=probes, probe_y=probes, probe_group=probes + kinds)
        if self.answers_new and not self.by_class:
            raise UserError("Search.answers_new needs a search by class.")

    @cached_property
    def classes(self) -> Ints:
        """The sorted classes that a search by class ranks."""
        return np.array(sorted(set(self.gallery_y.tolist())), np.int64)

    @property
    def first_of_classes(self) -> Ints:
        """For each of the `classes`, the index of its first item in the gallery."""
        order = self.gallery_y.argsort(kind="stable")
        return order[self.gallery_y[order].searchsorted(self.classes)]

    @property
    def keys_left_out(self) -> tuple[list[Ints], list[Ints]]:
        """The probes' and the gallery's numbers that bar a comparison where they are equal."""
        if self.probe_group is None or self.gallery_group is None:
            return [self.probes], [self.gallery]
        of_probes = [self.probes, *np.atleast_2d(self.probe_group.T)]
        return of_probes, [self.gallery, *np.atleast_2d(self.gallery_group.T)]

    def left_out(self, probes: Ints | slice, gallery: Ints | slice = slice(None)) -> Bools:
        """Return which gallery items are not compared with the probes, both given as indices."""
        keys = zip(*self.keys_left_out, strict=True)
        return np.asarray(reduce(np.logical_or, (a[probes, None] == b[gallery] for a, b in keys)))

    @property
    def lists(self) -> tuple[Ints, ...]:
        return self.gallery, self.probes

    @cached_property
    def items(self) -> Ints:
        """The sorted items that the test compares."""
        return distinct(*self.lists)


Test = Pairs | AllPairs | Search


def rows_in(tests: Iterable[Test]) -> Ints:
    """Return the sorted dataset rows that any of the tests compares."""
    return distinct(*(test.rows_of(items) for test in tests for items in test.lists))
