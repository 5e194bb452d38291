"""A component's cache key covers its state, its own code, and the files and libraries they use.

Code counts by what it can reach: a function by its instructions, and by the functions and values
that it names. So an edit to one component leaves the key of another alone, even in the same file.
A library counts by its version. A component that cannot be described that fully gets a key that is
not `storable`, and so does everything whose key is made from that one.
"""

import inspect
import sys
import threading
import uuid
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, cached_property
from importlib.metadata import version
from logging import Logger
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

import numpy as np

from ossbench.contract.addresses import FILE_MODULE
from ossbench.contract.nesting import nested_objects
from ossbench.contract.registry import installed
from ossbench.storage.cache.code import outline
from ossbench.storage.cache.hashing import (
    UNSTORABLE,
    core_key,
    file_key,
    folder_key,
    key,
    named_path,
    package_key,
    storable,
)
from ossbench.storage.requirements import library_versions

# Raise this when a change to the core changes any cached value: how images are read, framed or
# described, or what a stage is fitted on. Other changes then keep the users' caches.
_CORE_VERSION = 1
_ALWAYS_KEYED = {"numpy": "numpy", "scipy": "scipy", "sklearn": "scikit-learn", "PIL": "pillow"}
_BUILT_IN = "ossbench_plugins"
_STATELESS = (type(threading.Lock()), type(threading.RLock()), Logger, threading.local)
_NOT_BEHAVIOUR = frozenset(
    {
        *("__module__", "__doc__", "__dict__", "__weakref__", "__annotations__", "__slotnames__"),
        *("__firstlineno__", "__static_attributes__", "__orig_bases__", "__parameters__"),
        *("__dataclass_fields__", "__dataclass_params__", "_abc_impl", "__abstractmethods__"),
    }
)

# The key of each variable that holds data, by the id of what it belongs to and by its name.
Variables = dict[tuple[int, str], str]

# Running a component may change its variables, as loading a network into a global does. So a run
# keeps their keys as they were at its start, and so does a later run that finds them unchanged.
_frozen: ContextVar[Variables | None] = ContextVar("frozen_variables", default=None)
_before_last_run: dict[str, Variables] = {}  # By the component's key after that run.
_filled_under: dict[int, str] = {}  # For a functools cache, the key of the component that used it.
_kept_alive: dict[int, object] = {}  # What is keyed by its address must keep that address.


@cache
def _environment_key() -> str:
    import cv2

    versions = [version(package) for package in (*_ALWAYS_KEYED.values(), "numba")]
    return key(_CORE_VERSION, cv2.__version__, versions)


def _library_key(module: str) -> str | None:
    """Return the key of a module that counts by its version, or None if its code is to be read."""
    package = module.partition(".")[0]
    if (
        package in (*_ALWAYS_KEYED, "cv2", "numba", "ossbench")
        or package in sys.stdlib_module_names
    ):
        return package
    is_users = package == "__main__" or package.startswith(FILE_MODULE)
    if is_users or package == _BUILT_IN or installed().versions_of(package):
        return None
    versions = library_versions(package)
    return key(package, versions) if versions else None


def _imported_key(package: str) -> str:
    """Return the key of a top-level module that may not be imported yet."""
    return _library_key(package) or package_key(package)


