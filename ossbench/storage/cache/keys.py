"""Cache keys. A component's key covers its parameters, the files they name, and its code.

What cannot be described that fully gets a key that is unique and not `storable`, and so does
everything that is made from it.
"""

import hashlib
import inspect
import sys
import uuid
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

import numpy as np

from ossbench.contract.registry import installed

# Their versions stand for their source.
_LIBRARIES = {"numpy": "numpy", "scipy": "scipy", "sklearn": "scikit-learn", "PIL": "pillow"}
_CODE = (".py", ".so", ".pyd")
_UNSTORABLE = "unstorable-"
_MOST_FILES_IN_A_FOLDER = 20_000


class _UnkeyableError(Exception):
    pass


def storable(key: str) -> bool:
    return not key.startswith(_UNSTORABLE)


def key(*parts: object) -> str:
    digest, prefix = hashlib.sha256(), ""
    for part in parts:
        if isinstance(part, np.ndarray) and part.dtype != object:
            digest.update(f"{part.dtype}{part.shape}".encode())
            digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
            continue
        text = repr(part.tolist() if isinstance(part, np.ndarray) else part)
        digest.update(f"{text}\0".encode(errors="backslashreplace"))
        prefix = _UNSTORABLE if _UNSTORABLE in text else prefix
    return prefix + digest.hexdigest()[:32]


@cache
def _file_key(path: Path, _changes: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_key(path: Path) -> str:
    status = path.stat()
    return _file_key(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


def _folder_key(folder: Path) -> str:
    paths = sorted(islice(folder.rglob("*"), _MOST_FILES_IN_A_FOLDER + 1))
    if len(paths) > _MOST_FILES_IN_A_FOLDER or any(p.is_symlink() and p.is_dir() for p in paths):
        raise _UnkeyableError
    return key([(p.relative_to(folder).as_posix(), file_key(p)) for p in paths if p.is_file()])


@cache
def package_key(name: str) -> str:
    """All the code of a top-level package, since a class may call any of it."""
    if name in _LIBRARIES or name in sys.stdlib_module_names:
        return name
    module = sys.modules.get(name)
    if folders := getattr(module, "__path__", None):
        files = sorted(f for d in folders for f in Path(d).rglob("*") if f.suffix in _CODE)
    else:
        files = [Path(getattr(module, "__file__", None) or "")]
    if not all(file.is_file() for file in files):  # A notebook, for one.
        raise _UnkeyableError
    return key(getattr(module, "__version__", None), [file_key(file) for file in files])


@cache
def _environment_key() -> str:
    import cv2

    return key(package_key("ossbench"), cv2.__version__, [version(d) for d in _LIBRARIES.values()])


@cache
def _code_key(code: Any) -> str:
    """Of a class or function. One that its own name does not find may hold hidden values."""
    if "<" in code.__qualname__ or resolve_name(f"{code.__module__}:{code.__qualname__}") != code:
        raise _UnkeyableError
    owners = getattr(code, "__mro__", (code,))
    packages = [package_key(str(owner.__module__).partition(".")[0]) for owner in owners]
    versions = installed().versions_of(code.__module__.partition(".")[0])
    return key(code.__module__, code.__qualname__, packages, versions)


def named_path(value: object) -> Path | None:
    """The existing file or folder that a parameter names, if it does."""
    try:
        return (
            Path(value)
            if isinstance(value, str | Path) and value and Path(value).exists()
            else None
        )
    except (OSError, ValueError):
        return None


def _described(value: Any) -> Iterator[object]:
    if path := named_path(value):
        yield from (path.name, _folder_key(path) if path.is_dir() else file_key(path))
    elif value is None or isinstance(value, str | bytes | int | float | Path):
        yield value
    elif isinstance(value, np.ndarray):
        yield _key_of(value.tolist()) if value.dtype == object else value
    elif type(value) in (list, tuple):
        yield from map(_key_of, value)
    elif type(value) in (set, frozenset):
        yield sorted(map(_key_of, value))
    elif type(value) is dict:
        yield [
            (_key_of(name) if not isinstance(name, str) else name, _key_of(v))
            for name, v in value.items()
        ]
    elif inspect.ismodule(value):
        yield from (value.__name__, package_key(value.__name__.partition(".")[0]))
    elif inspect.ismethod(value):
        yield from (_key_of(value.__self__), value.__name__)
    elif inspect.isclass(value) or inspect.isfunction(value):
        yield _code_key(cast(Any, value))
    else:
        yield from _state_of(value)


def _state_of(value: Any) -> Iterator[object]:
    """What pickle would store, which covers partials, slots and the state of compiled types."""
    recipe = value.__reduce_ex__(4)
    if isinstance(recipe, str):  # A global, such as a compiled function.
        module = getattr(value, "__module__", None) or type(value).__module__
        yield from (module, recipe, package_key(module.partition(".")[0]))
        return
    parts = [list(part) if isinstance(part, Iterator) else part for part in recipe]
    yield from map(_key_of, parts)
    own, stored = getattr(value, "__dict__", {}), parts[2] if len(parts) > 2 else None
    if isinstance(stored, Mapping):  # A __getstate__ may leave out what it can rebuild.
        own = {name: held for name, held in own.items() if stored.get(name) is not held}
    yield _key_of(dict(own))


def _key_of(value: object) -> str:
    return key(type(value).__name__, *_described(value))


def component_key(component: object) -> str:
    try:
        return key(_environment_key(), _key_of(component))
    except Exception:  # Whatever refuses to be described, and cycles.
        return _UNSTORABLE + uuid.uuid4().hex
