"""Where the MLflow store is. Finding out does not import MLflow."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url

VARIABLE = "MLFLOW_TRACKING_URI"


def sqlite_uri(file: Path) -> str:
    return URL.create("sqlite", database=str(file.absolute())).render_as_string()


def tracking_uri(runs: Path) -> str:
    return os.environ.get(VARIABLE) or sqlite_uri(runs / "mlflow.db")


def sqlite_file(uri: str) -> Path | None:
    return Path(make_url(uri).database or "").absolute() if uri.startswith("sqlite:") else None


def artifacts_folder(runs: Path) -> Path | None:
    """None if a server keeps them."""
    file = sqlite_file(tracking_uri(runs))
    return file.with_name("artifacts") if file else None
