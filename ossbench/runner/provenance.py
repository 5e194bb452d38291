"""What a result records of its making, and the key by which a finished job is found again."""

import inspect
import os
import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from ossbench.contract.measure import Measure
from ossbench.contract.methods import Pipeline
from ossbench.contract.nesting import nested_objects
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageFiles
from ossbench.measures.measuring import overall_values
from ossbench.measures.scores import PairScores, Scores
from ossbench.protocols.folds import PairFolds
from ossbench.runner.guard import calling
from ossbench.storage.cache.hashing import key, trusted
from ossbench.storage.cache.keys import base_versions, declared_key, libraries_of
from ossbench.storage.redaction import without_credentials
from ossbench.storage.requirements import modules_of, versions_of

_LIBRARIES = ("hydra-core", "mlflow")
HUB = "hub:"  # In `versions`, it stands before the name of a model.
_DEEPEST = 8
_LONGEST = 100
_SECRET = re.compile(r"(?i)(^|_)(password|token|secret|api_?key)$")


def versions(*components: object) -> dict[str, str]:
    """Return the versions of Python, the plugins, and the components' libraries and networks."""
    libraries = versions_of(modules_of(components) | libraries_of(components))
    return _usual_versions() | libraries | dict(_network_versions(components))


def _network_versions(components: object) -> Iterator[tuple[str, str]]:
    """Yield the commit of each model from the hub, and what a stage chose for itself."""
    pipelines = (part for part in nested_objects(components) if isinstance(part, Pipeline))
    for pipeline in pipelines:
        for stage, component in pipeline.stages():
            for prefix, trait in (HUB, "revisions"), (f"{stage}.", "choices"):
                stated = getattr(component, trait, None)
                if isinstance(stated, Mapping):
                    yield from ((f"{prefix}{name}", str(text)) for name, text in stated.items())


@cache
def _usual_versions() -> dict[str, str]:
    plugins = {entry.package: entry.version for entry in installed()}
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"python": platform.python_version(), **plugins, **base_versions(), **libraries}


def described(value: Any, depth: int = 0) -> Any:
    """Return a component as plain data: its class, and the parameters of its constructor."""
    if value is None or isinstance(value, bool | int | float):
        return value
    if isinstance(value, str | Path):
        return without_credentials(str(value))
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Mapping) and depth < _DEEPEST:
        return {str(name): described(held, depth + 1) for name, held in value.items()}
    if isinstance(value, list | tuple) and len(value) <= _LONGEST and depth < _DEEPEST:
        return [described(held, depth + 1) for held in value]
    named = value if inspect.isroutine(value) or inspect.isclass(value) else type(value)
    name = f"{named.__module__}.{getattr(named, '__qualname__', '')}"
    if named is value or not hasattr(value, "__dict__") or depth >= _DEEPEST:
        return name
    given = {}
    with suppress(ValueError, TypeError):  # A compiled class may have no signature.
        given = {p: vars(value).get(p) for p in inspect.signature(named).parameters}
    shown = {p: held for p, held in given.items() if held is not None and p != "default_sizes"}
    shown = {p: held for p, held in shown.items() if not _SECRET.search(p)}
    return {"_name_": name, **described(shown, depth)}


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
    elif isinstance(value, Sequence) and value and not isinstance(value[0], str | int):
        yield len(value)
        for element in value:
            yield from _leaves(element)
    else:
        yield value


def rows_key(*described: object) -> str:
    """Return a key of every field of trainings, tests and splits, so that none is forgotten."""
    return key(*_leaves(described))


def sample_key(scores: Scores, measures: Sequence[Measure]) -> str:
    """Return a key of one split's scores, and of the values that outside measures give them.

    Outside code may depend on what no key covers. If it gives this key again, it has not changed.
    """
    if isinstance(scores, PairScores):  # `tune` sets this afterwards, by the other splits.
        scores = replace(scores, shared_scale=True)
    outside = [measure for measure in measures if not trusted(declared_key(measure))]
    with calling("measures"):
        return key(rows_key(scores), overall_values([scores], outside) if outside else None)


def dataset_key(dataset: Dataset) -> str:
    """Return a key of all but the bytes of the images or vectors, which have digests."""
    texts = (dataset.names, dataset.labels, dataset.groups or (), *dataset.columns.values())
    declared = (dataset.outside_data, dataset.synthetic, list(dataset.columns), dataset.notes)
    layout = None if dataset.vectors is None else (dataset.vectors.shape, dataset.vectors.dtype)
    return key(*map(list, texts), dataset.landmarks, declared, layout)


def _file_size(path: str | Path) -> int:
    with suppress(OSError):  # A run need not use every file.
        return os.stat(path).st_size  # noqa: PTH116  (a Path each is slow)
    return -1


def source_key(dataset: Dataset) -> str:
    """Return a key of the whole dataset, which is the same whichever rows a seed draws from it.

    Image files count by their size, so that those which a run does not use are never read.
    """
    paths = dataset.images.paths if isinstance(dataset.images, ImageFiles) else ()
    sizes = [_file_size(path) for path in paths]
    return key(list(dataset.names), list(dataset.labels), dataset.vectors, sizes)
