"""Code that a user names by its address, `FILE.py:NAME` or `package.module:NAME`."""

import hashlib
import linecache
import os
import re
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from ossbench.contract.blame import own_frames
from ossbench.contract.errors import UserError, first_line, suggest

FILE_MODULE = "ossbench_file_"  # A file's module starts so, and thus hides no other.


def is_address(name: object) -> bool:
    """Return whether an option's name is the address of some code."""
    pattern = r"(.+\.py|[^\W\d]\w*(\.\w+)*):[^\W\d][\w.]*"
    return isinstance(name, str) and re.fullmatch(pattern, name) is not None


def absolute_address(name: str) -> str:
    """Return an address whose file no longer depends on the working folder. Other names stay."""
    file, _, attribute = name.rpartition(":")
    if not is_address(name) or not file.endswith(".py"):
        return name
    return f"{Path(file).expanduser().absolute()}:{attribute}"


def _offer(folder: Path) -> None:
    """Let this process and its workers import from a folder, if no installed module is meant."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


@cache
def _file_module(file: Path, source: bytes) -> ModuleType:
    """Run a file as a module, again whenever its source is new."""
    place = hashlib.sha256(os.fsencode(file)).hexdigest()[:8]
    module = ModuleType(f"{FILE_MODULE}{place}_{re.sub(r'[^0-9A-Za-z]', '_', file.stem)}")
    module.__file__ = str(file)
    _offer(file.parent)
    linecache.checkcache(str(file))
    sys.modules[module.__name__] = module
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return module


def _module(place: str) -> ModuleType:
    if place.endswith(".py"):
        file = Path(place).expanduser().absolute()
        if not file.is_file():
            raise UserError(f"There is no file {place}.")
        module = _file_module(file, file.read_bytes())
        sys.modules[module.__name__] = module  # An edit may have been undone.
        return module
    package = place.partition(".")[0]
    if package not in sys.modules and find_spec(package) is None:
        # A worker may have another working folder, but inherits this variable.
        _offer(Path(os.environ.setdefault("OSSBENCH_LAUNCH_FOLDER", str(Path.cwd()))))
        _offer(Path.cwd())
    return import_module(place)


def load_address(address: str) -> Any:
    """Import and return what an address names."""
    place, _, name = address.rpartition(":")
    try:
        module = _module(place)
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        frames = own_frames(error).rstrip()
        problem = f"{address} failed to import: {first_line(error)}"
        raise UserError(f"{problem}\n{frames}" if frames else problem) from error
    try:
        return attrgetter(name)(module)
    except AttributeError:
        defined = [
            key
            for key, value in vars(module).items()
            if getattr(value, "__module__", None) == module.__name__
        ]
        raise UserError(f"{place} has no '{name}'. {suggest(name, defined)}") from None
