"""Finds results through the MLflow store."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow.entities import Run

from ossbench.contract.errors import UserError, first_line
from ossbench.measures.result import Result
from ossbench.storage.run_folder import load_result
from ossbench.tracking.tracker import PARENT, RESULT, SWEEP, Tracker


def _results(tracker: Tracker, runs: list[Run]) -> list[Result]:
    results = []
    for run in reversed(runs):  # MLflow lists the newest first.
        if run.info.status != "FINISHED" or RESULT not in run.data.tags:
            continue
        local = tracker.runs / Path(run.data.tags[RESULT]).name
        if (local / "result.json").exists():
            results.append(load_result(local))
        else:
            with TemporaryDirectory() as copy:
                tracker.client.download_artifacts(run.info.run_id, "", copy)
                results.append(load_result(copy))
    return results


def by_filter(runs: Path, query: str) -> list[Result]:
    try:
        tracker = Tracker(runs)
        return _results(tracker, tracker.search(query))
    except UserError:
        raise
    except Exception as error:
        raise UserError(
            f"MLflow could not search for that ({first_line(error)}). A filter looks like "
            "\"params.similarity = 'oss' and metrics.accuracy > 0.8\"."
        ) from error


def by_id(runs: Path, name: str) -> list[Result]:
    """The result of an MLflow run, or those of a sweep's children."""
    try:
        tracker = Tracker(runs)
        if re.fullmatch("[0-9a-f]{32}", name):
            found = [tracker.client.get_run(name)]
        else:
            found = tracker.tagged({RESULT: name}) or tracker.tagged({SWEEP: name})
        if found and SWEEP in found[0].data.tags:
            found = tracker.tagged({PARENT: found[0].info.run_id})
        return _results(tracker, found)
    except UserError:
        raise
    except Exception as error:
        raise UserError(f"MLflow could not find {name} ({first_line(error)}).") from error
