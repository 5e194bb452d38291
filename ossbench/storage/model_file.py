"""A model on disk: a pickle, the files that its components name, and the format's number."""

import copy
import json
import pickle
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from ossbench.contract.errors import UserError, first_line
from ossbench.contract.nesting import nested_objects
from ossbench.runner.model import Model

FORMAT = 2
DESCRIPTION = "ossbench-model.json"


def _path_attributes(model: Model) -> Iterator[tuple[Any, str]]:
    """Of every component, at any depth."""
    for component in nested_objects((model.members, model.classifier)):
        for name, value in vars(component).items():
            if any(isinstance(one, Path) for one in _listed(value)):
                yield component, name


def _listed(value: Any) -> Iterable[Any]:
    return value if type(value) in (list, tuple) else [value]


def _move_paths(model: Model, move: Callable[[Path], Path]) -> None:
    for component, name in list(_path_attributes(model)):
        value = getattr(component, name)
        moved = [move(one) if isinstance(one, Path) else one for one in _listed(value)]
        vars(component)[name] = moved[0] if isinstance(value, Path) else type(value)(moved)


def write_model(model: Model, folder: Path) -> None:
    model, copies = copy.deepcopy(model), dict[Path, Path]()
    (folder / "files").mkdir(parents=True)

    def copied(path: Path) -> Path:
        if path.exists() and path not in copies:
            copies[path] = Path("files", f"{len(copies)}-{path.name}")
            (shutil.copytree if path.is_dir() else shutil.copyfile)(path, folder / copies[path])
        return copies.get(path, path)

    _move_paths(model, copied)
    (folder / "model.pickle").write_bytes(pickle.dumps(model, protocol=5))
    description = {
        "format": FORMAT,
        "category": model.category,
        "synthetic": model.synthetic,
        "config": model.config,
    }
    (folder / DESCRIPTION).write_text(json.dumps(description, indent=1), encoding="utf-8")


def read_model(folder: Path) -> Model:
    try:
        found = json.loads((folder / DESCRIPTION).read_text(encoding="utf-8"))["format"]
        if found not in (1, FORMAT):
            raise UserError(f"The model has format {found}, which needs a newer ossbench.")
        model: Model = pickle.loads((folder / "model.pickle").read_bytes())
    except UserError:
        raise
    except ImportError as error:
        raise UserError(f"The model needs the package {error.name}. Install it.") from error
    except Exception as error:
        raise UserError(f"The model in {folder} is damaged ({first_line(error)}).") from error
    home = folder.absolute()
    _move_paths(model, lambda path: home / path if (home / path).exists() else path)
    return model
