"""What a dataset component's `load` returns."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Protocol, get_args

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets import conversion
from ossbench.datasets.dates import days_of
from ossbench.datasets.headers import ROLES, role_named

Copies = Literal["near", "exact", "none"]
SOURCE_FILE = "source_file"  # The column with each row's file, where rows are boxes in images.


class ImageSource(Protocol):
    """What `Dataset.images` must provide. `ImageFiles`, `ImageArrays` and `EncodedImages` do.

    Write your own where images are made on demand or kept in a database. It must be picklable,
    and safe to read from several threads.
    """

    def __len__(self) -> int: ...

    def read(self, row: int, colour: bool) -> Image:
        """Return a row's uint8 image, as (height, width) or, with `colour`, (height, width, 3)."""

    def digest(self, row: int) -> bytes:
        """Return a hash of the image's content, which keys the cache and reveals copies."""


@dataclass(frozen=True, kw_only=True)
class PairList:
    """Labelled pairs of dataset rows, with their folds.

    Parameters
    ----------
    pairs : array-like of shape (n_pairs, 2)
        The dataset rows of each pair.
    same : array-like of shape (n_pairs,)
        Whether each pair is matched: booleans, 1 and 0, or 1 and −1.
    fold : array-like of shape (n_pairs,), optional
        Each pair's fold. Folds are renumbered from 0, in order. Without them, the protocol makes
        person-disjoint folds.
    row_fold : array-like of shape (n_rows,), optional
        The fold in which each dataset row may be used for unrestricted training, or −1.
    last_fold_only : bool, default=False
        Whether only the last fold is tested.
    disjoint : bool, default=False
        A promise that no person is in two folds.
    notes : tuple of str, default=()
        Remarks for the result.
    lines : array-like of shape (n_pairs,), optional
        Each pair's line in its file, by which errors name it.
    """

    pairs: Ints
    same: Bools
    fold: Ints | None = None
    row_fold: Ints | None = None
    last_fold_only: bool = False
    disjoint: bool = False
    notes: tuple[str, ...] = ()
    lines: Ints | None = None

    def __post_init__(self) -> None:
        _set(self, "pairs", conversion.whole_numbers("PairList.pairs", self.pairs, 0))
        _set(self, "same", conversion.booleans("PairList.same", self.same))
        _set(self, "notes", _notes(self.notes))
        for what, least in (("fold", 0), ("row_fold", -1), ("lines", 0)):
            if (values := getattr(self, what)) is not None:
                _set(self, what, conversion.whole_numbers(f"PairList.{what}", values, least))
        if self.pairs.shape[1:] != (2,) or not len(self.pairs):
            raise UserError(f"PairList.pairs has shape {self.pairs.shape}, not (n, 2).")
        check_limit("pairs in a list", len(self.pairs), "The PairList")
        for what in ("same", "fold", "lines"):
            values = getattr(self, what)
            if values is not None and values.shape != (len(self.pairs),):
                raise UserError(
                    f"PairList.{what} has shape {values.shape}, for {len(self.pairs)} pairs."
                )
        if self.fold is not None:
            folds = np.unique(self.fold)
            if len(folds) <= folds[-1]:
                self._close_gaps(folds)

    def _close_gaps(self, folds: Ints) -> None:
        """Renumber folds that count from 1, or that leave a number out, in the same order."""
        assert self.fold is not None
        _set(self, "fold", np.searchsorted(folds, self.fold))
        if self.row_fold is not None:
            positions = np.searchsorted(folds, self.row_fold)
            _set(self, "row_fold", np.where(np.isin(self.row_fold, folds), positions, -1))


@dataclass(frozen=True)
class _CheckedLists:
    """Wraps a dataset's `pair_list`, and checks that each list fits the dataset."""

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


def row_names(count: int) -> list[str]:
    """Return the names of rows that were given none."""
    return [f"row{row}" for row in range(count)]


def label_numbers(labels: Sequence[str | None]) -> Ints:
    """Encode each label as its index among the sorted labels, and None as −1."""
    known = sorted({label for label in labels if label is not None})
    number: dict[str | None, int] = {label: i for i, label in enumerate(known)}
    return np.array([number.get(label, -1) for label in labels], np.int64)


