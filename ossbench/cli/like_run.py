"""Finds the run whose pairs a score file has, so that the two can get a paired test."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.datasets.score_list import ScoreList
from ossbench.measures.outside import CATEGORY
from ossbench.measures.pairing import aligned, listed_in
from ossbench.measures.result import Result
from ossbench.storage.run_folder import finished_folders, load_result

_MOST_TRIED = 20  # Lists of pairs.


def named_run(name: str, runs: Path) -> Result:
    """Load a run by the name of its folder below `runs`, or by its path."""
    return load_result(runs / name if (runs / name).is_dir() else Path(name).expanduser())


def _candidates(runs: Path, rows: int) -> Iterator[Path]:
    """Yield the newest of ossbench's own runs on each list of that length."""
    seen = set[str]()
    for folder in reversed(finished_folders(runs)):
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads((folder / "result.json").read_bytes())
            fits = record["task"] == "pairs" and record["tables"]["scores.csv"]["rows"] == rows
            if fits and record["category"] != CATEGORY and record["splits"]["items"] not in seen:
                seen.add(record["splits"]["items"])
                yield folder
        if len(seen) == _MOST_TRIED:
            return


def _like(listed: ScoreList, run: Result) -> tuple[ScoreList, Result]:
    if run.task != "pairs":
        raise UserError("it tested no list of pairs")
    text = f"The pairs are those of the run {run.id}, and take its order and its folds."
    return aligned(replace(listed, notes=(*listed.notes, text)), listed_in(run.scores)), run


def like_a_run(listed: ScoreList, runs: Path, name: str | None) -> tuple[ScoreList, Result | None]:
    """Return the list in the order of the named run, or of one with its pairs, and that run."""
    if name is not None:
        run = named_run(name, runs)
        try:
            return _like(listed, run)
        except UserError as error:
            raise UserError(f"--like: the pairs are not those of {run.id}: {error}.") from error
    if len(listed.names) < 2:  # Pairs without names cannot be recognized.
        return listed, None
    for folder in _candidates(runs, len(listed.scores)):
        with suppress(UserError):
            return _like(listed, load_result(folder))
    return listed, None
