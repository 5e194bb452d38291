"""Reads vectors from NumPy's and MATLAB's files. Nothing is ever unpickled."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from math import prod
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy

from ossbench.contract.arrays import Array
from ossbench.contract.errors import UserError, first_line
from ossbench.contract.limits import check_limit
from ossbench.datasets.conversion import texts
from ossbench.datasets.headers import means
from ossbench.readers.column_names import ColumnChoice, column_position
from ossbench.readers.formula_guard import unguard

_VALUES_AT_ONCE = 2**17  # So many stay in the processor's cache.


class LazyArray(NamedTuple):
    """An array that is read in blocks of rows, so that sorting it takes no second copy."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    blocks: Callable[[], Iterator[Array]]

    @classmethod
    def of(cls, array: Array) -> "LazyArray":
        """Wrap an array that is already in memory."""
        return cls(array.shape, array.dtype, lambda: iter([array]))

    def whole(self) -> Array:
        """Read all blocks into one array."""
        return np.concatenate(list(self.blocks()))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """Turn any failure of a decoder into a `UserError` that names the file."""
    try:
        yield
    except (UserError, MemoryError):
        raise
    except NotImplementedError as error:
        raise UserError(f"{path} is in MATLAB's format 7.3. Save it with '-v7'.") from error
    except Exception as error:  # A damaged file can make a decoder raise nearly anything.
        raise UserError(f"{path} is cut off or no {path.suffix} ({first_line(error)}).") from error


def _header(file: IO[bytes]) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    is_version_1 = npy.read_magic(file) == (1, 0)
    return npy.read_array_header_1_0(file) if is_version_1 else npy.read_array_header_2_0(file)


def _lazy_npy(path: Path, opened: Callable[[], Any]) -> LazyArray:
    """Read the header of an .npy stream now, and its values when they are asked for."""
    with _reading(path), opened() as file:
        shape, by_column, dtype = _header(file)
    check_limit("bytes in an array", prod(shape) * dtype.itemsize, path)

    def blocks() -> Iterator[Array]:
        if dtype.hasobject:
            raise UserError(
                f"{path} holds pickled objects, which are never loaded. Save plain arrays, and "
                "names as np.array(names, dtype=str)."
            )
        with _reading(path), opened() as file:
            if by_column or len(shape) != 2:
                yield np.atleast_1d(npy.read_array(file))
                return
            _header(file)
            step = _VALUES_AT_ONCE // max(shape[1], 1) + 1
            for start in range(0, shape[0], step):
                size = (min(step, shape[0] - start), shape[1])
                yield np.frombuffer(file.read(prod(size) * dtype.itemsize), dtype).reshape(size)

    return LazyArray(shape, dtype, blocks)


def _npz(path: Path, archive: ZipFile) -> dict[str, LazyArray]:
    size = sum(member.file_size for member in archive.infolist())
    check_limit("unpacked bytes in an archive", size, path)
    members = [name for name in archive.namelist() if name.endswith(".npy")]
    return {name[:-4]: _lazy_npy(path, partial(archive.open, name)) for name in members}


def _matlab_array(value: Any) -> Array:
    array = np.asarray(value.toarray() if hasattr(value, "toarray") else value)
    if array.dtype == object:  # A cell array.
        array = np.array(array.tolist())
    return np.char.rstrip(array) if array.dtype.kind == "U" else array  # Char matrices are padded.


def _mat(path: Path) -> dict[str, LazyArray]:
    from scipy.io import loadmat

    check_limit("bytes in an array", path.stat().st_size, path)
    found: dict[str, Any] = {}
    for key, value in loadmat(path, simplify_cells=True).items():
        if not key.startswith("__"):
            found |= value if isinstance(value, dict) else {key: value}
    return {key: LazyArray.of(_matlab_array(value)) for key, value in found.items()}


@contextmanager
def opened_arrays(path: Path) -> Iterator[dict[str, LazyArray]]:
    """Open an .npy, .npz or .mat file, and yield its arrays by key."""
    suffix = path.suffix.lower()
    if suffix == ".npy":
        yield {"": _lazy_npy(path, partial(path.open, "rb"))}
    elif suffix == ".mat":
        with _reading(path):
            arrays = _mat(path)
        yield arrays
    else:
        with _reading(path):
            archive = ZipFile(path)
        with archive:
            yield _npz(path, archive)


def vectors_among(path: Path, arrays: Mapping[str, LazyArray], choice: ColumnChoice | None) -> str:
    """Return the key of the array that holds the vectors."""
    keys = list(arrays)
    if choice is not None:
        return keys[column_position(choice, keys, "dataset.vector_columns")]
    if "vectors" in keys or len(keys) == 1:
        return "vectors" if "vectors" in keys else keys[0]
    wide = [k for k, a in arrays.items() if a.dtype.kind in "biuf" and prod(a.shape[1:]) > 1]
    wide = [key for key in wide if means(key, "vector")] or wide
    if len(wide) != 1:
        raise UserError(
            f"{path} has the arrays {', '.join(keys[:8]) or 'none'}, and it is unclear which holds "
            "the vectors. Save 'names' and 'vectors', or set dataset.vector_columns=[NAME]."
        )
    return wide[0]


def as_column(array: LazyArray) -> list[str] | None:
    """Return an array's values as text, or None if it is not a single row or column."""
    if not array.shape or max(array.shape) != prod(array.shape) or not prod(array.shape):
        return None
    return [unguard(value or "") for value in texts("A column", array.whole().ravel())]
