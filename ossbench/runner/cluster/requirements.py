"""A worker must have the same code and files as the run, or its values would be other ones."""

import inspect
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from ossbench.contract.arrays import Array, Image
from ossbench.contract.errors import UserError, first_line
from ossbench.contract.methods import Pipeline
from ossbench.contract.registry import installed
from ossbench.datasets.base import ImageSource
from ossbench.runner.features.digests import Digests
from ossbench.storage.cache.keys import component_key, named_path, package_key, storable

_ALWAYS = ("ossbench", "numpy", "scipy", "sklearn", "cv2", "PIL")

Stated = tuple[dict[str, str], dict[str, str]]  # The editions of packages, and keys of files.


class LackError(Exception):
    """The message continues "The worker …"."""


def _edition(package: str) -> str:
    """A library is known by its version, and a plugin by its code."""
    module = import_module(package)
    version = getattr(module, "__version__", None)
    if version and not installed().versions_of(package):
        return f"version {version}"
    return f"code {package_key(package)[:8]}"


class Requirements:
    def __init__(self) -> None:
        self._packages, self._files = dict.fromkeys(_ALWAYS), set[Path]()

    def notice(self, value: Any) -> None:
        """Takes each object that is pickled, and each class or function that is only named."""
        if inspect.isclass(value) or inspect.isfunction(value):
            self._packages[str(value.__module__).partition(".")[0]] = None
        elif isinstance(value, Pipeline):
            for _, component in value.stages():
                self._notice_files(component)
        elif isinstance(value, BaseEstimator):
            self._notice_files(value)

    def _notice_files(self, component: object) -> None:
        for value in getattr(component, "__dict__", {}).values():
            # A word such as "auto" may be a folder's name by chance.
            if (path := named_path(value)) and (isinstance(value, Path) or path.is_file()):
                self._files.add(path)

    def stated(self) -> Stated:
        packages = (name for name in self._packages if name not in sys.stdlib_module_names)
        keys = {str(path): component_key(path) for path in self._files}
        editions = {name: _edition(name) for name in packages}
        return editions, {path: key for path, key in keys.items() if storable(key)}

    @staticmethod
    def check(stated: Stated) -> None:
        editions, files = stated
        for package, edition in editions.items():
            try:
                own = _edition(package)
            except Exception as error:
                raise LackError(
                    f"cannot import {package} ({first_line(error)}). Install that plugin or "
                    "package on every worker, and restart them."
                ) from error
            if own != edition:
                raise LackError(
                    f"has another {package} than this run: {own}, not {edition}. Install the same "
                    "one on every worker, and restart them."
                )
        for path, key in files.items():
            if component_key(Path(path)) != key:
                raise lacks_file(path, "has other content in" if named_path(path) else "lacks")


def lacks_file(name: object, how: str = "cannot read") -> LackError:
    return LackError(
        f"{how} {name}. The data, the models and the cache must be on a shared file system, under "
        "the same absolute paths on every machine."
    )


class SameImages:
    """A worker's images. Their values are cached under the run's digests, so these must agree."""

    def __init__(self, source: ImageSource, names: Array, digests: Digests) -> None:
        self._source, self._names, self._digests = source, names, digests

    def __len__(self) -> int:
        return len(self._source)

    def digest(self, row: int) -> bytes:
        try:
            return self._source.digest(row)
        except (UserError, OSError) as error:
            raise lacks_file(f"the image {self._names[row]} ({error})", "lacks") from error

    def read(self, row: int, colour: bool) -> Image:
        if self.digest(row) != self._digests.of(np.array([row])).tobytes():
            raise lacks_file(f"the image {self._names[row]}", "has other content in")
        return self._source.read(row, colour)
