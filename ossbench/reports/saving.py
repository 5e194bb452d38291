"""A result from Python as an ordinary run folder."""

from dataclasses import replace
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.reports.curves import pictures_of
from ossbench.storage import run_folder


def save_result(result: Result, folder: str | Path) -> Path:
    """Writes a new folder that `load_result` and the commands read. It never overwrites one."""
    folder = Path(folder).expanduser().absolute()
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists. Give the result a new folder.")
    result = replace(result, id=folder.name, name=result.name or result.marked(folder.name))
    run_folder.save_result(result, folder, pictures_of(result))
    return folder
