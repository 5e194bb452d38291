"""A model on disk: a pickle, the files that its components name, and the format's number."""

import copy
import json
import pickle
import platform
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args, get_type_hints

import numpy as np

from ossbench.contract.errors import UserError, first_line
from ossbench.contract.nesting import nested_objects
from ossbench.models.model import Model
from ossbench.models.upgrades import unpickle_model
from ossbench.storage.atomic import write_bytes, write_text
from ossbench.storage.cache.keys import named_path
from ossbench.storage.requirements import Requirements, check_requirements, requirements_of

FORMAT = 3
DESCRIPTION = "ossbench-model.json"

_LOCAL_SETTINGS = ("runs", "cache")
_FOLDERS = re.compile(r"(?<![^\s='\"(])(?:[A-Za-z]:\\|/)(?:[^\s/\\]+[/\\])+")


def _mapped(value: Any, kind: type, change: Callable[[Any], Any]) -> Any:
    """Apply `change` to each instance of `kind` in `value`, within lists, tuples and dicts too."""
    if isinstance(value, kind):
        return change(value)
    if type(value) is dict:
        return {name: _mapped(held, kind, change) for name, held in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_mapped(held, kind, change) for held in value)
    return value


def _components(model: Model) -> list[Any]:
    return list(nested_objects(model.fitted))


def _move_paths(model: Model, move: Callable[[Path], Path]) -> None:
    for component in _components(model):
        for name, value in vars(component).items():
            if _holds_path(value):
                vars(component)[name] = _mapped(value, Path, move)


def _holds_path(value: Any) -> bool:
    if type(value) in (dict, list, tuple):
        return any(map(_holds_path, value.values() if type(value) is dict else value))
    return isinstance(value, Path)


def _declares_path(hint: Any) -> bool:
    return hint is Path or any(map(_declares_path, get_args(hint)))


def _type_paths(model: Model) -> None:
    """Make a Path of each string that was given for a parameter that is declared a Path."""
    for component in _components(model):
        with suppress(NameError, TypeError):
            for name, hint in get_type_hints(type(component).__init__).items():
                if _declares_path(hint) and name in vars(component):
                    vars(component)[name] = _mapped(vars(component)[name], str, _path_if_there)


def _path_if_there(text: str) -> Path | str:
    """Leave a word such as "auto" as it is, since it names no file."""
    return named_path(text) or text


def _anonymise(model: Model) -> None:
    """Remove the author's folders from the config and the notes, and the cohorts' image names."""
    paths: set[str] = set()

    def local(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: local(held) for name, held in value.items()}
        if isinstance(value, list):
            return list(map(local, value))
        if isinstance(value, str | Path) and Path(value).is_absolute():
            paths.add(str(value))
            return Path(value).name
        return value

    model.config = local(model.config) | {s: None for s in _LOCAL_SETTINGS if s in model.config}
    for path in sorted(paths, key=len, reverse=True):  # These may hold spaces.
        model.notes = tuple(text.replace(path, Path(path).name) for text in model.notes)
    model.notes = tuple(_FOLDERS.sub("", text) for text in model.notes)
    for part in (
        part for member in model.fitted.members for system in member for part in system.parts
    ):
        if part.cohort is not None:
            names = np.full(len(part.cohort.names), "an image of the cohort", object)
            part.cohort = part.cohort._replace(names=names)


def write_model(model: Model, folder: Path) -> Requirements:
    """Write a model into a new folder, and return the packages that it needs."""
    model = copy.deepcopy(model)
    copies: dict[Path, Path] = {}
    (folder / "files").mkdir(parents=True)

    def copied(path: Path) -> Path:
        if path.exists() and path not in copies:
            copies[path] = Path("files", f"{len(copies)}-{path.name}")
            (shutil.copytree if path.is_dir() else shutil.copyfile)(path, folder / copies[path])
        return copies.get(path, Path(path.name) if path.is_absolute() else path)

    _type_paths(model)
    _anonymise(model)
    requirements = requirements_of(model.fitted)
    _move_paths(model, copied)
    write_bytes(folder / "model.pickle", pickle.dumps(model, protocol=5))
    description = {
        "format": FORMAT,
        "category": model.category,
        "synthetic": model.synthetic,
        "python": platform.python_version(),
        "requirements": requirements,
        "threshold": asdict(model.operating_point) if model.operating_point else None,
        "config": model.config,
    }
    write_text(folder / DESCRIPTION, json.dumps(description, indent=1))
    return requirements


def read_model(folder: Path) -> Model:
    """Read a model of any format from the folder that `write_model` made."""
    try:
        description = json.loads((folder / DESCRIPTION).read_text(encoding="utf-8"))
        if (found := description["format"]) not in range(1, FORMAT + 1):
            raise UserError(f"The model has format {found}, which needs a newer ossbench.")
        check_requirements(description.get("requirements", {}))
        with (folder / "model.pickle").open("rb") as stream:
            model = unpickle_model(stream, found)
    except UserError:
        raise
    except ImportError as error:
        raise UserError(f"The model needs the package {error.name}. Install it.") from error
    except Exception as error:
        raise UserError(f"The model in {folder} is damaged ({first_line(error)}).") from error
    home = folder.absolute()
    _move_paths(model, lambda path: home / path if (home / path).exists() else path)
    return model
