"""The table for a paper. It needs no LaTeX package."""

from collections.abc import Iterable
from math import ceil

from ossbench.measures.values import is_spread
from ossbench.reports.latex import latex_text
from ossbench.reports.leaderboard import LEVEL, Block, Leaderboard
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.suite import MISSING, Suite
from ossbench.reports.summaries import value_header

_FAMILIAR_VALUES = ("auc", "eer", "rank_1")
_WIDEST_NAME = 32  # Characters. A longer one is wrapped.
_WIDEST_SUITE = 5  # Columns beside the names.

PREVIEW = r"""\documentclass{article}
\pagestyle{empty}
\begin{document}
\noindent\input{compare.tex}
\end{document}
"""


def _companions(board: Leaderboard) -> list[str]:
    """Return two values to show beside the ranking one: familiar ones, or else the first."""
    names = [name for name in board.other_values if not is_spread(name)]
    chosen = sorted(names, key=lambda name: name not in _FAMILIAR_VALUES)[:2]
    return [name for name in names if name in chosen]


def _cell(board: Leaderboard, block: Block, method: MethodRuns, name: str) -> str:
    if (value := method.value(name)) is None:
        return "--"
    text = f"{value:.4f}"
    best = max(block, key=lambda other: other.merit(name))
    if len(block) > 1 and text == f"{best.value(name):.4f}":
        text = rf"\textbf{{{text}}}"
    if name == method.ranked_by:
        if (error := method.error(name)) is not None:
            text += rf" $\pm$ {error:.4f}"
        if (test := board.test_of.get(method)) and test.significant:
            text += r"$^\dagger$"
    return text


def _name(board: Leaderboard, method: MethodRuns) -> str:
    remarks = []
    if method in board.baselines:
        remarks.append("baseline")
    if len(method.runs) > 1:
        remarks.append(f"{len(method.runs)} seeds")
    if method.first.synthetic:
        remarks.append("synthetic")
    return f"{method.name} ({', '.join(remarks)})" if remarks else method.name


def _numbered_warnings(board: Leaderboard) -> dict[str, int]:
    texts = dict.fromkeys(text for method in board.methods for text in method.warnings)
    return {text: number for number, text in enumerate(texts, 1)}


def _superscript(numbers: Iterable[int]) -> str:
    listed = ",".join(map(str, sorted(numbers)))
    return f"$^{{{listed}}}$" if listed else ""


def _footnotes(board: Leaderboard) -> list[str]:
    notes = []
    if any(method.error(method.ranked_by) is not None for method in board.methods):
        notes.append(r"$\pm$ is a standard error.")
    references = {
        "the baseline" if test.reference in board.baselines else "the best" for test in board.tests
    }
    if references:
        other = " or ".join(sorted(references, reverse=True))
        notes.append(rf"$\dagger$ differs from {other} (paired, Holm's $p < {LEVEL}$).")
    if len(board.blocks) > 1:
        notes.append("Blocks differ in their test data.")
    if len({method.first.category for method in board.methods}) > 1:
        notes.append("The methods' reporting categories differ.")
    return notes


def paper_table(board: Leaderboard) -> str:
    """Return the ranking as a LaTeX `tabular`."""
    others = board.asked_values or _companions(board)
    columns = list(dict.fromkeys([*board.ranking_values, *others]))
    names = {method: _name(board, method) for method in board.methods}
    wrapped = max(map(len, names.values())) > _WIDEST_NAME
    name_format = r"p{0.42\linewidth}" if wrapped else "l"
    name_start = r"\raggedright " if wrapped else ""
    warnings = _numbered_warnings(board)

    headers = [latex_text(value_header(column)) for column in columns]
    lines = [rf"\begin{{tabular}}{{{name_format}{'l' * len(columns)}}}", r"\hline"]
    lines += [" & ".join(["method", *headers]) + r" \\", r"\hline"]
    for block in board.blocks:
        for method in block:
            cells = [_cell(board, block, method, column) for column in columns]
            marks = _superscript(warnings[text] for text in method.warnings)
            name = name_start + latex_text(names[method]) + marks
            lines.append(" & ".join([name, *cells]) + r" \\")
        lines.append(r"\hline")
    span = rf"\multicolumn{{{len(columns) + 1}}}{{l}}"
    lines += [rf"{span}{{\footnotesize {note}}} \\" for note in _footnotes(board)]
    paragraph = rf"\multicolumn{{{len(columns) + 1}}}{{p{{0.8\linewidth}}}}"
    for text, number in warnings.items():
        footnote = _superscript([number]) + latex_text(board.redactor.text(text))
        lines.append(rf"{paragraph}{{\footnotesize\raggedright {footnote}}} \\")
    return "\n".join([*lines, r"\end{tabular}", ""])


def _suite_cell(suite: Suite, method: MethodRuns | None) -> str:
    if method is None or (value := method.value(method.ranked_by)) is None:
        return MISSING
    text = rf"\textbf{{{value:.4f}}}" if suite.is_best(method) else f"{value:.4f}"
    return text + r"$^\dagger$" if suite.differs(method) else text


def suite_table(suite: Suite) -> str:
    """Return methods by benchmarks as a LaTeX `tabular`. Further benchmarks go below the first."""
    board = suite.board
    warnings = _numbered_warnings(board)
    columns = []
    for benchmark, column in suite.columns.items():
        cells = []
        for method in map(column.get, suite.methods):
            marks = _superscript(warnings[text] for text in method.warnings) if method else ""
            cells.append(f"{_suite_cell(suite, method)} {marks}".strip())
        # A name may break after each underscore, since a column is narrow.
        headers = (
            latex_text(text).replace(r"\_", r"\_\allowbreak{}") for text in suite.header(benchmark)
        )
        columns.append([*headers, *cells])
    if suite.ranks:
        ranks = (suite.rank_text(name).replace(" to ", "--") for name in suite.methods)
        columns.append([suite.rank_header, r"(95\%)", *ranks])

    width = ceil(len(columns) / ceil(len(columns) / _WIDEST_SUITE))
    names = ["method", "", *map(latex_text, suite.methods)]
    formats = r"p{0.21\linewidth}" + rf"p{{{0.575 / max(width, 3):.3f}\linewidth}}" * width
    lines = [rf"\begin{{tabular}}{{{formats}}}", r"\hline"]
    for start in range(0, len(columns), width):
        for number, row in enumerate(zip(names, *columns[start : start + width], strict=True)):
            lines.append(" & ".join(rf"\footnotesize\raggedright {cell}" for cell in row))
            lines[-1] += r" \tabularnewline"
            lines += [r"\hline"] if number in (1, len(names) - 1) else []
    notes = [latex_text(text.replace("†", "a dagger")) for text in suite.remarks("Bold")]
    notes += [
        _superscript([n]) + latex_text(board.redactor.text(text)) for text, n in warnings.items()
    ]
    paragraph = rf"\multicolumn{{{width + 1}}}{{p{{0.9\linewidth}}}}"
    lines += [rf"{paragraph}{{\footnotesize\raggedright {text}}} \\" for text in notes]
    return "\n".join([*lines, r"\end{tabular}", ""])
