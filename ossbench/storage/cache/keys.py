"""Cache keys. A component's key covers its parameters, the files they name, and its code.

A component that cannot be described that fully gets a unique key that is not `storable`. So does
everything whose key is made from that one.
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

from ossbench.contract.nesting import nested_objects
from ossbench.contract.registry import installed

# These libraries are keyed by their version, not by their source.
_LIBRARIES = {"numpy": "numpy", "scipy": "scipy", "sklearn": "scikit-learn", "PIL": "pillow"}
_CODE_SUFFIXES = (".py", ".so", ".pyd")
_UNSTORABLE = "unstorable-"
_MAX_FILES_IN_A_FOLDER = 20_000


class _UnkeyableError(Exception):
    """A value may depend on state that no key can cover."""


def storable(key: str) -> bool:
    """Return whether a key identifies its value across processes, so that it may go on disk.

    A key that is not storable still serves the in-memory caches of the run that made it.
    """
    return not key.startswith(_UNSTORABLE)


def key(*parts: object) -> str:
    """Hash plain values and other keys into one key, which is the same in every process.

    Arrays count by their type, shape and content, and all else by its `repr`. Use `component_key`
    for an object whose `repr` does not show all of its state. The result is storable only if all
    the keys among the parts are.
    """
    digest = hashlib.sha256()
    prefix = ""
    for part in parts:
        if isinstance(part, np.ndarray) and part.dtype != object:
            digest.update(f"{part.dtype}{part.shape}".encode())
            digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
            continue
        text = repr(part.tolist() if isinstance(part, np.ndarray) else part)
        digest.update(f"{text}\0".encode(errors="backslashreplace"))
        if _UNSTORABLE in text:
            prefix = _UNSTORABLE
    return prefix + digest.hexdigest()[:32]


@cache
def _file_key(path: Path, _file_stamp: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_key(path: Path) -> str:
    """Return the hash of a file's content, which is read again only if the file has changed."""
    status = path.stat()
    return _file_key(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


def _folder_key(folder: Path) -> str:
    paths = sorted(islice(folder.rglob("*"), _MAX_FILES_IN_A_FOLDER + 1))
    if len(paths) > _MAX_FILES_IN_A_FOLDER or any(
        path.is_symlink() and path.is_dir() for path in paths
    ):
        raise _UnkeyableError
    return key(
        [(path.relative_to(folder).as_posix(), file_key(path)) for path in paths if path.is_file()]
    )


@cache
def package_key(name: str) -> str:
    """Return a key for all the code of a top-level package, since a class may call any of it."""
    if name in _LIBRARIES or name in sys.stdlib_module_names:
        return name
    module = sys.modules.get(name)
    if folders := getattr(module, "__path__", None):
        files = sorted(
            file
            for folder in folders
            for file in Path(folder).rglob("*")
            if file.suffix in _CODE_SUFFIXES
        )
    else:
        files = [Path(getattr(module, "__file__", None) or "")]
    if not all(file.is_file() for file in files):  # As for code that is defined in a notebook.
        raise _UnkeyableError
    return key(getattr(module, "__version__", None), [file_key(file) for file in files])


@cache
def _environment_key() -> str:
    import cv2

    return key(
        package_key("ossbench"),
        cv2.__version__,
        [version(package) for package in _LIBRARIES.values()],
    )


@cache
def _code_key(code: Any) -> str:
    """Return the key of a class or function.

    One that cannot be imported by its name may close over hidden values, so it has no key.
    """
    if "<" in code.__qualname__ or resolve_name(f"{code.__module__}:{code.__qualname__}") != code:
        raise _UnkeyableError
    owners = getattr(code, "__mro__", (code,))
    packages = [package_key(str(owner.__module__).partition(".")[0]) for owner in owners]
    versions = installed().versions_of(code.__module__.partition(".")[0])
    return key(code.__module__, code.__qualname__, packages, versions)


def named_path(value: object) -> Path | None:
    """Return the existing file or folder that a parameter's value names, or else None."""
    if not isinstance(value, str | Path) or not value:
        return None
    try:
        return Path(value) if Path(value).exists() else None
    except (OSError, ValueError):
        return None


def _described(value: Any) -> Iterator[object]:
    """Yield the parts that identify a value, for `key` to hash."""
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
            (_key_of(name) if not isinstance(name, str) else name, _key_of(item))
            for name, item in value.items()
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
    """Yield what pickle would store, which covers partials, slots and compiled types' state."""
    reduced = value.__reduce_ex__(4)
    if isinstance(reduced, str):  # A global, such as a compiled function.
        module = getattr(value, "__module__", None) or type(value).__module__
        yield from (module, reduced, package_key(module.partition(".")[0]))
        return
    parts = [list(part) if isinstance(part, Iterator) else part for part in reduced]
    yield from map(_key_of, parts)
    attributes = getattr(value, "__dict__", {})
    pickled_state = parts[2] if len(parts) > 2 else None
    if isinstance(pickled_state, Mapping):  # A __getstate__ may leave out what it can rebuild.
        attributes = {
            name: attribute
            for name, attribute in attributes.items()
            if pickled_state.get(name) is not attribute
        }
    yield _key_of(dict(attributes))


def _key_of(value: object) -> str:
    return key(type(value).__name__, *_described(value))


def component_key(component: object) -> str:
    """Return a key for a component's attributes, the files that they name, and its code.

    The key also covers the code of ossbench and the versions of its numerical libraries, so it is
    valid until any of these changes. `key` alone would see only the component's `repr`. A component
    that cannot be described gets a new key on every call, which is not `storable`.
    """
    try:
        return key(_environment_key(), _key_of(component))
    except Exception:  # Any object may refuse to be pickled, or may refer to itself.
        return _UNSTORABLE + uuid.uuid4().hex


def source_key_of(components: object) -> str | None:
    """Return a key of the source of ossbench and of all nested components' packages, if any."""
    modules = {type(part).__module__.partition(".")[0] for part in nested_objects(components)}
    try:
        return key(*map(package_key, sorted({"ossbench", *modules})))
    except _UnkeyableError:
        return None
