"""Tables that compare our results with a paper's."""

from collections.abc import Mapping, Sequence

import numpy as np

from ossbench.measures.result import Result
from ossbench.measures.significance import Difference, correct, paired_t
from ossbench.reports.curves import roc_plot
from ossbench.reports.document import Section
from ossbench.reports.summaries import headline_text
from ossbench.reports.table import Table

MISSING = "not run"


def cell(row: str, column: str) -> str:
    """Return the name of the job in one cell of a table."""
    return f"{row}, {column}"


def interval_text(difference: Difference) -> str:
    """Format a difference and its confidence interval."""
    return f"{difference.mean:+.4f} ({difference.low:+.4f} to {difference.high:+.4f})"


def against_fixed(result: Result, accuracy: float) -> Difference:
    """Return a pair-matching accuracy minus a fixed value, with the interval of `paired_test`."""
    if len(result.folds) == 1:
        return paired_t(np.asarray(correct(result)) - accuracy)
    gains = np.array([fold["accuracy"] - accuracy for fold in result.folds])
    return paired_t(gains, 1 / (len(gains) - 1))


def comparison_with_paper(
    results: Mapping[str, Result],
    paper: Mapping[str, Sequence[float]],
    columns: Sequence[str],
    spread: str = "se",
) -> tuple[Table, str]:
    """Return a table of our accuracy, the paper's and their difference, and a summary sentence."""
    rows: list[tuple[str, ...]] = []
    differences = []
    for row, accuracies in paper.items():
        row_results = [results.get(cell(row, column)) for column in columns]
        gaps = [
            result.metrics["accuracy"] - published if result else None
            for result, published in zip(row_results, accuracies, strict=True)
        ]
        differences += [gap for gap in gaps if gap is not None]
        rows += [
            (
                row,
                "ours",
                *(headline_text(result, spread) if result else MISSING for result in row_results),
            ),
            ("", "paper", *(f"{published:.4f}" for published in accuracies)),
            ("", "difference", *(MISSING if gap is None else f"{gap:+.4f}" for gap in gaps)),
        ]
    summary = (
        f"Over {len(differences)} cells, the mean difference from the paper is "
        f"{np.mean(differences):+.4f}, the mean absolute one is "
        f"{np.mean(np.abs(differences)):.4f} and the lowest is {min(differences):+.4f}."
    )
    return Table(("method", "", *columns), rows), summary


def accuracy_table(results: Mapping[str, Result], paper: Mapping[str, float]) -> Table:
    """Return a table with one line for each method: our accuracy, the paper's and the gap."""
    rows = []
    for name, published in paper.items():
        result = results.get(name)
        gap = f"{result.metrics['accuracy'] - published:+.4f}" if result else MISSING
        rows.append((name, headline_text(result) if result else MISSING, f"{published:.4f}", gap))
    return Table(("method", "ours", "paper", "difference"), rows)


def roc_section(results: Mapping[str, Result], paper: Mapping[str, float]) -> Section:
    """Return a section with the methods' accuracies and ROC curves."""
    runs = list(results.values())
    names = [result.marked(name) for name, result in results.items()]
    figures = {"roc": roc_plot(runs, names), "roc_zoom": roc_plot(runs, names, zoom=True)}
    text = "Other authors' curves are left out."
    return Section("Accuracy and ROC curves", [text], accuracy_table(results, paper), figures)
