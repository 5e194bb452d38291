"""A model on disk: a pickle, the files that its components name, and the format's number."""

import copy
import json
import pickle
import shutil
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ossbench.contract.errors import UserError, first_line
from ossbench.runner.model import Model
from ossbench.storage.cache.keys import named_file

FORMAT = 1
DESCRIPTION = "ossbench-model.json"


def _file_parameters(model: Model) -> Iterator[tuple[Any, str]]:
    for system in chain(*model.members):
        for _, component in system.stages.stages():
            for name, value in getattr(component, "__dict__", {}).items():
                if isinstance(value, Path):
                    yield component, name


def write_model(model: Model, folder: Path) -> None:
    model, copies = copy.deepcopy(model), dict[Path, Path]()
    (folder / "files").mkdir(parents=True)
    for component, name in _file_parameters(model):
        if file := named_file(getattr(component, name)):
            if file not in copies:
                copies[file] = Path("files", f"{len(copies)}-{file.name}")
                shutil.copyfile(file, folder / copies[file])
            setattr(component, name, copies[file])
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
        if found != FORMAT:
            raise UserError(f"The model has format {found}, which needs a newer ossbench.")
        model: Model = pickle.loads((folder / "model.pickle").read_bytes())
    except UserError:
        raise
    except ImportError as error:
        raise UserError(f"The model needs the package {error.name}. Install it.") from error
    except Exception as error:
        raise UserError(f"The model in {folder} is damaged ({first_line(error)}).") from error
    for component, name in _file_parameters(model):
        if (copied := folder.absolute() / getattr(component, name)).is_file():
            setattr(component, name, copied)
    return model
