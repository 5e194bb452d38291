"""Cache keys. A component's key covers its parameters, the files they name, and its code."""

import hashlib
import sys
import uuid
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from ossbench.contract.registry import installed

# Their versions stand for their source.
_LIBRARIES = {"numpy": "numpy", "scipy": "scipy", "sklearn": "scikit-learn", "PIL": "pillow"}
_CODE = (".py", ".so", ".pyd")


def key(*parts: object) -> str:
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            digest.update(f"{part.dtype}{part.shape}".encode() + part.tobytes())
        else:
            digest.update(f"{part!r}\0".encode())
    return digest.hexdigest()[:32]


@cache
def _file_key(path: Path, _changes: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_key(path: Path) -> str:
    status = path.stat()
    return _file_key(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@cache
def _package_key(name: str) -> str | None:
    """All the code of a top-level package, since a class may call any of it."""
    if name in _LIBRARIES or name in sys.stdlib_module_names:
        return name
    module = sys.modules.get(name)
    if folders := getattr(module, "__path__", None):
        files = sorted(f for d in folders for f in Path(d).rglob("*") if f.suffix in _CODE)
    else:
        files = [Path(getattr(module, "__file__", None) or "")]
    if not all(file.is_file() for file in files):
        return None
    return key(getattr(module, "__version__", None), [file_key(file) for file in files])


@cache
def _environment_key() -> str:
    import cv2

    return key(_package_key("ossbench"), cv2.__version__, [version(d) for d in _LIBRARIES.values()])


@cache
def _code_key(code: Any) -> str:
    owners = getattr(code, "__mro__", (code,))
    packages = [_package_key(str(owner.__module__).partition(".")[0]) for owner in owners]
    if None in packages or "<" in code.__qualname__:
        return uuid.uuid4().hex  # Made in a notebook or a function: trust it in this process only.
    versions = installed().versions_of(code.__module__.partition(".")[0])
    return key(code.__module__, code.__qualname__, packages, versions)


def named_file(value: object) -> Path | None:
    """The existing file that a parameter names, if it does."""
    try:
        return Path(value) if isinstance(value, str | Path) and Path(value).is_file() else None
    except (OSError, ValueError):
        return None


def _described(value: Any) -> Iterator[object]:
    if file := named_file(value):
        yield file_key(file)
    elif value is None or isinstance(value, str | bytes | int | float | Path | np.ndarray):
        yield value
    elif isinstance(value, Mapping):
        for name in sorted(value, key=str):
            yield from (name, key(*_described(value[name])))
    elif isinstance(value, list | tuple):
        yield from (key(*_described(item)) for item in value)
    elif hasattr(value, "__qualname__") and not hasattr(value, "__self__"):
        yield _code_key(value)
    elif hasattr(value, "__dict__"):
        cls: Any = type(value)
        yield from (_code_key(cls), *_described(vars(value)))
    else:
        import joblib

        yield joblib.hash(value)


def component_key(component: object) -> str:
    return key(_environment_key(), *_described(component))
