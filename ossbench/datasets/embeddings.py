"""The dataset of ready vectors, from any other tool."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.category import OutsideData
from ossbench.contract.errors import UserError
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import ClassRule
from ossbench.datasets.headers import ColumnChoice
from ossbench.datasets.listed import holds_images, with_lists
from ossbench.datasets.name_files import read_name_file
from ossbench.datasets.stray_columns import refuse_stray_edges, without_stray_columns
from ossbench.datasets.vector_arrays import LazyArray, as_column, opened_arrays, vectors_among
from ossbench.datasets.vector_names import Metadata, named_rows
from ossbench.datasets.vector_tables import read_vector_table

_ARRAYS = (".npz", ".npy", ".mat")
_NOT_READ = (".pkl", ".pickle", ".p", ".pt", ".pth", ".joblib", ".h5", ".hdf5", ".json", ".jsonl")
_BINARY_STARTS = (b"\x80", b"PK\x03\x04", b"\x93NUMPY", b"\x89HDF", b"\x1f\x8b", b"ARROW", b"PAR1")


def _check_format(path: Path) -> None:
    """Refuse a missing file, and a binary format that is not read."""
    if not path.is_file():
        raise UserError(f"dataset.path: there is no file {path}.")
    if path.suffix.lower() in (*_ARRAYS, ".parquet", ".pq", ".xlsx"):
        return
    with path.open("rb") as file:
        if path.suffix.lower() in _NOT_READ or file.read(8).startswith(_BINARY_STARTS):
            raise UserError(
                f"{path} is in none of the formats that are read: .npz, .npy, .mat, .parquet, and "
                "text such as CSV. A pickle could run code, so it is never loaded. Use "
                "np.savez(FILE, names=np.array(names, dtype=str), vectors=vectors)."
            )


def _in_order(matrix: LazyArray, order: list[int]) -> Floats:
    """Read the vectors as float32, directly into the rows that `order` gives them."""
    vectors = np.empty(matrix.shape, np.float32)
    positions = np.argsort(order)
    start = 0
    for block in matrix.blocks():
        vectors[positions[start : start + len(block)]] = block
        start += len(block)
    return vectors


class Embeddings:
    """Ready vectors with their names, from an .npz, .npy, .mat, Parquet or text file.

    Rows are sorted by name. A column is chosen by its header, or by its number from 1.

    Parameters
    ----------
    path : Path
        The file of vectors.
    names : Path, optional
        A file with a name for each vector, if `path` has none.
    pairs : Path, optional
        A pair list. Without it, the protocol draws pairs.
    people : Path, optional
        A list of the people in each fold of `pairs`.
    outside_data : {"none", "label-free", "labeled"}, default="labeled"
        The outside data that went into making the vectors.
    classes : {"auto", "path", "parent", "grandparent"}, default="auto"
        The folders in the names that give the class, as for `dataset=folder`.
    name_column : str or int, optional
        The column of names.
    class_column : str or int, optional
        The column of classes, or "none" to take them from the names.
    vector_columns : list of str or int, optional
        The vector's first and last column, or one column of lists, or the key of an array.
    pair_columns : list of str or int, optional
        The columns of `pairs` with the two images, the label and perhaps the fold.
    """

    has_images: ClassVar[bool] = False
    plain: ClassVar[bool] = True
    overrules: ClassVar[dict[str, str]] = dict.fromkeys((*IMAGE_STAGES, "normalize"), "none")

    def __init__(
        self,
        path: Path,
        names: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        outside_data: OutsideData = "labeled",
        classes: ClassRule = "auto",
        name_column: ColumnChoice | None = None,
        class_column: ColumnChoice | None = None,
        vector_columns: list[ColumnChoice] | None = None,
        pair_columns: list[ColumnChoice] | None = None,
    ) -> None:
        self.path = path
        self.names = names
        self.pairs = pairs
        self.people = people
        self.outside_data = outside_data
        self.classes = classes
        self.name_column = name_column
        self.class_column = class_column
        self.vector_columns = vector_columns
        self.pair_columns = pair_columns

    def load(self) -> Dataset:
        """Read the vectors, their names and classes, and any lists."""
        if self.pairs and holds_images(self.pairs):
            raise UserError(f"{self.pairs} holds images and no names. Use it with dataset=folder.")
        _check_format(Path(self.path))
        read = self._arrays if Path(self.path).suffix.lower() in _ARRAYS else self._table
        return with_lists(read, self.pairs, self.people, self.pair_columns)

    def _table(self) -> Dataset:
        path = Path(self.path)
        choices = {
            "dataset.name_column": self.name_column,
            "dataset.class_column": self.class_column,
        }
        # With a file of names, these options choose among that file's columns.
        reserved = {
            option: choice
            for option, choice in choices.items()
            if choice is not None and choice != "none" and not self.names
        }
        table = read_vector_table(path, self.vector_columns, reserved, self.names is not None)
        if not self.vector_columns:
            table = without_stray_columns(path, table)
        cells = {at: column for at, column in table.text.items() if at not in table.positions}
        metadata = Metadata(path, table.headers, cells)
        if self.names:
            metadata.columns()  # Only for its note on the columns that are not features.
            metadata = replace(self._name_file(len(table.vectors)), notes=metadata.notes)
        return self._dataset(LazyArray.of(table.vectors), metadata)

    def _arrays(self) -> Dataset:
        path = Path(self.path)
        with opened_arrays(path) as arrays:
            key = vectors_among(path, arrays, next(iter(self.vector_columns or ()), None))
            matrix = arrays.pop(key)
            if len(matrix.shape) != 2 or 0 in matrix.shape or matrix.dtype.kind not in "biuf":
                next(matrix.blocks(), None)  # Pickled objects have a message of their own.
                raise UserError(
                    f"{path} must hold one row of numbers for each name; it holds {matrix.dtype} "
                    f"of shape {matrix.shape}."
                )
            check_limit("images in a set", matrix.shape[0], path)
            # These two keys leave no doubt, so further arrays never get the file refused.
            has_standard_keys = key == "vectors" and "names" in arrays
            if self.names:
                metadata = self._name_file(matrix.shape[0])
            else:
                metadata = _array_metadata(path, arrays, matrix, has_standard_keys)
            count = len(next(iter(metadata.cells.values()), ()))
            if path.suffix.lower() == ".mat" and matrix.shape[0] != count == matrix.shape[1]:
                matrix = LazyArray.of(matrix.whole().T)  # MATLAB's habit: a column for each image.
            return self._dataset(matrix, metadata, has_standard_keys)

    def _name_file(self, rows: int) -> Metadata:
        assert self.names is not None
        return read_name_file(Path(self.names), rows)

    def _dataset(
        self, matrix: LazyArray, metadata: Metadata, has_standard_keys: bool = False
    ) -> Dataset:
        names = metadata.names(self.name_column)
        if len(names) != matrix.shape[0]:
            raise UserError(f"{self.path} has {matrix.shape[0]} vectors for {len(names)} names.")
        names, classes = named_rows(metadata.path, names, self.classes)
        labels, _, notes = metadata.classes(classes, self.class_column, has_standard_keys)
        columns = metadata.columns()
        order = sorted(range(len(names)), key=names.__getitem__)
        dataset = Dataset(
            names=[names[row] for row in order],
            labels=[labels[row] for row in order],
            vectors=_in_order(matrix, order),
            columns={header: [cells[row] for row in order] for header, cells in columns.items()},
            outside_data=self.outside_data,
            notes=(*metadata.notes, *notes),
        )
        if not self.vector_columns:
            refuse_stray_edges(Path(self.path), dataset, order)
        return dataset


def _array_metadata(
    path: Path, arrays: dict[str, LazyArray], vectors: LazyArray, has_standard_keys: bool
) -> Metadata:
    """Collect the arrays that have a value for each vector."""
    cells = {}
    for position, (key, array) in enumerate(arrays.items()):
        # Beside `names` and `vectors`, a pickled array is skipped and does not stop the run.
        needed = key == "names" or not (has_standard_keys and array.dtype.hasobject)
        if needed and (column := as_column(array)):
            cells[position] = column
    names = cells.get(list(arrays).index("names")) if "names" in arrays else None
    sizes = [len(names)] if names else [n for n in vectors.shape if n in map(len, cells.values())]
    fitting = {position: column for position, column in cells.items() if [len(column)] == sizes[:1]}
    return Metadata(path, list(arrays), fitting)