@dataclass(frozen=True, kw_only=True)
class Dataset:
    """Rows, each an image or a vector, with their classes.

    Give either `images` or `vectors`. Lists, arrays, pandas objects and tensors are all converted.
    A tensor may have any float type, have gradients, and be on any device.

    Parameters
    ----------
    names : sequence of str, optional
        A distinct name for each row, such as a relative path. The default is "row0", "row1", ...
    labels : sequence of str, int or None
        Each row's class, or None if it is unknown.
    unidentified : sequence of str or int, optional
        The labels that mean no class. A label such as −1 or "unknown" is refused until this is
        given. With an empty list, it is a class like any other.
    images : ImageSource, optional
        The images, as `ImageFiles`, `ImageArrays` or `EncodedImages`.
    vectors : array-like of shape (n_rows, d) or (n_rows, parts, d), optional
        Ready features.
    groups : sequence of str or None, optional
        Paths in a class hierarchy, such as "order/family/species", as far as each row's is known.
        They default to the labels.
    landmarks : array-like of shape (n_rows, points, 2), optional
        Known points in each image, as x and y.
    pair_list : callable, optional
        A function from the view, 1 or 2, to a `PairList`. Without it, the protocol draws pairs.
    outside_data : {"none", "label-free", "labeled"}, optional
        The outside data that went into the images or vectors, such as an aligner's or a network's.
        It defaults to "none" for images and for synthetic data. For other vectors, results then
        say that it is not declared.
    synthetic : bool, default=False
        Whether results on this dataset are marked as synthetic.
    columns : mapping from str to sequence, optional
        Further values for each row, such as its camera. Headers are lower-cased. Protocols read
        `camera`, `session`, `role` and `date`, which may have any header of docs/data.md.
    class_choices : mapping from str to sequence, optional
        If the classes could be read in several ways: the labels that each option would give. A run
        that needs classes then stops, and lists them.
    notes : tuple of str, default=()
        Remarks for the result.
    list_files : tuple of str, default=()
        The options, such as "dataset.pairs", through which the user gave lists. The result has a
        note if the protocol ignores them.
    copies : {"near", "exact", "none"}, optional
        What counts as a copy. By default images have near copies, and copies among vectors leave
        the training but never change the test.
    copy_of : array of shape (n_rows,), optional
        For each row, the first row that certainly has the same content. The runner sets it. Within
        a class, such rows are one capture.
    lookalike_of : array of shape (n_rows,), optional
        For each row, the first row that may have the same content. The runner sets it, and no
        split trains on a lookalike of its test.

    Attributes
    ----------
    y : ndarray of shape (n_rows,)
        Each row's class as a number, or −1.
    roles : ndarray of shape (n_rows,), or None
        The column `role` in its usual words: train, val, test, query and gallery.
    days : ndarray of datetime64, of shape (n_rows,), or None
        The column `date` without the time of day, and NaT for a row that has none.
    files : sequence of str
        The file that each row comes from. Boxes in one image share theirs.
    has_names : bool
        Whether the names were given. Default names say nothing about which item a row is.

    Examples
    --------
    >>> dataset = Dataset(vectors=[[0.0, 1.0], [1.0, 0.0]], labels=["ann", None])
    >>> dataset.y.tolist()
    [0, -1]
    """

    names: Sequence[str] = ()
    labels: Sequence[str | None]
    unidentified: Sequence[str | int] | None = None
    images: ImageSource | None = None
    vectors: Floats | None = None
    groups: Sequence[str | None] | None = None
    landmarks: Floats | None = None
    pair_list: Callable[[int], PairList] | None = None
    outside_data: str | None = None
    synthetic: bool = False
    columns: Mapping[str, Sequence[str | None]] = field(default_factory=dict)
    class_choices: Mapping[str, Sequence[str | None]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    list_files: tuple[str, ...] = ()
    copies: Copies | None = None
    copy_of: Ints | None = None
    lookalike_of: Ints | None = None

    def __post_init__(self) -> None:
        if (self.images is None) == (self.vectors is None):
            raise UserError("A dataset has either images or vectors.")
        if self.copies not in (None, *get_args(Copies)):
            raise UserError(f"copies must be 'near', 'exact' or 'none', not {self.copies!r}.")
        self._convert()
        check_limit("images in a set", len(self), "The dataset")
        if None in self.names:
            raise UserError(f"Row {self.names.index(None)} of the dataset has no name.")
        if self.images is not None and not hasattr(self.images, "digest"):
            raise UserError("Give the images as ImageFiles(paths) or ImageArrays(arrays).")
        per_row = ("labels", "images", "vectors", "groups", "landmarks")
        parts = {what: getattr(self, what) for what in per_row}
        parts |= {f"values of '{header}'": values for header, values in self.columns.items()}
        counted = "names" if self.has_names else "labels"
        for what, values in parts.items():
            if values is not None and len(values) != len(self):
                raise UserError(f"The dataset has {len(self)} {counted} but {len(values)} {what}.")

    def _convert(self) -> None:
        labels = conversion.class_labels("The labels", self.labels)
        names = [] if self.names is None else conversion.texts("The names", self.names)
        names = names or row_names(len(labels))
        _set(self, "names", names)
        if self.unidentified is not None:
            _set(self, "unidentified", conversion.texts("unidentified", self.unidentified))
        _set(self, "labels", conversion.identified(labels, self.unidentified))
        _set(self, "notes", _notes(self.notes))
        if self.outside_data is None and (self.vectors is None or self.synthetic):
            _set(self, "outside_data", "none")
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

    @staticmethod
    def from_table(table: Any, **options: Any) -> "Dataset":
        """Make a dataset of a table that has a row for each image, or for each box in an image.

        Parameters
        ----------
        table : DataFrame, Hugging Face dataset, str or Path
            The table, or its file. A column such as `path` or `image` holds paths, the bytes of
            image files, Pillow's images or arrays. The splits of a DatasetDict become roles.
        **options
            Those of `dataset=table`, such as `root`, `class_column`, `box_column` and `box_format`.

        Returns
        -------
        Dataset
            The rows, sorted by name if they have names. Images are read when they are needed.
        """
        from ossbench.readers.image_table import dataset_from

        return dataset_from(table, options)

    @classmethod
    def from_roles(cls, **parts: "Dataset") -> "Dataset":
        """Join datasets of vectors that have different roles, such as queries and their gallery.

        Parameters
        ----------
        **parts : Dataset
            The rows of each role: `query`, `gallery`, `train`, `val` or `test`. Equal labels mean
            one class in all of them. Their columns, such as `camera`, are kept.

        Returns
        -------
        Dataset
            The parts end to end, with the column `role`.

        Examples
        --------
        >>> queries = Dataset(vectors=[[0.0, 1.0]], labels=[7])
        >>> gallery = Dataset(vectors=[[0.1, 0.9], [1.0, 0.0]], labels=[7, 8])
        >>> Dataset.from_roles(query=queries, gallery=gallery).roles.tolist()
        ['query', 'gallery', 'gallery']
        """
        _check_parts(parts)
        datasets = parts.values()
        columns: dict[str, list[str | None]] = {
            header: [v for d in datasets for v in d.columns.get(header, [None] * len(d))]
            for dataset in datasets
            for header in dataset.columns
        }
        columns["role"] = [role for role, dataset in parts.items() for _ in dataset.names]
        names = [
            name if dataset.has_names else f"{role}-{name}"
            for role, dataset in parts.items()
            for name in dataset.names
        ]
        if len(set(names)) < len(names):
            raise UserError(
                f"The name '{Counter(names).most_common(1)[0][0]}' occurs twice. Give a row that "
                "is both a query and in the gallery once, under the role test."
            )
        declared = {dataset.outside_data for dataset in datasets}
        return cls(
            names=names if any(dataset.has_names for dataset in datasets) else (),
            labels=[label for dataset in datasets for label in dataset.labels],
            unidentified=(),  # Each part has settled its own.
            vectors=np.concatenate([np.asarray(dataset.vectors) for dataset in datasets]),
            columns=columns,
            outside_data=next(d for d in ("labeled", None, "label-free", "none") if d in declared),
            synthetic=any(dataset.synthetic for dataset in datasets),
            copies=next((dataset.copies for dataset in datasets if dataset.copies), None),
            notes=tuple(note for dataset in datasets for note in dataset.notes),
        )

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def has_names(self) -> bool:
        """Whether the names were given, and are not the default ones."""
        return self.names[:1] != row_names(1) or self.names != row_names(len(self))

    @cached_property
    def days(self) -> Array | None:
        """Each row's day, or NaT. Dates that could be read in two ways are refused."""
        return days_of(self.columns["date"]) if "date" in self.columns else None

    @cached_property
    def files(self) -> Sequence[str]:
        """The file that each row comes from, which is its name unless rows are boxes in images."""
        sources = self.columns.get(SOURCE_FILE, self.names)
        return [source or name for source, name in zip(sources, self.names, strict=True)]

    @cached_property
    def y(self) -> Ints:
        """Each row's class as its index among the sorted labels, or −1 if it has none."""
        return label_numbers(self.labels)

    @cached_property
    def roles(self) -> Array | None:
        """Each row's role in its usual word, as given if that is unknown, or "" if it has none."""
        if "role" not in self.columns:
            return None
        given = [(role or "").strip() for role in self.columns["role"]]
        return np.array([role_named(role) or role for role in given])


def _check_parts(parts: Mapping[str, Dataset]) -> None:
    if not parts or not parts.keys() <= ROLES.keys():
        raise UserError(f"from_roles takes datasets under the roles {', '.join(ROLES)}.")
    shapes = {}
    for role, part in parts.items():
        if not isinstance(part, Dataset) or part.vectors is None:
            raise UserError(
                f"from_roles takes {role}=Dataset(vectors=..., labels=...). For images, give one "
                "Dataset the column 'role'."
            )
        shapes[role] = part.vectors.shape[1:]
    if len(set(shapes.values())) > 1:
        raise UserError(f"The roles' vectors differ in shape: {shapes}.")


class DatasetSource(Protocol):
    """Loads a dataset. See `DatasetTraits` for its optional attributes."""

    def load(self) -> Dataset:
        """Return the dataset. This method may also take `cache`, a folder for downloads."""
