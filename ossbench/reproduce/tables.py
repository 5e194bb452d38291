"""Our figures beside a paper's."""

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
    return f"{row}, {column}"


def interval_text(d: Difference) -> str:
    return f"{d.mean:+.4f} ({d.low:+.4f} to {d.high:+.4f})"


def against_fixed(result: Result, accuracy: float) -> Difference:
    """A pair-matching result's accuracy less a fixed one, with the interval of `paired_test`."""
    if len(result.folds) == 1:
        return paired_t(np.asarray(correct(result)) - accuracy)
    gains = np.array([fold["accuracy"] - accuracy for fold in result.folds])
    return paired_t(gains, 1 / (len(gains) - 1))


def beside_paper(
    results: Mapping[str, Result],
    paper: Mapping[str, Sequence[float]],
    columns: Sequence[str],
    spread: str = "se",
) -> tuple[Table, str]:
    """Three lines for each of the paper's rows, and a sentence on the differences."""
    rows: list[tuple[str, ...]] = []
    differences = []
    for row, figures in paper.items():
        found = [results.get(cell(row, column)) for column in columns]
        gaps = [
            result.metrics["accuracy"] - figure if result else None
            for result, figure in zip(found, figures, strict=True)
        ]
        differences += [gap for gap in gaps if gap is not None]
        rows += [
            (row, "ours", *(headline_text(r, spread) if r else MISSING for r in found)),
            ("", "paper", *(f"{figure:.4f}" for figure in figures)),
            ("", "difference", *(MISSING if gap is None else f"{gap:+.4f}" for gap in gaps)),
        ]
    summary = (
        f"Over {len(differences)} cells, the mean difference from the paper is "
        f"{np.mean(differences):+.4f} and the lowest is {min(differences):+.4f}."
    )
    return Table(("method", "", *columns), rows), summary


def one_column(results: Mapping[str, Result], paper: Mapping[str, float]) -> Table:
    rows = []
    for name, figure in paper.items():
        result = results.get(name)
        gap = f"{result.metrics['accuracy'] - figure:+.4f}" if result else MISSING
        rows.append((name, headline_text(result) if result else MISSING, f"{figure:.4f}", gap))
    return Table(("method", "ours", "paper", "difference"), rows)


def roc_section(results: Mapping[str, Result], paper: Mapping[str, float]) -> Section:
    runs = list(results.values())
    names = [result.marked(name) for name, result in results.items()]
    figures = {"roc": roc_plot(runs, names), "roc_zoom": roc_plot(runs, names, zoom=True)}
    text = "Other authors' curves are left out."
    return Section("Accuracy and ROC curves", [text], one_column(results, paper), figures)