class _Keyer:
    """Describes an object and all that it reaches. `obstacles` says what it could not read."""

    def __init__(self, reads_built_ins: bool = False) -> None:
        self._reads_built_ins = reads_built_ins
        self.obstacles: list[str] = []
        self.modules: set[str] = set()
        self.variables: Variables = {}
        self.caches: list[Any] = []
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, value: Any, place: str = "") -> str:
        """Return the key of any value. `place` says where it was found."""
        if value is None or type(value) in (bool, int, float, bytes):
            return repr(value)
        if id(value) not in self._known:
            self._known[id(value)] = (value, f"circle {len(self._known)}")
            try:
                found = key(type(value).__name__, *self._parts(value, place))
            except Exception:  # Any object may refuse to be pickled.
                kind = f"{type(value).__module__}.{type(value).__qualname__}"
                self.obstacles.append(f"{place or 'it'} holds a {kind}, whose state cannot be read")
                _kept_alive[id(value)] = value
                found = f"{UNSTORABLE}{id(value)}"
            self._known[id(value)] = (value, found)
        return self._known[id(value)][1]

    def _parts(self, value: Any, place: str) -> Iterator[object]:
        if path := named_path(value):
            yield from (path.name, folder_key(path) if path.is_dir() else file_key(path))
        elif isinstance(value, str | Path):
            yield value
        elif isinstance(value, np.ndarray):
            yield self.of(value.tolist(), place) if value.dtype == object else value
        elif type(value) in (list, tuple):
            yield [self.of(element, place) for element in value]
        elif type(value) in (set, frozenset):
            yield sorted(self.of(element, place) for element in value)
        elif type(value) is dict:
            for name, held in value.items():
                is_text = isinstance(name, str)
                yield name if is_text else self.of(name, place)
                yield self.of(held, f"'{name}'" if is_text else place)
        elif isinstance(value, _STATELESS):
            return
        elif inspect.ismodule(value):
            self.modules.add(value.__name__.partition(".")[0])
            yield from (value.__name__, _imported_key(value.__name__.partition(".")[0]))
        elif inspect.ismethod(value):
            yield from (self.of(value.__self__, place), self.of(value.__func__, place))
        elif inspect.isclass(value) or inspect.isfunction(value):
            is_known = _is_built_in(value) and not self._reads_built_ins
            yield _built_in_key(cast(Any, value)) if is_known else self._code(value)
        elif isinstance(value, property):
            yield self.of((value.fget, value.fset), place)
        elif inner := _wrapped_function(value):
            self.caches += [value] if hasattr(value, "cache_clear") else []
            yield self.of(inner, place)
        elif type(value).__module__.startswith("torch") and hasattr(value, "data_ptr"):
            yield from (str(value.dtype), str(value.device), _values_of_tensor(value))
        else:
            yield from self._state(value, place)

    def _state(self, value: Any, place: str) -> Iterator[object]:
        """Yield what pickle would store, which covers partials, slots and compiled types' state."""
        reduced = value.__reduce_ex__(4)
        if isinstance(reduced, str):  # A global, such as a compiled function.
            module = getattr(value, "__module__", None) or type(value).__module__
            yield from (module, reduced, _imported_key(module.partition(".")[0]))
            return
        parts = [list(part) if isinstance(part, Iterator) else part for part in reduced]
        yield [self.of(part, place) for part in parts]
        pickled = parts[2] if len(parts) > 2 and isinstance(parts[2], Mapping) else {}
        # A __getstate__ may leave out what it can rebuild.
        attributes = getattr(value, "__dict__", {}).items()
        yield self.of({name: held for name, held in attributes if pickled.get(name) is not held})
        if isinstance(required := getattr(value, "requires", ()), tuple | list):
            yield [_imported_key(str(module).partition(".")[0]) for module in required]

    def _code(self, code: Any) -> str:
        """Return the key of a class or a function."""
        module = str(code.__module__)
        self.modules.add(module.partition(".")[0])
        is_local = "<" in code.__qualname__  # It may close over values of the user's.
        if (library := _library_key(module)) and not is_local:
            return key(module, code.__qualname__, library, self.of(vars(code).get("__wrapped__")))
        name = ("" if module.startswith(FILE_MODULE) else module, code.__qualname__, library)
        if inspect.isclass(code):
            members = {n: m for n, m in vars(code).items() if n not in _NOT_BEHAVIOUR}
            members = {n: m for n, m in members.items() if not inspect.ismemberdescriptor(m)}
            return key(
                name, self.of(code.__bases__), None if library else self._variables(code, members)
            )
        cells = []
        for variable, cell in zip(code.__code__.co_freevars, code.__closure__ or (), strict=True):
            with suppress(ValueError):  # The cell may be empty.
                cells.append(self._variable(cell, variable, cell.cell_contents))
        defaults = {"defaults": code.__defaults__, "keyword defaults": code.__kwdefaults__}
        state = (cells, self._variables(code, defaults | vars(code)))
        return key(
            name, state, *([] if library else self._reached_by(code.__code__, code.__globals__))
        )

    def _variables(self, owner: object, values: Mapping[str, Any]) -> list[tuple[str, str]]:
        return [(name, self._variable(owner, name, value)) for name, value in values.items()]

    def _variable(self, owner: object, name: str, value: Any) -> str:
        """Return the key of a global, of a class's attribute, or of a variable in a closure."""
        frozen = _frozen.get() or {}
        if (id(owner), name) in frozen:
            return frozen[id(owner), name]
        found = self.of(value, f"the variable '{name}'")
        if not inspect.isroutine(value) and not inspect.isclass(value):
            self.variables[id(owner), name] = found
            _kept_alive[id(owner)] = owner
        return found

    def _reached_by(self, code: CodeType, namespace: dict[str, Any]) -> Iterator[object]:
        found = outline(code)
        yield found.instructions
        self.modules.update(found.imports)
        own_package = str(namespace.get("__name__")).partition(".")[0]
        yield [_imported_key(own_package if name == "." else name) for name in found.imports]
        if own_package != _BUILT_IN:
            yield _files_named(found.texts, namespace)
        for name in found.variables:
            if name in namespace and name != "__file__":
                yield self._global(name, namespace, found.attributes)

    def _global(self, name: str, namespace: dict[str, Any], attributes: frozenset[str]) -> str:
        value = namespace[name]
        if isinstance(value, ModuleType) and not _library_key(value.__name__):
            used = sorted(attributes & vars(value).keys())
            # With no attribute named, the module itself is handed on.
            parts = [self._global(a, vars(value), attributes - {a}) for a in used]
            return key(parts) if parts else self.of(value)
        if (folder := named_path(value)) and folder.is_dir() and _holds_source(folder, namespace):
            return "the folder of the code"  # Its files count where the code names them.
        obstacles = len(self.obstacles)
        found = self._variable(namespace, name, value)
        if storable(found) or namespace.get("__name__") == "__main__" or not _source_of(namespace):
            return found
        # A module makes its variables itself, so its whole code and the files that it names say
        # what they hold. A script or a notebook may have been told anything.
        del self.obstacles[obstacles:]
        self.modules.add(type(value).__module__.partition(".")[0])
        return _module_key(namespace)


