"""What the splits of a tuned run chose, and how far they agreed."""

from collections import Counter

import numpy as np

from ossbench.measures.result import Result
from ossbench.reports.summaries import metric_title
from ossbench.reports.table import Table

_MOST_LOSERS = 10


def _inner_mean(figures: list[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return float(np.mean(known)) if known else None


def choices_table(result: Result) -> Table:
    """The jobs that were chosen, then the best of the others."""
    tuning, sign = result.tuning, 1 if result.tuning["lower_is_better"] else -1
    jobs = [(job["label"], job["wins"], _inner_mean(job["inner"])) for job in tuning["jobs"]]
    jobs.sort(key=lambda job: (-job[1], np.inf if job[2] is None else sign * job[2]))
    rows = [
        (label, f"{wins} of {tuning['choices']}", "–" if mean is None else f"{mean:.4f}")
        for label, wins, mean in jobs[: sum(job[1] > 0 for job in jobs) + _MOST_LOSERS]
    ]
    return Table(("job", "chosen", f"mean inner {metric_title(tuning['figure'])}"), rows)


def stability_text(result: Result) -> str:
    jobs, total = result.tuning["jobs"], result.tuning["choices"]
    if total == 1:
        return f"There is one training part, so one choice among {len(jobs)} jobs."
    most = max(job["wins"] for job in jobs)
    text = f"Of {len(jobs)} jobs, the most often chosen won {most} of {total} choices."
    if len(keys := list(jobs[0]["settings"])) < 2:
        return text
    wins = {key: Counter[str]() for key in keys}
    for job in jobs:
        for key in keys:
            wins[key][repr(job["settings"][key])] += job["wins"]
    each = ", ".join(f"{key} {max(own.values())}" for key, own in wins.items())
    return f"{text} The most that one value won: {each}."
