"""A result on disk. The folder appears whole, so a result.json in it means a finished run."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from ossbench.contract.errors import UserError, first_line
from ossbench.measures.result import Curve, Result
from ossbench.storage.atomic import atomic_path, write_bytes, write_text
from ossbench.storage.score_tables import read_scores, write_scores
from ossbench.storage.spreadsheet import csv_text

FORMAT = 2
_OWN_FILES = ("scores", "other_scores", "curves", "pictures")


def save_result(result: Result, folder: Path, pictures: Mapping[str, bytes] | None = None) -> None:
    tables = {"scores.csv": result.scores}
    tables |= {f"scores_{task}.csv": table for task, table in result.other_scores.items()}
    record = {f.name: getattr(result, f.name) for f in fields(result) if f.name not in _OWN_FILES}
    with atomic_path(folder) as scratch:
        record["tables"] = {name: write_scores(scratch / name, t) for name, t in tables.items()}
        if result.splits["drawn"]:
            listed = {name: result.scores[name] for name in ("left", "right", "same", "fold")}
            write_scores(scratch / "pairs.csv", listed)
        if result.no_face:
            write_text(
                scratch / "no_face.csv", csv_text(("image", "reason"), result.no_face.items())
            )
        for name, content in {**result.pictures, **(pictures or {})}.items():
            write_bytes(scratch / name, content)
        curves = {name: vars(curve) for name, curve in result.curves.items()}
        write_text(scratch / "curves.json", json.dumps(curves))
        write_text(scratch / "result.json", json.dumps({"format": FORMAT, **record}, indent=1))


@contextmanager
def _reading(file: Path) -> Iterator[Path]:
    try:
        yield file
    except UserError:
        raise
    except FileNotFoundError as error:
        raise UserError(
            f"{file.parent} is not a finished run folder: it has no {file.name}."
        ) from error
    except (OSError, ValueError, KeyError, TypeError, AttributeError, IndexError) as error:
        raise UserError(f"{file} is cut off or damaged ({first_line(error)}).") from error


def _json(file: Path) -> Any:
    return json.loads(file.read_text(encoding="utf-8"))


def load_result(folder: str | Path, *, tables: bool = True) -> Result:
    """The result in a run folder of any format so far. Without `tables`, scores may be left out."""
    folder = Path(folder)
    with _reading(folder / "result.json") as file:
        record = _json(file)
        if (found := record.pop("format")) not in (1, FORMAT):
            raise UserError(f"{folder} has format {found}, which needs a newer ossbench.")
        layouts = dict(record.pop("tables")) if found > 1 else {}
        record["intervals"] = {n: tuple(ends) for n, ends in record.get("intervals", {}).items()}
        result = Result(**record, scores={})
    if found == 1:
        from ossbench.storage.upgrades import from_format_1

        with _reading(folder / "scores.csv") as file:
            return from_format_1(result, file)
    for name, layout in layouts.items() if tables else ():
        with _reading(folder / Path(name).name) as file:
            task = file.stem.partition("_")[2]
            table = result.other_scores.setdefault(task, {}) if task else result.scores
            table |= read_scores(file, **layout)
    with _reading(folder / "curves.json") as file:
        result.curves.update({name: Curve(**curve) for name, curve in _json(file).items()})
    return result


def finished_folders(runs: Path, pattern: str = "*") -> list[Path]:
    """Oldest first."""
    files = runs.glob(f"{pattern}/result.json")
    return sorted(file.parent for file in files if not file.parent.name.startswith("."))
