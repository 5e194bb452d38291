"""The copy of a run folder that may leave this machine."""

import csv
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ossbench.storage.redaction import Redactor, is_absolute, masked_path
from ossbench.storage.run_folder import CONTACT_SHEET, LOG

_ABSOLUTE_CELL = re.compile(rb'[,\n]"?(?:/|[A-Za-z]:[\\/])')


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
            if _ABSOLUTE_CELL.search(table.read_bytes()):
                _write_masked_table(table, copy / table.name)
        yield copy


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
