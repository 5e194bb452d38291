"""A result on disk. The folder appears whole, so a result.json in it means a finished run."""

import csv
import json
from dataclasses import fields
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.contract.errors import UserError
from ossbench.measures.result import FORMAT, PAIR_COLUMNS, PROBE_COLUMNS, Result
from ossbench.storage.atomic import atomic_path, write_text
from ossbench.storage.spreadsheet import csv_text, unguard


def _write_columns(file: Path, result: Result, names: list[str]) -> None:
    rows = zip(*(result.scores[name].tolist() for name in names), strict=True)
    write_text(file, csv_text(names, rows))


def save_result(result: Result, folder: Path) -> None:
    from ossbench.reports.curves import plots

    with atomic_path(folder) as scratch:
        _write_columns(scratch / "scores.csv", result, list(result.scores))
        if result.splits["drawn"]:
            _write_columns(scratch / "pairs.csv", result, ["left", "right", "same", "fold"])
        for name, figure in plots([result], [result.name], det=False).items():
            figure.savefig(scratch / f"{name}.png")
        record = {f.name: getattr(result, f.name) for f in fields(result) if f.name != "scores"}
        write_text(scratch / "result.json", json.dumps({"format": FORMAT, **record}, indent=1))


def load_result(folder: str | Path) -> Result:
    """The result in a run folder."""
    folder = Path(folder)
    try:
        record = json.loads((folder / "result.json").read_text(encoding="utf-8"))
        if (found := record.pop("format")) != FORMAT:
            raise UserError(f"{folder} has format {found}, which needs a newer ossbench.")
        columns = PAIR_COLUMNS if record["task"] == "pairs" else PROBE_COLUMNS
        with (folder / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        scores: dict[str, Array] = {
            name: np.array(
                [kind(unguard(row[name])) for row in rows], object if kind is str else kind
            )
            for name, kind in columns.items()
        }
        return Result(**record, scores=scores)
    except UserError:
        raise
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(f"{folder} is not a finished run folder: {error!r}") from error


def finished_folders(runs: Path, pattern: str = "*") -> list[Path]:
    """Oldest first."""
    files = runs.glob(f"{pattern}/result.json")
    return sorted(file.parent for file in files if not file.parent.name.startswith("."))
