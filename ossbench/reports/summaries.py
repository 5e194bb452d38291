"""What a run and a sweep print when they end."""

from collections.abc import Mapping
from pathlib import Path

from ossbench.measures.result import Result
from ossbench.reports.groups import group_table
from ossbench.reports.table import Table, printable
from ossbench.storage.sweep_folder import Sweep

_ACRONYMS = {"auc", "eer", "tar", "far", "dir", "blufr", "vr", "r", "fmr", "fnmr"}
_SPLITS = {"folds": "folds", "repeats": "repeats", "single": "splits"}


def headline_text(result: Result, spread: str = "se") -> str:
    """With its standard error or, for "sd", its standard deviation."""
    value, error = (
        result.metrics[result.headline],
        result.metrics.get(f"{result.headline}_{spread}"),
    )
    return result.marked(f"{value:.4f}" if error is None else f"{value:.4f} ± {error:.4f}")


def p_text(p: float) -> str:
    return f"{p:.4f}" if p >= 1e-4 else f"{p:.0e}"


def metric_title(name: str) -> str:
    if name.endswith("_sd"):
        return "standard deviation"
    if name.endswith("_ci95"):
        return "95% interval, ±"
    words = ("mAP" if w == "map" else w.upper() if w in _ACRONYMS else w for w in name.split("_"))
    return " ".join(words)


def other_metrics(result: Result) -> dict[str, float]:
    """Beside the headline and its error. Folds are reported by error, repeats by deviation too."""
    suffixes = ("", "_se") if result.splits["relation"] == "repeats" else ("", "_se", "_sd")
    hidden = [result.headline + suffix for suffix in suffixes]
    return {name: value for name, value in result.metrics.items() if name not in hidden}


def interval_text(result: Result, name: str) -> str:
    ends = result.intervals.get(name)
    return f"{ends[0]:.4f} to {ends[1]:.4f}" if ends else ""


def print_result(result: Result, folder: Path) -> None:
    values = {result.headline: headline_text(result)}
    values |= {name: f"{value:.4f}" for name, value in other_metrics(result).items()}
    rows = [
        *((metric_title(name), text, interval_text(result, name)) for name, text in values.items()),
        (_SPLITS[result.splits["relation"]], str(len(result.folds)), ""),
        ("category", result.category, ""),
        ("seconds", f"{result.timings['total']:.1f}", ""),
    ]
    value = "value (± standard error)" if "±" in values[result.headline] else "value"
    interval = f"95% interval, over {result.interval_basis}" if result.intervals else ""
    print(printable(result.name))
    Table(("measure", value, interval), rows).print()
    if result.groups:
        print()
        group_table(result).print()
    for note in result.notes:
        print(f"Note: {printable(note)}")
    print(f"Run folder: {folder}")


def print_ranking(sweep: Sweep, results: Mapping[int, Result]) -> None:
    for headline in dict.fromkeys(result.headline for result in results.values()):
        own = [job for job, result in results.items() if result.headline == headline]
        ranked = [(job, results[job]) for job in sorted(own, key=lambda job: -results[job].merit)]
        rows = [
            (rank, sweep.labels[job], headline_text(r), r.category, f"{r.timings['total']:.1f}")
            for rank, (job, r) in enumerate(ranked, 1)
        ]
        Table(("rank", "job", metric_title(headline), "category", "seconds"), rows).print()
    for label, outcome in sweep.skipped_or_failed():
        print(printable(f"{outcome.status}: {label}: {outcome.detail}"))
