"""Serve MLflow's web page, on the loopback address only."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.tracking.address import tracking_uri
from ossbench.tracking.store import open_store


def serve(runs: Path, port: int) -> NoReturn:
    """Replace this process with an MLflow server for the store in `runs`."""
    uri = tracking_uri(runs)
    if uri.startswith(("http:", "https:")):
        raise UserError(
            "MLFLOW_TRACKING_URI names a server, which has the page. Open that address."
        )
    _, experiment = open_store(runs, to_log=False)
    page = f"#/experiments/{experiment}/runs?workflowType=machine_learning"
    print_message(f"Open http://127.0.0.1:{port}/{page} (Ctrl-C stops it).")
    # The job runner serves MLflow's language-model features and starts many processes.
    os.environ.setdefault("MLFLOW_SERVER_ENABLE_JOB_EXECUTION", "false")
    options = ["--backend-store-uri", uri, "--host", "127.0.0.1", "--port", str(port)]
    options += ["--workers", "1", "--artifacts-destination", str(runs.absolute() / "artifacts")]
    os.execv(sys.executable, [sys.executable, "-m", "mlflow", "server", *options])
