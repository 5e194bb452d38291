"""Serve MLflow's web page on the loopback address, to the user who started it."""

import os
import secrets
import socket
import sys
from pathlib import Path
from typing import NoReturn

from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.tracking.address import tracking_uri
from ossbench.tracking.store import open_store
from ossbench.tracking.ui_gate import TOKEN_VARIABLE

_HOST = "127.0.0.1"


def serve(runs: Path, port: int) -> NoReturn:
    """Replace this process with an MLflow server for the store in `runs`."""
    uri = tracking_uri(runs)
    if uri.startswith(("http:", "https:")):
        raise UserError(
            "MLFLOW_TRACKING_URI names a server, which has the page. Open that address."
        )
    experiment = open_store(runs, to_log=False).experiment
    _check_free(port)
    token = secrets.token_urlsafe(32)
    page = f"#/experiments/{experiment}/runs?workflowType=machine_learning"
    print_message(f"Open http://{_HOST}:{port}/?token={token}{page} (Ctrl-C stops it).")
    # Every user can read a command line, so secrets go through the environment.
    environment = os.environ | {
        TOKEN_VARIABLE: token,
        "MLFLOW_BACKEND_STORE_URI": uri,
        # These serve MLflow's features for language models, which start other programs.
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_SERVER_ENABLE_MCP": "false",
        "MLFLOW_ENABLE_AI_GATEWAY": "false",
    }
    options = ["--app-name", "ossbench", "--host", _HOST, "--port", str(port), "--workers", "1"]
    options += ["--artifacts-destination", str(runs.absolute() / "artifacts")]
    # An access log would hold the token. The start-up hooks serve only the assistant and jobs.
    options += ["--uvicorn-opts", "--no-access-log --lifespan off"]
    command = [sys.executable, "-m", "mlflow", "server", *options]
    os.execve(sys.executable, command, environment)


def _check_free(port: int) -> None:
    """Refuse a port that is taken, since the printed address would lead to another program."""
    try:
        socket.create_server((_HOST, port)).close()
    except (OSError, OverflowError) as error:
        raise UserError(f"Port {port} is taken or not allowed. Give another --port.") from error
