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
from ossbench.storage.cache.hashing import named_path, package_key, storable
from ossbench.storage.cache.keys import component_key

_ALWAYS = ("ossbench", "numpy", "scipy", "sklearn", "cv2", "PIL")


class RequirementError(Exception):
    """Raised in a worker that lacks something. The message continues "The worker …"."""


def _version_of(package: str) -> str:
    """Return a library's version, or a key of a plugin's code."""
    module = import_module(package)
    version = getattr(module, "__version__", None)
    if version and not installed().versions_of(package):
        return f"version {version}"
    return f"code {package_key(package)[:8]}"


class Requirements:
    """The packages and files that a payload relies on."""

    def __init__(self) -> None:
        self._packages = dict.fromkeys(_ALWAYS)
        self._files: set[Path] = set()

    def add(self, value: Any) -> None:
        """Record what an object that is pickled, or a class that is only named, relies on."""
        if inspect.isclass(value) or inspect.isfunction(value):
            self._packages[str(value.__module__).partition(".")[0]] = None
        elif isinstance(value, Pipeline):
            for _, component in value.stages():
                self._add_files(component)
        elif isinstance(value, BaseEstimator):
            self._add_files(value)

    def _add_files(self, component: object) -> None:
        for value in getattr(component, "__dict__", {}).values():
            # A word such as "auto" may be a folder's name by chance.
            if (path := named_path(value)) and (isinstance(value, Path) or path.is_file()):
                self._files.add(path)

    def versions_and_keys(self) -> tuple[dict[str, str], dict[str, str]]:
        """Return each package's version and each file's key, for `check`."""
        packages = (name for name in self._packages if name not in sys.stdlib_module_names)
        keys = {str(path): component_key(path) for path in self._files}
        versions = {name: _version_of(name) for name in packages}
        return versions, {path: key for path, key in keys.items() if storable(key)}

    @staticmethod
    def check(versions: dict[str, str], files: dict[str, str]) -> None:
        """Raise `RequirementError` unless this process has the same packages and files."""
        for package, version in versions.items():
            try:
                installed_here = _version_of(package)
            except Exception as error:
                raise RequirementError(
                    f"cannot import {package} ({first_line(error)}). Install that plugin or "
                    "package on every worker, and restart them."
                ) from error
            if installed_here != version:
                raise RequirementError(
                    f"has another {package} than this run: {installed_here}, not {version}. "
                    "Install the same one on every worker, and restart them."
                )
        for path, key in files.items():
            if component_key(Path(path)) != key:
                raise file_error(path, "has other content in" if named_path(path) else "lacks")


def file_error(name: object, how: str = "cannot read") -> RequirementError:
    """Return the error for a file that differs between the worker and the run."""
    return RequirementError(
        f"{how} {name}. The data, the models and the cache must be on a shared file system, under "
        "the same absolute paths on every machine."
    )


class CheckedImages:
    """A worker's images. Their values are cached under the run's digests, so each is compared."""

    def __init__(self, source: ImageSource, names: Array, digests: Digests) -> None:
        self._source = source
        self._names = names
        self._digests = digests

    def __len__(self) -> int:
        return len(self._source)

    def digest(self, row: int) -> bytes:
        """Return the digest of the worker's file."""
        try:
            return self._source.digest(row)
        except (UserError, OSError) as error:
            raise file_error(f"the image {self._names[row]} ({error})", "lacks") from error

    def read(self, row: int, colour: bool) -> Image:
        """Return the image, unless it differs from the run's."""
        if self.digest(row) != self._digests.of(np.array([row])).tobytes():
            raise file_error(f"the image {self._names[row]}", "has other content in")
        return self._source.read(row, colour)
