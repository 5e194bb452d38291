"""The curves that measures gave, for any number of results."""

import io
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ossbench.contract.arrays import Floats
from ossbench.measures.result import Curve, Result
from ossbench.reports.groups import group_plot
from ossbench.reports.table import printable

_DET_TICKS = np.array([1e-6, 1e-4, 0.001, 0.01, 0.05, 0.2, 0.5, 0.8])
_LINES = ("-", "--", ":", "-.")


def _style(place: int) -> dict[str, Any]:
    return {"color": f"C{place % 10}", "linestyle": _LINES[place // 10 % len(_LINES)]}


def draw_curves(
    curves: Sequence[Curve], names: Sequence[str], places: Sequence[int] = ()
) -> tuple[Figure, Axes]:
    """With the title, labels and scale of the first.

    The curves' `places` among all results keep a result's colour the same from plot to plot.
    """
    # The height is fixed beforehand: a layout engine would draw everything twice.
    names = [textwrap.fill(printable(name), 80, max_lines=2, placeholder="…") for name in names]
    below, first = 0.75 + sum(0.2 + 0.13 * name.count("\n") for name in names), curves[0]
    figure = Figure(figsize=(6, 4.4 + below), dpi=100)
    height = figure.get_figheight()
    axes = figure.add_axes((0.12, below / height, 0.84, 4 / height))
    lines = [
        axes.plot(curve.x, curve.y, linewidth=1.5, **_style(place))[0]
        for place, curve in zip(places or range(len(curves)), curves, strict=True)
    ]
    axes.set_title(first.title, parse_math=False)
    axes.set_xlabel(first.x_label, parse_math=False)
    axes.set_ylabel(first.y_label, parse_math=False)
    axes.grid(alpha=0.3)
    if first.scale == "log":
        axes.set_xscale("log", nonpositive="mask")
    elif first.scale == "ranks":
        axes.locator_params(axis="x", integer=True)
    elif first.scale == "probability":
        axes.axline((0, 0), (1, 1), color="grey", linewidth=0.8, zorder=1)
    legend = figure.legend(lines, [" "] * len(lines), loc="lower left", frameon=False, fontsize=8)
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set(text=name, parse_math=False)
    return figure, axes


def roc_plot(
    results: Sequence[Result], names: Sequence[str], zoom: bool = False, places: Sequence[int] = ()
) -> Figure:
    figure, axes = draw_curves([result.curves["roc"] for result in results], names, places)
    axes.set(xlim=(0, 0.1 if zoom else 1), ylim=(0, 1.005))
    return figure


def _det_plot(results: Sequence[Result], names: Sequence[str], places: Sequence[int]) -> Figure:
    from scipy.special import ndtri

    def deviates(rates: Floats) -> Floats:
        return np.asarray(ndtri(rates.clip(1e-9, 1 - 1e-9)))

    labels = {"title": "DET", "x_label": "false-accept rate", "y_label": "false-reject rate"}
    curves = [
        Curve(
            x=deviates(np.array(roc.x)), y=deviates(1 - np.array(roc.y)), scale="linear", **labels
        )
        for roc in (result.curves["roc"] for result in results)
    ]
    figure, axes = draw_curves(curves, names, places)
    rocs = [result.curves["roc"] for result in results]
    for axis, rates, limits in (
        (axes.xaxis, [roc.x for roc in rocs], axes.set_xlim),
        (axes.yaxis, [1 - np.array(roc.y) for roc in rocs], axes.set_ylim),
    ):
        ticks = _ticks_down_to(np.concatenate(rates))
        axis.set_ticks(ndtri(ticks), [f"{t:g}" if t >= 0.001 else f"{t:.0e}" for t in ticks])
        limits(*ndtri(ticks[[0, -1]]))
    return figure


def _ticks_down_to(rates: Floats) -> Floats:
    """To about the lowest rate that the pairs resolve."""
    lowest = rates[rates > 1e-12].min(initial=0.01)
    return np.compress(lowest / 5 < _DET_TICKS, _DET_TICKS)


def _log_roc_plot(results: Sequence[Result], names: Sequence[str], places: Sequence[int]) -> Figure:
    rocs = [replace(r.curves["roc"], title="ROC at low rates", scale="log") for r in results]
    return draw_curves(rocs, names, places)[0]


def plots(results: Sequence[Result], names: Sequence[str], det: bool = True) -> dict[str, Figure]:
    """One plot for each name of a curve, with the results that have it.

    With `det`, a ROC is drawn on a logarithmic axis and as a DET curve too.
    """
    figures = {}
    for kind in dict.fromkeys(kind for result in results for kind in result.curves):
        own = [i for i, result in enumerate(results) if kind in result.curves]
        shown, legend = [results[i] for i in own], [names[i] for i in own]
        if kind in figures:
            continue
        if kind != "roc":
            figures[kind] = draw_curves([result.curves[kind] for result in shown], legend, own)[0]
            continue
        figures["roc"] = roc_plot(shown, legend, places=own)
        if det:
            figures["roc_log"] = _log_roc_plot(shown, legend, own)
            figures["det"] = _det_plot(shown, legend, own)
    return figures


def pictures_of(result: Result) -> dict[str, bytes]:
    """The PNG files of a run folder."""
    files = {}
    groups = {"groups": group_plot(result)} if result.groups else {}
    for name, figure in (plots([result], [result.name], det=False) | groups).items():
        figure.savefig(content := io.BytesIO(), format="png")
        files[f"{name}.png"] = content.getvalue()
    return files
