"""From the files, folders and arrays that a user hands to a model, to a dataset."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.embeddings import Embeddings
from ossbench.datasets.folder import Folder
from ossbench.datasets.images import ImageArrays, ImageFiles
from ossbench.datasets.names import find_files, is_image

Item = str | Path | Array
Items = Item | Sequence[Item] | Dataset  # One item may also be a folder, or a file of embeddings.


def _vectors(items: Sequence[Item], dimensions: int) -> Floats:
    try:
        rows = [np.load(item) if isinstance(item, str | Path) else item for item in items]
        return np.array(rows, np.float32).reshape(len(items), dimensions)
    except (OSError, ValueError, EOFError, TypeError) as error:
        raise _wrong_input(dimensions) from error


def _wrong_input(dimensions: int | None) -> UserError:
    if dimensions is None:
        return UserError("This model takes images, not vectors.")
    return UserError(f"This model takes vectors of {dimensions} numbers, as arrays or .npy files.")


def _listed(items: Sequence[Item], places: Sequence[int], dimensions: int | None) -> Dataset:
    files = [item for item in items if isinstance(item, str | Path)]
    if not len(items):
        raise UserError("Give at least one image.")
    if 0 < len(files) < len(items):
        raise UserError("Give either files or arrays, not a mix of both.")
    names = [str(file) for file in files] or [f"input {place + 1}" for place in places]
    labels = [None] * len(items)
    if dimensions is not None:
        return Dataset(names=names, labels=labels, vectors=_vectors(items, dimensions))
    images = ImageFiles(files) if files else ImageArrays([np.asarray(item) for item in items])
    return Dataset(names=names, labels=labels, images=images)


def _identity(item: Item) -> object:
    if isinstance(item, str | Path):
        return str(item)
    array = np.asarray(item)
    return array.shape, array.dtype, hashlib.sha256(array.tobytes()).digest()


def each_once(items: Sequence[Item], dimensions: int | None) -> tuple[Dataset, Ints]:
    """The distinct items, and each given item's row among them."""
    first: dict[object, int] = {}
    firsts = [first.setdefault(_identity(item), place) for place, item in enumerate(items)]
    places, rows = np.unique(firsts, return_inverse=True)
    return _listed([items[place] for place in places], places.tolist(), dimensions), rows


def _at(path: Path, dimensions: int | None) -> Dataset:
    if not path.exists():
        raise UserError(f"There is no file or folder {path}.")
    if path.is_dir():
        if not any(map(is_image, find_files(path))):
            raise UserError(f"{path} holds no image.")
        return Folder(path).load()
    if dimensions is None or path.suffix.lower() == ".npy":
        return _listed([path], [0], dimensions)
    return Embeddings(path).load()


def _is_one(array: Array, dimensions: int | None) -> bool:
    return array.ndim == 1 if dimensions else array.ndim == 2 or array.shape[2:] == (3,)


def dataset_of(items: Items, dimensions: int | None) -> Dataset:
    """`dimensions` is the length of the model's vectors, or None if it takes images."""
    if isinstance(items, str | Path):
        items = _at(Path(items).expanduser(), dimensions)
    if not isinstance(items, Dataset):
        one = isinstance(items, np.ndarray) and _is_one(items, dimensions)
        listed = [np.asarray(items)] if one else list(items)
        return _listed(listed, range(len(listed)), dimensions)
    if (None if items.vectors is None else items.vectors.shape[1]) != dimensions:
        raise _wrong_input(dimensions)
    return items