def _source_of(namespace: Mapping[str, Any]) -> Path | None:
    file = named_path(namespace.get("__file__"))
    return file if file and file.suffix == ".py" else None


def _holds_source(folder: Path, namespace: Mapping[str, Any]) -> bool:
    source = _source_of(namespace)
    return (source or Path.cwd()).resolve().is_relative_to(folder.resolve())


def _module_key(namespace: Mapping[str, Any]) -> str:
    source = _source_of(namespace)
    assert source is not None
    found = outline(compile(source.read_bytes(), source, "exec", dont_inherit=True))
    package = str(namespace["__name__"]).partition(".")[0]
    imports = [_imported_key(package if name == "." else name) for name in found.imports]
    return key(found.instructions, imports, _files_named(found.texts, namespace))


def _files_named(texts: Iterable[str], namespace: Mapping[str, Any]) -> list[str]:
    """Return the keys of the files that strings name, here or beside the code, such as weights."""
    source = _source_of(namespace)
    keys = []
    for text in filter(None, texts):
        for path in filter(None, map(named_path, [text, source and source.parent / text])):
            if path.is_file():
                keys.append(file_key(path))
            elif (path / "config.json").is_file():  # A network that is saved as a folder.
                keys.append(folder_key(path))
    return list(dict.fromkeys(keys))


def _wrapped_function(value: Any) -> Any:
    """Return the function inside a static method, a cached function or a compiled one."""
    if isinstance(value, cached_property):
        return value.func
    if isinstance(value, staticmethod | classmethod):
        return value.__func__
    inner = getattr(value, "__dict__", {}).get("__wrapped__")
    is_library = type(value).__module__.partition(".")[0] in ("functools", "numba")
    return inner if is_library and isinstance(inner, FunctionType) else None


def _values_of_tensor(tensor: Any) -> Any:
    plain = tensor.detach().cpu().contiguous()
    with suppress(TypeError):  # NumPy has no bfloat16.
        return plain.numpy()
    return plain.float().numpy()


def _is_built_in(code: Any) -> bool:
    return str(code.__module__).startswith(f"{_BUILT_IN}.") and inspect.isclass(code)


@cache
def _built_in_key(component_class: type) -> str:
    """Return the key of a built-in class, whose code reads nothing that changes."""
    return _Keyer(reads_built_ins=True).of(component_class)


def _described(component: object) -> tuple[str, _Keyer]:
    keyer = _Keyer()
    return key(_environment_key(), keyer.of(component)), keyer


def component_key(component: object) -> str:
    """Return the key of a component, or of a tuple of them.

    `key` alone would see only the component's `repr`. A component that cannot be described gets a
    new key on every call, which is not `storable`.
    """
    if type(component) is tuple:
        return key(*map(component_key, component))
    found, _ = _described(component)
    return found if storable(found) else UNSTORABLE + uuid.uuid4().hex


@contextmanager
def keyed_run(components: Mapping[str, object]) -> Iterator[dict[str, str]]:
    """Keep the components' keys across a run, and yield the reason for each that has none."""
    described = {name: _described(component) for name, component in components.items()}
    earlier = [_before_last_run.get(found, {}) for found, _ in described.values()]
    frozen = dict(ChainMap(*earlier, *(keyer.variables for _, keyer in described.values())))
    token = _frozen.set(frozen)
    try:
        reasons = {}
        for name, (_, keyer) in described.items():
            if not storable(found := component_key(components[name])):
                reasons[name] = next(iter(keyer.obstacles), "its code cannot be read")
            for cached in keyer.caches:  # It may hold weights whose file has changed since.
                if _filled_under.get(id(cached), found) != found and storable(found):
                    cached.cache_clear()
                _filled_under[id(cached)] = found
        yield reasons
    finally:
        _frozen.reset(token)
    for name, (_, keyer) in described.items():
        if keyer.variables and name not in reasons:
            after, _ = _described(components[name])
            _before_last_run[after] = {place: frozen[place] for place in keyer.variables}


def libraries_of(components: object) -> set[str]:
    """Return the top-level modules that the code of components from outside ossbench can reach."""
    keyer = _Keyer()
    for part in nested_objects(components):
        part = getattr(part, "wrapped", part)
        keyer.of(part if inspect.isfunction(part) else type(part))
    return keyer.modules


def source_key_of(components: object) -> str | None:
    """Return a key of the source of ossbench and of the nested components' classes, if any."""
    parts = (getattr(part, "wrapped", part) for part in nested_objects(components))
    code = {part if inspect.isfunction(part) else type(part) for part in parts}
    keys = sorted(_Keyer().of(part) for part in code)
    return key(core_key(), keys) if all(map(storable, keys)) else None
