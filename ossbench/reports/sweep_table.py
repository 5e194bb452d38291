"""The ranking of a sweep's jobs. Only jobs with the same test items rank against each other."""

from collections import defaultdict
from collections.abc import Mapping

from ossbench.measures.result import Result
from ossbench.reports.remarks import attributed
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


def ranking_tables(sweep: Sweep, results: Mapping[int, Result]) -> list[Table]:
    """Return a table for each headline, of the `results` by job: best first on each test data."""
    headlines = dict.fromkeys(result.headline for result in results.values())
    return [_table(sweep, results, headline) for headline in headlines]


def ranking_warnings(sweep: Sweep, results: Mapping[int, Result]) -> list[str]:
    """Return what a reader must know to read the ranking, with each job's own warnings."""
    several = len({result.splits["items"] for result in results.values()}) > 1
    of_jobs = attributed({sweep.labels[job]: result.warnings for job, result in results.items()})
    return [_OTHER_DATA, *of_jobs] if several else of_jobs


def print_ranking(sweep: Sweep, results: Mapping[int, Result]) -> None:
    """Print a sweep's ranking, its warnings, and the jobs that have no result."""
    for table in ranking_tables(sweep, results):
        table.print()
    for warning in ranking_warnings(sweep, results):
        print(f"Warning: {printable(warning)}")
    for label, outcome in sweep.skipped_or_failed():
        print(printable(f"{outcome.status}: {label}: {outcome.detail}"))
