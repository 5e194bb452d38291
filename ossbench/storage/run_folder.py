"""A result on disk, and the copy of it that may leave this machine.

The folder appears whole, so a result.json in it means a finished run.
"""

import csv
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ossbench.contract.errors import UserError, first_line
from ossbench.measures.result import Curve, Result
from ossbench.readers.formula_guard import csv_text
from ossbench.storage.atomic import atomic_path, write_bytes, write_text
from ossbench.storage.redaction import Redactor, is_absolute, masked_path
from ossbench.storage.score_tables import read_scores, write_scores
from ossbench.storage.upgrades import from_format_1, warnings_among, with_sizes

FORMAT = 4
CONTACT_SHEET = "faces.png"  # The one file of a run folder that holds photographs.
LOG = "plugins.log"
# These fields of a result are stored in separate files, not in result.json.
_SEPARATE_FIELDS = ("scores", "other_scores", "curves", "pictures", "log")
_ABSOLUTE_CELL = r'[,\n]"?(?:/|[A-Za-z]:[\\/])'
_BYTES_AT_ONCE = 2**20


def save_result(result: Result, folder: Path, pictures: Mapping[str, bytes] | None = None) -> None:
    """Write a result's folder atomically, with further `pictures` by file name."""
    tables = {"scores.csv": result.scores}
    tables |= {f"scores_{task}.csv": table for task, table in result.other_scores.items()}
    record = {
        field.name: getattr(result, field.name)
        for field in fields(result)
        if field.name not in _SEPARATE_FIELDS
    }
    with atomic_path(folder) as scratch:
        record["tables"] = {
            name: write_scores(scratch / name, table) for name, table in tables.items()
        }
        if result.splits["drawn"]:
            listed = {name: result.scores[name] for name in ("left", "right", "same", "fold")}
            write_scores(scratch / "pairs.csv", listed)
        if result.no_face:
            write_text(
                scratch / "no_face.csv", csv_text(("image", "reason"), result.no_face.items())
            )
        if result.log:
            write_text(scratch / LOG, "".join(f"{line}\n" for line in result.log))
        for name, content in {**result.pictures, **(pictures or {})}.items():
            write_bytes(scratch / name, content)
        curves = {name: vars(curve) for name, curve in result.curves.items()}
        write_text(scratch / "curves.json", json.dumps(curves))
        write_text(scratch / "result.json", json.dumps({"format": FORMAT, **record}, indent=1))


@contextmanager
def _reading(file: Path) -> Iterator[Path]:
    """Turn an error in reading `file` into a UserError that names it."""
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
    """Read the result in a run folder, whichever release wrote it.

    Parameters
    ----------
    folder : str or path
        The run folder, which holds result.json.
    tables : bool, default=True
        If False, the tables of scores may be left empty, which is faster.

    Returns
    -------
    Result
        The stored result. A missing or damaged file raises a UserError.
    """
    folder = Path(folder)
    with _reading(folder / "result.json") as file:
        record = _json(file)
        version = record.pop("format")
        if version not in range(1, FORMAT + 1):
            raise UserError(f"{folder} has format {version}, which needs a newer ossbench.")
        layouts = dict(record.pop("tables")) if version > 1 else {}
        record["intervals"] = {
            name: tuple(ends) for name, ends in record.get("intervals", {}).items()
        }
        if version < 3:
            record["warnings"] = warnings_among(record["notes"])
        result = Result(**record, scores={})
    if version == 1:
        with _reading(folder / "scores.csv") as file:
            return with_sizes(from_format_1(result, file))
    if not tables and version > 3:  # Older formats find the size of their test in the tables.
        layouts = {}
    for name, layout in layouts.items():
        with _reading(folder / Path(name).name) as file:
            task = file.stem.partition("_")[2]
            table = result.other_scores.setdefault(task, {}) if task else result.scores
            table |= read_scores(file, **layout)
    with _reading(folder / "curves.json") as file:
        result.curves.update({name: Curve(**curve) for name, curve in _json(file).items()})
    return result if version > 3 else with_sizes(result)


def finished_folders(runs: Path, pattern: str = "*") -> list[Path]:
    """Return the finished run folders that match `pattern`, oldest first."""

    def age(file: Path) -> tuple[list[str], float, Path]:
        # A folder's name starts with the date and the second, which quick runs can share.
        return file.parent.name.split("-")[:2], file.stat().st_mtime, file

    files = [file for file in runs.glob(f"{pattern}/result.json") if file.parent.name[0] != "."]
    return [file.parent for file in sorted(files, key=age)]


@contextmanager
def shared_copy(folder: Path) -> Iterator[Path]:
    """Yield a temporary copy of a run folder, without absolute paths and passwords.

    It has the photographs only if the run was made with `log_images=true`.
    """
    record = json.loads((folder / "result.json").read_bytes())
    config = record.get("config", {})
    # A plugin may log anything, so its log stays here.
    left_out = [".*", LOG] if config.get("log_images") else [".*", LOG, CONTACT_SHEET]
    with TemporaryDirectory(prefix="ossbench-") as temporary:
        copy = Path(temporary)
        _copy_files(folder, copy, left_out)
        redactor = Redactor(
            config, record.get("method"), record["dataset"], list(record.get("no_face", ()))
        )
        (copy / "result.json").write_text(json.dumps(redactor.data(record), indent=1), "utf-8")
        for table in folder.glob("[!.]*.csv"):
            if _names_absolute_paths(table):
                _write_masked_table(table, copy / table.name)
        yield copy


def _names_absolute_paths(table: Path) -> bool:
    """Arrow's regular expressions search a long table several times faster than Python's."""
    with table.open("rb") as file:
        while lines := file.read(_BYTES_AT_ONCE) + file.readline():
            if pc.match_substring_regex(pa.scalar(b"\n" + lines), _ABSOLUTE_CELL).as_py():
                return True
    return False


def _copy_files(source: Path, target: Path, left_out: list[str]) -> None:
    """Copy a folder's contents. Unlike `copytree`, do not make the private target readable."""
    target.mkdir(exist_ok=True)
    for entry in source.iterdir():
        if not any(map(entry.match, left_out)):
            if entry.is_dir():
                _copy_files(entry, target / entry.name, left_out)
            else:
                shutil.copyfile(entry, target / entry.name)


def _write_masked_table(source: Path, target: Path) -> None:
    """Copy a CSV file in which items are named by absolute paths, and mask those."""
    mask = cache(masked_path)
    with (
        source.open(encoding="utf-8", errors="replace", newline="") as original,
        target.open("w", encoding="utf-8", newline="") as masked,
    ):
        csv.writer(masked).writerows(
            [mask(cell) if is_absolute(cell) else cell for cell in row]
            for row in csv.reader(original)
        )
