"""ossbench measure: a run from the scores of another tool."""

import argparse
import math
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ossbench.cli.arguments import command_parser, path, with_runs_flag
from ossbench.contract.errors import UserError
from ossbench.jobs.background_logger import BackgroundLogger, log_run

if TYPE_CHECKING:
    from ossbench.score_files.score_list import ScoreList


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.strip("[]").split(",") if word.strip()]


def _tag(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    return name, value


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = command_parser("measure", runs=True)
    add = parser.add_argument
    add("file", nargs="?", type=path, help="bob's formats, or a table of names, label and score")
    add("--genuine", type=path, metavar="FILE", help="the scores of matched pairs, as pyeer's")
    add("--impostor", type=path, metavar="FILE", help="those of mismatched pairs")
    add("--key", type=path, metavar="FILE", help="a pair list with the ground truth of the scores")
    add("--key-columns", type=_listed, default=[], help="LEFT,RIGHT,SAME[,FOLD] of the key")
    add("--distances", action="store_true", help="lower scores mean more alike")
    add("--threshold", type=float, help="accept a score that reaches it, and report decisions")
    add(
        "--columns",
        type=_listed,
        default=[],
        help="[LEFT,RIGHT,]SAME,SCORE[,FOLD], or with --key LEFT,RIGHT,SCORE: headers or numbers",
    )
    add(
        "--bob",
        action="store_true",
        help="the file has bob's 4 or 5 columns, where that is unclear",
    )
    add("--group-by", metavar="COLUMN", help="give error rates for each value of this column")
    add(
        "--items",
        "--groups",
        type=path,
        metavar="FILE",
        help="a table of names with that column, or with one that a measure reads, such as quality",
    )
    like = parser.add_mutually_exclusive_group().add_argument
    like("--like", metavar="RUN", help="take this run's order and folds, for a paired test")
    like("--alone", action="store_true", help="take no run's; this is the default")
    add("--measures", type=_listed, default=[], metavar="A,B", help="add these to the usual ones")
    add("--headline", metavar="VALUE", help="the value that tables rank by")
    add("--name", help="the run's name; by default the file's")
    add("--no-intervals", action="store_true", help="save the time that they take")
    add(
        "--tag", dest="tags", type=_tag, action="append", default=[], help="also as tags.NAME=VALUE"
    )
    flagged = [re.sub(r"^tags\.", "--tag=", argument) for argument in with_runs_flag(arguments)]
    options = parser.parse_intermixed_args(flagged)
    one_file = options.file and not options.genuine and not options.impostor
    two_files = options.genuine and options.impostor and not options.file
    if not one_file and not two_files:
        raise UserError("Give one FILE, or both --genuine FILE and --impostor FILE.")
    if options.genuine and (options.columns or options.bob or options.group_by or options.like):
        raise UserError("--columns, --bob, --group-by and --like need one FILE with names in it.")
    if options.key and (options.genuine or options.bob):
        raise UserError("--key needs one FILE of two names and a score, and goes without --bob.")
    if options.key_columns and not options.key:
        raise UserError("--key-columns needs --key FILE.")
    if not math.isfinite(options.threshold or 0):
        raise UserError("--threshold is a finite number.")
    return options


def _read(options: argparse.Namespace, numeric: Sequence[str]) -> "ScoreList":
    import pyarrow

    from ossbench.score_files import reading

    file = options.file
    if options.items and not options.group_by and not numeric:
        raise UserError("--items needs --group-by COLUMN, or a measure that reads a column.")
    if numeric and not file:
        raise UserError(f"A measure needs the column '{numeric[0]}', so give one FILE that has it.")
    in_file = (None, ()) if options.items else (options.group_by, numeric)
    if options.key:
        columns = (options.columns, options.key_columns)
        listed = reading.read_keyed_scores(file, options.key, *columns, *in_file)
    elif file:
        listed = reading.read_score_file(file, options.columns, options.bob, *in_file)
    else:
        listed = reading.read_score_files(options.genuine, options.impostor)
    if options.items:
        listed = reading.with_item_table(listed, options.items, options.group_by, numeric)
    pyarrow.default_memory_pool().release_unused()  # Arrow keeps what it has freed.
    return replace(listed, distances=listed.distances or options.distances)


def _measure(options: argparse.Namespace, logger: BackgroundLogger) -> None:
    from ossbench.config.settings import checked_tags
    from ossbench.contract.measure import columns_needed
    from ossbench.jobs.publishing import publish
    from ossbench.measures.measuring import measures_from
    from ossbench.reports.summaries import print_result
    from ossbench.runner.provenance import versions
    from ossbench.score_files.aligning import like_a_run
    from ossbench.score_files.measuring import measure_list
    from ossbench.storage.origin import origin

    start = time.perf_counter()
    tags = checked_tags(dict(options.tags))
    measures = measures_from(options.measures)
    files = [options.file] if options.file else [options.genuine, options.impostor]
    listed = _read(options, columns_needed(measures))
    like = None
    if options.like:
        listed, like = like_a_run(listed, options.runs, options.like)
    reading = time.perf_counter() - start
    options.runs.mkdir(parents=True, exist_ok=True)
    logger.prepare(options.runs)
    result = measure_list(
        listed,
        threshold=options.threshold,
        measures=measures,
        headline=options.headline,
        like=like,
        intervals=not options.no_intervals,
    )
    name = options.name or " and ".join(file.name for file in files)
    config = {"scores": name, "distances": listed.distances, "threshold": options.threshold}
    config |= {"group_by": options.group_by, "like": like and like.id}
    result = replace(
        result,
        name=result.marked(name),
        config=config | {"runs": str(options.runs), "name": name},
        dataset=result.dataset | {"files": [str(file) for file in (*files, options.key) if file]},
        versions=versions(measures),
        origin=origin(time.perf_counter() - start),
        tags=tags,
        timings={"read": round(reading, 3), "total": round(time.perf_counter() - start, 3)},
    )
    del listed  # A long file's memory is needed for writing the run.
    folder, result = publish(result, options.runs, result.dataset["fingerprint"][:12])
    print_result(result, folder)
    log_run(logger, folder)


def main(arguments: Sequence[str]) -> int:
    """Run the command, and return its exit code."""
    options = _options(arguments)
    with BackgroundLogger() as logger:  # First, so that it starts while we import.
        _measure(options, logger)
    return 0
