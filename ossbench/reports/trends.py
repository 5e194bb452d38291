"""Plots of the ranking value against a number that the runs vary."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure

from ossbench.reports.leaderboard import Block, Leaderboard
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.summaries import value_header
from ossbench.reports.table import ABSENT

_MOST_PLOTS = 12
_MOST_LINES = 10
_LOG_RATIO = 20  # Values that span this factor get a logarithmic axis.
Lines = dict[str, dict[float, MethodRuns]]  # By the other settings, and then by the number.


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


def _lines(methods: Block, key: str, typed: list[str]) -> Lines:
    lines: Lines = defaultdict(dict)
    for method in methods:
        x = _number(method.settings[key])
        if x is not None and method.value(method.ranked_by) is not None:
            others = [k for k in typed if k != key and method.settings[k] != ABSENT]
            label = " ".join(f"{other}={method.settings[other]}" for other in others)
            lines[label].setdefault(x, method)
    return {label: points for label, points in lines.items() if len(points) > 1}


def _plot(key: str, lines: Lines) -> Figure:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for label, points in list(lines.items())[:_MOST_LINES]:
        x, methods = zip(*sorted(points.items(), key=lambda point: point[0]), strict=True)
        y = np.array([method.value(method.ranked_by) for method in methods], float)
        ends = np.array([method.interval(method.ranked_by) or [np.nan] * 2 for method in methods])
        margins = np.maximum([y - ends[:, 0], ends[:, 1] - y], 0)
        axes.errorbar(x, y, margins, marker="o", capsize=3, label=label.replace("$", r"\$"))
    numbers = [x for points in lines.values() for x in points]
    if 0 < min(numbers) * _LOG_RATIO <= max(numbers):
        axes.set_xscale("log")
    first = methods[0]
    axes.set(xlabel=key, ylabel=first.first.marked(value_header(first.ranked_by)))
    axes.set_title("With 95% intervals")
    axes.grid(alpha=0.3)
    if any(lines):
        axes.legend(fontsize="small")
    return figure


def _trends(board: Leaderboard) -> Iterator[tuple[str, str, Lines]]:
    typed = {key for method in board.methods for key in method.first.config.get("typed", ())}
    keys = [key for key in board.methods[0].settings if key in typed]
    for key in keys:
        # A number of the data or the protocol changes the test, and so crosses the blocks.
        for value in board.ranking_values:
            methods = [method for method in board.methods if method.ranked_by == value]
            varied = [k for k in keys if len({method.settings[k] for method in methods}) > 1]
            if lines := _lines(methods, key, varied):
                yield key, value, lines


def trend_plots(board: Leaderboard) -> dict[str, Figure]:
    """Return a plot for each typed setting that has several numbers, with a line for the rest."""
    trends = list(_trends(board))[:_MOST_PLOTS]
    return {
        re.sub(r"\W", "_", f"{value}_by_{key}"): _plot(key, lines) for key, value, lines in trends
    }
