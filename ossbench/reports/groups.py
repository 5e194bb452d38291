"""A result's error rates by group, as a table and a plot."""

import textwrap
from typing import TYPE_CHECKING

from ossbench.measures.result import Result
from ossbench.reports.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# For each rate: its header, and the keys of its errors and of its trials.
_RATES = {
    "fmr": ("false-match rate", "false_matches", "mismatched"),
    "fnmr": ("false-non-match rate", "false_non_matches", "matched"),
}


def group_table(result: Result) -> Table:
    """Return each group's rates, with their counts and intervals."""
    header = ["group"]
    for rate_header, _, _ in _RATES.values():
        header += [rate_header, "pairs", "95% interval"]
    rows = []
    for name, group in result.groups.items():
        row = [name]
        for rate, (_, errors, trials) in _RATES.items():
            low, high = group[f"{rate}_interval"]
            counts = f"{group[errors]:,} of {group[trials]:,}"
            row += [f"{group[rate]:.3g}", counts, f"{low:.3g} to {high:.3g}"]
        rows.append(row)
    return Table(header, rows)


def group_plot(result: Result) -> "Figure":
    """Plot each group's rates, with their intervals."""
    from matplotlib.figure import Figure

    groups = result.groups.values()
    places = range(len(groups))
    figure = Figure(figsize=(8, 1.4 + 0.35 * len(groups)), dpi=100, layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    for axes, (rate, (header, _, _)) in zip((left, right), _RATES.items(), strict=True):
        lows, highs = zip(*(group[f"{rate}_interval"] for group in groups), strict=True)
        axes.hlines(places, lows, highs)
        axes.plot([group[rate] for group in groups], places, "o", clip_on=False)
        axes.set(xlabel=header, xlim=(0, None), ylim=(len(groups) - 0.5, -0.5))
        axes.locator_params(axis="x", nbins=4)
        axes.grid(alpha=0.3)
    names = [textwrap.fill(name, 30, max_lines=1, placeholder="…") for name in result.groups]
    left.set_yticks(places, names, parse_math=False)
    figure.suptitle(result.marked("Error rates at one threshold, with 95% intervals"))
    return figure
