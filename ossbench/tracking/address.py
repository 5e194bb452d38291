"""Locate the MLflow store without importing MLflow."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url

VARIABLE = "MLFLOW_TRACKING_URI"


def sqlite_uri(file: Path) -> str:
    """Return the URI of a SQLite file, with special characters escaped."""
    return URL.create("sqlite", database=str(file.absolute())).render_as_string()


def tracking_uri(runs: Path) -> str:
    """Return MLFLOW_TRACKING_URI if it is set, or else the URI of the store in `runs`."""
    return os.environ.get(VARIABLE) or sqlite_uri(runs / "mlflow.db")


def sqlite_file(uri: str) -> Path | None:
    """Return the file behind a SQLite URI, or None for any other URI."""
    return Path(make_url(uri).database or "").absolute() if uri.startswith("sqlite:") else None


def artifacts_folder(runs: Path) -> Path | None:
    """Return the folder of the store's artifacts, or None if a server keeps them."""
    file = sqlite_file(tracking_uri(runs))
    return file.with_name("artifacts") if file else None
