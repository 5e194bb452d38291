"""What a run prints when it ends, and how tables write its values."""

from pathlib import Path

from ossbench.measures.result import Result
from ossbench.reports.groups import group_table
from ossbench.reports.table import Table, printable

# How the field writes these words of a value's name.
_WORDS = "AUC BCubed DIR EER F FAR FMR FNMR FPIR mAP mINP MRR NMI pAUC R TAR TPIR VR"
_SPELLINGS = {word.lower(): word for word in _WORDS.split()}
SPLIT_NOUNS = {"folds": "folds", "repeats": "repeats", "single": "splits"}


def headline_text(result: Result, spread: str = "se") -> str:
    """Return the headline value with its standard error or, for "sd", its standard deviation."""
    value = result.metrics[result.headline]
    error = result.metrics.get(f"{result.headline}_{spread}")
    return result.marked(f"{value:.4f}" if error is None else f"{value:.4f} ± {error:.4f}")


def p_text(p: float) -> str:
    """Format a p-value."""
    return f"{p:.4f}" if p >= 1e-4 else f"{p:.0e}"


def value_header(name: str) -> str:
    """Return a value's name as a table shows it, such as "TAR at FAR 0.1"."""
    if name.endswith("_sd"):
        return "standard deviation"
    if name.endswith("_ci95"):
        return "1.96 errors over episodes alone"
    return " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))


def other_values(result: Result) -> dict[str, float]:
    """Return the values beside the headline and its error. Repeats keep their deviation."""
    suffixes = ("", "_se") if result.splits["relation"] == "repeats" else ("", "_se", "_sd")
    hidden = [result.headline + suffix for suffix in suffixes]
    return {name: value for name, value in result.metrics.items() if name not in hidden}


def _interval_text(result: Result, name: str) -> str:
    ends = result.intervals.get(name)
    return f"{ends[0]:.4f} to {ends[1]:.4f}" if ends else ""


def print_result(result: Result, folder: Path) -> None:
    """Print a run's notes, its values and groups, and last its warnings."""
    texts = {result.headline: headline_text(result)}
    texts |= {name: f"{value:.4f}" for name, value in other_values(result).items()}
    rows = [
        *((value_header(name), text, _interval_text(result, name)) for name, text in texts.items()),
        (SPLIT_NOUNS[result.splits["relation"]], str(len(result.folds)), ""),
        ("category", result.category, ""),
        ("seconds", f"{result.timings['total']:.1f}", ""),
    ]
    header = (
        "measure",
        "value (± standard error)" if "±" in texts[result.headline] else "value",
        f"95% interval, over {result.interval_basis}" if result.intervals else "",
    )
    for note in result.notes:
        print(f"Note: {printable(note)}")
    if result.notes:
        print()
    print(printable(result.name))
    Table(header, rows).print()
    if result.groups:
        print()
        group_table(result).print()
    for warning in result.warnings:
        print(f"Warning: {printable(warning)}")
    print(f"Run folder: {folder}")
