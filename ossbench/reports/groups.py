"""A result's error rates by group, as a table and a plot."""

import textwrap
from typing import TYPE_CHECKING

from ossbench.measures.result import Result
from ossbench.reports.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_RATES = {
    "fmr": ("false-match rate", "false_matches", "mismatched"),
    "fnmr": ("false-non-match rate", "false_non_matches", "matched"),
}


def group_table(result: Result) -> Table:
    rows = []
    for name, group in result.groups.items():
        row = [name]
        for rate, (_, errors, trials) in _RATES.items():
            low, high = group[f"{rate}_interval"]
            counts = f"{group[errors]:,} of {group[trials]:,}"
            row += [f"{group[rate]:.3g}", counts, f"{low:.3g} to {high:.3g}"]
        rows.append(row)
    titles = (title for own, *_ in _RATES.values() for title in (own, "pairs", "95% interval"))
    return Table(("group", *titles), rows)


def group_plot(result: Result) -> "Figure":
    from matplotlib.figure import Figure

    groups, places = result.groups.values(), range(len(result.groups))
    figure = Figure(figsize=(8, 1.4 + 0.35 * len(groups)), dpi=100, layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    for axes, (rate, (title, *_)) in zip((left, right), _RATES.items(), strict=True):
        axes.hlines(places, *zip(*(group[f"{rate}_interval"] for group in groups), strict=True))
        axes.plot([group[rate] for group in groups], places, "o", clip_on=False)
        axes.set(xlabel=title, xlim=(0, None), ylim=(len(groups) - 0.5, -0.5))
        axes.locator_params(axis="x", nbins=4)
        axes.grid(alpha=0.3)
    names = [textwrap.fill(name, 30, max_lines=1, placeholder="…") for name in result.groups]
    left.set_yticks(places, names, parse_math=False)
    figure.suptitle(result.marked("Error rates at one threshold, with 95% intervals"))
    return figure
