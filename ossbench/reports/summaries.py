"""What a run and a sweep print when they end."""

from collections.abc import Mapping
from pathlib import Path

from ossbench.measures.result import Result
from ossbench.reports.table import Table, printable
from ossbench.storage.sweep_folder import Sweep


def accuracy_text(result: Result, spread: str = "accuracy_se") -> str:
    text = f"{result.metrics['accuracy']:.4f} ± {result.metrics.get(spread, 0):.4f}"
    return result.marked(text)


def metric_title(name: str) -> str:
    if name == "accuracy_sd":
        return "standard deviation"
    return name.upper().replace("_AT_", " at ").replace("_", " ")


def other_metrics(result: Result) -> dict[str, float]:
    """Beside the accuracy and its error. Folds are reported by error, repeats by deviation too."""
    hidden = ("accuracy", "accuracy_se", "accuracy_sd" if result.task == "pairs" else "")
    return {name: value for name, value in result.metrics.items() if name not in hidden}


def print_result(result: Result, folder: Path) -> None:
    rows = [
        ("accuracy", accuracy_text(result)),
        *((metric_title(name), f"{value:.4f}") for name, value in other_metrics(result).items()),
        ("folds" if result.task == "pairs" else "repeats", str(len(result.folds))),
        ("category", result.category),
        ("seconds", f"{result.timings['total']:.1f}"),
    ]
    print(printable(result.name))
    Table(("measure", "value"), rows).print()
    for note in result.notes:
        print(f"Note: {printable(note)}")
    print(f"Run folder: {folder}")


def print_ranking(sweep: Sweep, results: Mapping[int, Result]) -> None:
    ranked = sorted(results.items(), key=lambda item: -item[1].metrics["accuracy"])
    rows = [
        (rank, sweep.labels[job], accuracy_text(r), r.category, f"{r.timings['total']:.1f}")
        for rank, (job, r) in enumerate(ranked, 1)
    ]
    Table(("rank", "job", "accuracy", "category", "seconds"), rows).print()
    for label, outcome in sweep.skipped_or_failed():
        print(printable(f"{outcome.status}: {label}: {outcome.detail}"))
