"""A result becomes a run folder, whether a job made it or another tool's scores did."""

import uuid
from dataclasses import replace
from pathlib import Path

from ossbench.contract.notes import collected_notes
from ossbench.contract.progress import print_message
from ossbench.contract.registry import installed
from ossbench.measures.result import Result
from ossbench.reports.curves import pictures_of
from ossbench.storage.run_folder import save_result
from ossbench.storage.sweep_folder import timestamp


def publish(result: Result, runs: Path, key: str) -> tuple[Path, Result]:
    """Write a new run folder, and pass the result to the plugins' `ossbench_result` hooks."""
    folder = runs / f"{timestamp()}-{key}-{uuid.uuid4().hex[:4]}"
    notes = list(result.notes)
    with collected_notes(notes):
        pictures = pictures_of(result)
    result = replace(result, id=folder.name, notes=notes)
    save_result(result, folder, pictures)
    for problem in installed().announce(result, folder):
        print_message(f"Warning: {problem}")
    return folder, result
