"""Opens the MLflow store, and creates it safely however many processes try at once."""

import os
from contextlib import nullcontext
from pathlib import Path

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore
from sqlalchemy import URL, make_url


def _sqlite_uri(file: Path) -> str:
    return URL.create("sqlite", database=str(file.absolute())).render_as_string()


def tracking_uri(runs: Path) -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or _sqlite_uri(runs / "mlflow.db")


def _create(file: Path, artifacts: str) -> None:
    """The tables are made under another name, so that a kill leaves no half-made store."""
    scratch = file.with_name(f".{file.name}.partial")
    for leftover in (scratch, scratch.with_name(f"{scratch.name}-journal")):
        leftover.unlink(missing_ok=True)
    SqlAlchemyStore(_sqlite_uri(scratch), artifacts).engine.dispose()
    scratch.replace(file)


def open_store(runs: Path) -> tuple[MlflowClient, str]:
    """A client, and the id of ossbench's experiment."""
    uri, artifacts, file = tracking_uri(runs), None, None
    if uri.startswith("sqlite:"):
        file = Path(make_url(uri).database or "").absolute()
        file.parent.mkdir(parents=True, exist_ok=True)
        artifacts = (file.parent / "artifacts").as_uri()
    with FileLock(f"{file}.lock") if file else nullcontext():
        if file and artifacts and not (file.exists() and file.stat().st_size):
            _create(file, artifacts)
        client = MlflowClient(uri)
        return client, _experiment(client, artifacts)


def _experiment(client: MlflowClient, artifacts: str | None) -> str:
    name = os.environ.get("MLFLOW_EXPERIMENT_NAME") or "ossbench"
    # The tag opens MLflow's page on the table of runs, not on its views for language models.
    tags = {"mlflow.experimentKind": "custom_model_development"}
    if (found := client.get_experiment_by_name(name)) is None:
        try:
            return str(client.create_experiment(name, artifacts, tags))
        except MlflowException:  # Another job on the same server may have been quicker.
            if (found := client.get_experiment_by_name(name)) is None:
                raise
    return str(found.experiment_id)
