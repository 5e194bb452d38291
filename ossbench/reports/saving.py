"""Saves a result from Python as an ordinary run folder."""

from dataclasses import replace
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.reports.curves import pictures_of
from ossbench.storage import run_folder


def save_result(result: Result, folder: str | Path) -> Path:
    """Write a result as a run folder, which `load_result` and the commands read.

    Parameters
    ----------
    result : Result
        The result. If it has no name, it takes the folder's.
    folder : str or Path
        A new or empty folder. Nothing is ever overwritten.

    Returns
    -------
    Path
        The folder's absolute path.
    """
    folder = Path(folder).expanduser().absolute()
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists. Give the result a new folder.")
    result = replace(result, id=folder.name, name=result.name or result.marked(folder.name))
    run_folder.save_result(result, folder, pictures_of(result))
    return folder
