"""The table for a paper. It needs no LaTeX package."""

from collections.abc import Sequence

from ossbench.reports.entries import Entry
from ossbench.reports.latex import latex_text
from ossbench.reports.standings import LEVEL, Standings
from ossbench.reports.summaries import metric_title

_USUAL_COMPANIONS = ("auc", "eer", "blufr_dir", "map_at_r", "rank_1")
_WIDEST_NAME = 32  # Characters. A longer one is wrapped.

PREVIEW = r"""\documentclass{article}
\pagestyle{empty}
\begin{document}
\noindent\input{compare.tex}
\end{document}
"""


def _cell(of: Standings, group: Sequence[Entry], entry: Entry, figure: str) -> str:
    if (value := entry.value(figure)) is None:
        return "--"
    text, best = f"{value:.4f}", max(group, key=lambda other: other.merit(figure))
    if len(group) > 1 and text == f"{best.value(figure):.4f}":
        text = rf"\textbf{{{text}}}"
    if figure == entry.figure:
        if (error := entry.error(figure)) is not None:
            text += rf" $\pm$ {error:.4f}"
        if (test := of.test_of.get(entry)) and test.significant:
            text += r"$^\dagger$"
    return text


def _name(of: Standings, entry: Entry) -> str:
    remarks = ["baseline"] * (entry in of.baselines)
    remarks += [f"{len(entry.runs)} seeds"] * (len(entry.runs) > 1)
    remarks += ["synthetic"] * entry.first.synthetic
    return entry.name + (f" ({', '.join(remarks)})" if remarks else "")


def _footnotes(of: Standings) -> list[str]:
    notes = []
    if any(entry.error(entry.figure) is not None for entry in of.entries):
        notes.append(r"$\pm$ is a standard error.")
    if of.tests:
        references = {test.reference in of.baselines for test in of.tests}
        other = " or ".join("the baseline" if own else "the best" for own in sorted(references))
        notes.append(rf"$\dagger$ differs from {other} (paired, Holm's $p < {LEVEL}$).")
    if len(of.groups) > 1:
        notes.append("Blocks differ in their test data.")
    if len({entry.first.category for entry in of.entries}) > 1:
        notes.append("The methods' reporting categories differ.")
    return notes


def paper_table(of: Standings) -> str:
    usual = [name for name in _USUAL_COMPANIONS if name in of.other_figures][:2]
    figures = list(dict.fromkeys([*of.figures, *(of.measures or usual)]))
    names = {entry: _name(of, entry) for entry in of.entries}
    wrapped = max(map(len, names.values())) > _WIDEST_NAME
    first, start = (r"p{0.42\linewidth}", r"\raggedright ") if wrapped else ("l", "")
    titles = (latex_text(metric_title(name)) for name in figures)
    lines = [rf"\begin{{tabular}}{{{first}{'l' * len(figures)}}}", r"\hline"]
    lines += [" & ".join(["method", *titles]) + r" \\", r"\hline"]
    for group in of.groups:
        for entry in group:
            cells = (_cell(of, group, entry, figure) for figure in figures)
            lines.append(" & ".join([start + latex_text(names[entry]), *cells]) + r" \\")
        lines.append(r"\hline")
    span = rf"\multicolumn{{{len(figures) + 1}}}{{l}}"
    lines += [rf"{span}{{\footnotesize {note}}} \\" for note in _footnotes(of)]
    return "\n".join([*lines, r"\end{tabular}", ""])
