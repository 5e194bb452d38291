"""Models in MLflow's format. Only their data is read, and never the code that MLmodel names."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from ossbench.contract.errors import UserError
from ossbench.models.files import DESCRIPTION, FORMAT, read_model, write_model
from ossbench.models.model import Model
from ossbench.storage.atomic import atomic_path, scratch_path
from ossbench.tracking.address import variable_set
from ossbench.tracking.failures import cause

_DATA = Path("data", "ossbench")


def check_free(folder: Path) -> None:
    """Refuse to write where something already exists."""
    if folder.exists():
        raise UserError(f"{folder} exists. Choose another place, or remove it first.")


def save_model(model: Model, folder: str | Path) -> None:
    """Save a model, so that `load_model` and `mlflow.pyfunc.load_model` both open it.

    Parameters
    ----------
    model : Model
    folder : path
        It must not exist yet.
    """
    import mlflow.pyfunc

    check_free(Path(folder))
    with (
        scratch_path(Path(folder).parent) as temporary,
        atomic_path(Path(folder)) as scratch,
        # MLflow would add the working folder's pyproject.toml and uv.lock, which may hold tokens.
        variable_set("MLFLOW_UV_AUTO_DETECT", "false"),
    ):
        data = Path(temporary, _DATA.name)
        needed = write_model(model, data)
        pins = {name: f"{name}=={package['version']}" for name, package in needed.items()}
        local = [name for name, package in needed.items() if package["from_source"]]
        mlflow.pyfunc.save_model(
            str(scratch),
            loader_module=__name__,
            data_path=str(data),
            pip_requirements=[pin for name, pin in pins.items() if name not in local],
            metadata={
                "ossbench_format": FORMAT,
                "ossbench_version": version("ossbench"),
                "requirements": list(pins.values()),
            },
        )
        # As comments, since under these names pip might fetch a stranger's package.
        with (scratch / "requirements.txt").open("a", encoding="utf-8") as file:
            file.writelines(f"\n# Install from its source: {pins[name]}" for name in local)
            file.write("\n")


def load_model(source: str | Path, runs: str | Path = "runs") -> Model:
    """Load a saved model. It may hold only installed components and their data.

    Parameters
    ----------
    source : path or str
        A model's folder, or an MLflow address such as "runs:/ID/model" or "models:/NAME/1".
    runs : path, default="runs"
        The folder whose MLflow store resolves such an address.

    Returns
    -------
    Model
    """
    folder = Path(source).expanduser()
    if str(source).startswith(("runs:/", "models:/")):
        from ossbench.tracking.store import fetch

        try:
            folder = fetch(str(source), Path(runs).expanduser())
        except Exception as error:
            raise UserError(f"MLflow could not fetch {source} ({cause(error)}).") from error
    if not (folder / _DATA / DESCRIPTION).is_file():
        raise UserError(f"{source} is not a model folder. Make one with ossbench train.")
    return read_model(folder / _DATA)


class _Pyfunc:
    def __init__(self, model: Model) -> None:
        self.model = model

    def predict(self, model_input: Any, params: object = None) -> Any:
        """Turn a table with the columns `left` and `right` into one with `score` and `same`."""
        import pandas as pd

        left = list(model_input["left"])
        right = list(model_input["right"])
        # One bad image must not cost a table its other answers.
        verdicts = self.model.verdicts(left, right, no_face="refuse" if len(left) == 1 else "skip")
        return pd.DataFrame(verdicts)


def _load_pyfunc(data_path: str) -> _Pyfunc:
    """Load the model for MLflow, which calls this function by its name."""
    return _Pyfunc(read_model(Path(data_path)))
