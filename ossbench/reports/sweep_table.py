"""The ranking of a sweep's jobs. Only jobs with the same test items rank against each other."""

import re
from collections import defaultdict
from collections.abc import Mapping

from ossbench.config.settings import TEST_GROUPS
from ossbench.measures.result import Result
from ossbench.reports.leaderboard import Leaderboard
from ossbench.reports.method_runs import joined_by_seed
from ossbench.reports.remarks import attributed
from ossbench.reports.suite import Suite
from ossbench.reports.summaries import headline_text, value_header
from ossbench.reports.table import ABSENT, Table, printable
from ossbench.storage.sweep_folder import Sweep

_OTHER_DATA = "Jobs on different test data or splits are not ranked against each other."


def _table(sweep: Sweep, results: Mapping[int, Result], headline: str) -> Table:
    by_items = defaultdict(list)
    for job, result in results.items():
        if result.headline == headline:
            by_items[result.splits["items"]].append(job)
    several = len(by_items) > 1
    records = []
    for number, jobs in enumerate(by_items.values(), 1):
        for rank, job in enumerate(sorted(jobs, key=lambda job: -results[job].merit), 1):
            result = results[job]
            records.append(
                {
                    "test data": number if several else ABSENT,
                    "rank": ABSENT if several and len(jobs) == 1 else rank,
                    "job": sweep.labels[job],
                    value_header(headline): headline_text(result),
                    "category": result.category,
                    "seconds": f"{result.timings['total']:.1f}",
                    "warnings": len(result.warnings) or ABSENT,
                }
            )
    return Table.of_columns({key: [record[key] for record in records] for key in records[0]})


def varies_its_test(sweep: Sweep) -> bool:
    """Return whether a sweep's jobs differ in their benchmark, dataset or protocol."""
    keys = re.findall(r"(?:^| )\+*(\w+)[\w.]*=", " ".join(sweep.labels))
    return not set(TEST_GROUPS).isdisjoint(keys)


def ranking(sweep: Sweep, results: Mapping[int, Result]) -> tuple[list[Table], list[str]]:
    """Return the tables of the `results` by job, and what a reader must know to read them.

    Over several benchmarks it is one table of methods by benchmarks. Otherwise there is one for
    each headline, with the best job first.
    """
    of_jobs = attributed({sweep.labels[job]: result.warnings for job, result in results.items()})
    warnings = [f"Warning: {text}" for text in of_jobs]
    if results and varies_its_test(sweep):
        missing = [label for job, label in enumerate(sweep.labels) if job not in results]
        board = Leaderboard(joined_by_seed(list(results.values())), missing=missing)
        if suite := Suite.of(board):
            return [suite.table()], [*suite.remarks(), *warnings]
    if len({result.splits["items"] for result in results.values()}) > 1:
        warnings.insert(0, f"Warning: {_OTHER_DATA}")
    headlines = dict.fromkeys(result.headline for result in results.values())
    return [_table(sweep, results, headline) for headline in headlines], warnings


def print_ranking(sweep: Sweep, results: Mapping[int, Result]) -> None:
    """Print a sweep's ranking, its warnings, and the jobs that have no result."""
    tables, remarks = ranking(sweep, results)
    for table in tables:
        table.print()
    for remark in remarks:
        print(printable(remark))
    for label, outcome in sweep.skipped_or_failed():
        print(printable(f"{outcome.status}: {label}: {outcome.detail}"))
