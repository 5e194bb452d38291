"""Serve MLflow's web page on the loopback address, to the user who started it."""

import json
import os
import secrets
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from mlflow.exceptions import MlflowException

from ossbench.contract.errors import UserError
from ossbench.storage.run_folder import finished_folders
from ossbench.tracking.address import sqlite_file, tracking_uri
from ossbench.tracking.store import open_store
from ossbench.tracking.ui_gate import ADDRESS_VARIABLE, TOKEN_VARIABLE

_HOST = "127.0.0.1"
_NAME_COLUMN = "attributes.`Run Name`"
_RUNS = "workflowType=machine_learning"  # And not the views for language models.


def serve(runs: Path, port: int) -> NoReturn:
    """Replace this process with an MLflow server for the store in `runs`."""
    uri = tracking_uri(runs)
    if uri.startswith(("http:", "https:")):
        raise UserError(
            "MLFLOW_TRACKING_URI names a server, which has the page. Open that address."
        )
    _check_free(port)
    page = _first_page(runs, uri)
    token = secrets.token_urlsafe(32)
    # Every user can read a command line, so secrets go through the environment.
    environment = os.environ | {
        TOKEN_VARIABLE: token,
        ADDRESS_VARIABLE: f"http://{_HOST}:{port}/?token={token}{page}",
        "PYTHONWARNINGS": "ignore",  # Those of MLflow's own imports.
        "MLFLOW_BACKEND_STORE_URI": uri,
        # These serve MLflow's features for language models, which start other programs.
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_SERVER_ENABLE_MCP": "false",
        "MLFLOW_ENABLE_AI_GATEWAY": "false",
    }
    options = ["--app-name", "ossbench", "--host", _HOST, "--port", str(port), "--workers", "1"]
    options += ["--artifacts-destination", str(runs.absolute() / "artifacts")]
    # An access log would hold the token. The start-up hooks serve only the assistant and jobs.
    options += ["--uvicorn-opts", "--no-access-log --lifespan off --log-level warning"]
    command = [sys.executable, "-m", "mlflow", "server", *options]
    os.execve(sys.executable, command, environment)


def _first_page(runs: Path, uri: str) -> str:
    """Return the address of the list of runs, in a view that has a column for each headline."""
    file = sqlite_file(uri)
    store = open_store(runs, to_log=False) if file is None or file.exists() else None
    logged = store.client.search_runs([store.experiment], max_results=200) if store else []
    if not store or not logged:
        fix = "Run a benchmark first, or give another --runs DIR."
        if finished_folders(runs):
            fix = "Its run folders are not logged yet: run `ossbench log`."
        raise UserError(f"MLflow has no runs in {runs}. {fix}")
    headlines = dict.fromkeys(run.data.tags.get("headline") for run in logged)
    values = [f"metrics.`{name}`" for name in headlines if name]
    others = [f"attributes.`{name}`" for name in ("Dataset", "User", "Source", "Version")]
    # This is what the page's own button "Share" stores and links to.
    view = json.dumps(
        {
            "selectedColumns": [*values, *others],
            "columnOrder": [_NAME_COLUMN, *values],
            "columnWidths": {_NAME_COLUMN: 380, **dict.fromkeys(values, 130), others[0]: 200},
        }
    )
    with suppress(MlflowException):  # The store may be read-only.
        store.client.set_experiment_tag(store.experiment, "mlflow.sharedViewState.ossbench", view)
        return f"#/experiments/{store.experiment}/runs?{_RUNS}&viewStateShareKey=ossbench"
    return f"#/experiments/{store.experiment}/runs?{_RUNS}"


def _check_free(port: int) -> None:
    """Refuse a port that is taken, since the printed address would lead to another program."""
    try:
        socket.create_server((_HOST, port)).close()
    except (OSError, OverflowError) as error:
        raise UserError(f"Port {port} is taken or not allowed. Give another --port.") from error
