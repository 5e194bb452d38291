"""What a result records of its making, and the key by which a finished job is found again."""

import platform
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

import cv2

from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageFiles
from ossbench.protocols.folds import PairFolds
from ossbench.storage.cache.keys import key

_LIBRARIES = ("numpy", "scipy", "scikit-learn", "numba", "pillow", "hydra-core", "mlflow")


@cache
def versions() -> dict[str, str]:
    """Return the versions of Python, the plugin packages and the main libraries."""
    plugins = {entry.package: entry.version for entry in installed()}
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"python": platform.python_version(), **plugins, **libraries, "opencv": cv2.__version__}


def image_folder(dataset: Dataset) -> str | None:
    """Return the folder that the images' names are relative to, so that reports can show them."""
    if not isinstance(dataset.images, ImageFiles):
        return None
    path = Path(dataset.images.paths[0]).absolute().as_posix()
    name = dataset.names[0]
    return path.removesuffix(f"/{name}") if path.endswith(f"/{name}") else None


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, PairFolds):  # Inner splits are keyed as the rows that they give.
        return
    if is_dataclass(value):
        for field in fields(value):
            yield from _leaves(getattr(value, field.name))
    elif isinstance(value, list | tuple) and value and not isinstance(value[0], str | int):
        yield len(value)
        for element in value:
            yield from _leaves(element)
    else:
        yield value


def rows_key(*described: object) -> str:
    """Return a key of every field of trainings, tests and splits, so that none is forgotten."""
    return key(*_leaves(described))


def dataset_key(dataset: Dataset) -> str:
    """Return a key of all but the bytes of the images or vectors, which have digests."""
    texts = (dataset.names, dataset.labels, dataset.groups or (), *dataset.columns.values())
    declared = (dataset.outside_data, dataset.synthetic, list(dataset.columns), dataset.notes)
    layout = None if dataset.vectors is None else (dataset.vectors.shape, dataset.vectors.dtype)
    return key(*map(list, texts), dataset.landmarks, declared, layout)


def _file_size(path: str | Path) -> int:
    with suppress(OSError):  # A run need not use every file.
        return Path(path).stat().st_size
    return -1


def source_key(dataset: Dataset) -> str:
    """Return a key of the whole dataset, which is the same whichever rows a seed draws from it.

    Image files count by their size, so that those which a run does not use are never read.
    """
    paths = dataset.images.paths if isinstance(dataset.images, ImageFiles) else ()
    sizes = [_file_size(path) for path in paths]
    return key(list(dataset.names), list(dataset.labels), dataset.vectors, sizes)
