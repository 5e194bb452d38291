"""ROC, DET, CMC and open-set curves of any number of results."""

import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ossbench.contract.arrays import Floats
from ossbench.measures import rates as metrics
from ossbench.measures.result import Result

_DET_TICKS = np.array([0.001, 0.01, 0.05, 0.2, 0.5, 0.8])
_LINES = ("-", "--", ":", "-.")

Curve = tuple[Floats, Floats]


def draw_curves(
    title: str, axes_labels: tuple[str, str], curves: Sequence[Curve], names: Sequence[str]
) -> tuple[Figure, Axes]:
    # The height is fixed beforehand: a layout engine would draw everything twice.
    names = [textwrap.shorten(name, 80, placeholder="…") for name in names]
    below = 0.75 + 0.2 * len(names)
    figure = Figure(figsize=(6, 4.4 + below), dpi=100)
    height = figure.get_figheight()
    axes = figure.add_axes((0.12, below / height, 0.84, 4 / height))
    lines = [
        axes.plot(*curve, _LINES[i // 10 % len(_LINES)], linewidth=1.5)[0]
        for i, curve in enumerate(curves)
    ]
    axes.set(title=title, xlabel=axes_labels[0], ylabel=axes_labels[1])
    axes.grid(alpha=0.3)
    legend = figure.legend(lines, [" "] * len(lines), loc="lower left", frameon=False, fontsize=8)
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set(text=name, parse_math=False)
    return figure, axes


def roc_curve(result: Result) -> Curve:
    scores = result.scores
    return metrics.averaged_roc(scores["score"], scores["same"] == 1, scores["fold"])


def roc_plot(results: Sequence[Result], names: Sequence[str], zoom: bool = False) -> Figure:
    labels = ("false-accept rate", "true-accept rate")
    figure, axes = draw_curves("ROC, mean of folds", labels, list(map(roc_curve, results)), names)
    axes.set(xlim=(0, 0.1 if zoom else 1), ylim=(0, 1.005))
    return figure


def _det_plot(results: Sequence[Result], names: Sequence[str]) -> Figure:
    from scipy.special import ndtri

    curves = [
        (ndtri(false.clip(1e-6, 1 - 1e-6)), ndtri((1 - true).clip(1e-6, 1 - 1e-6)))
        for false, true in map(roc_curve, results)
    ]
    figure, axes = draw_curves("DET", ("false-accept rate", "false-reject rate"), curves, names)
    ticks, labels = ndtri(_DET_TICKS), [f"{tick:g}" for tick in _DET_TICKS]
    axes.set(xticks=ticks, xticklabels=labels, yticks=ticks, yticklabels=labels)
    axes.set(xlim=ticks[[0, -1]], ylim=ticks[[0, -1]])
    return figure


def _cmc_plot(results: Sequence[Result], names: Sequence[str]) -> Figure:
    curves = [(np.arange(1.0, len(r.cmc) + 1), np.array(r.cmc)) for r in results]
    figure, axes = draw_curves("CMC", ("rank", "identification rate"), curves, names)
    axes.locator_params(axis="x", integer=True)
    return figure


def _open_set_curve(result: Result) -> Curve:
    scores, rates = result.scores, np.linspace(0, 1, 501)
    repeats = [scores["fold"] == k for k in np.unique(scores["fold"])]
    curves = [metrics.open_set_curve(scores["score"][r], scores["rank"][r]) for r in repeats]
    return rates, np.mean([metrics.rate_at(*curve, rates) for curve in curves], axis=0)


def _open_set_plot(results: Sequence[Result], names: Sequence[str]) -> Figure:
    labels = ("false-alarm rate", "detection and identification rate")
    return draw_curves("Open set", labels, list(map(_open_set_curve, results)), names)[0]


def plots(results: Sequence[Result], names: Sequence[str], det: bool = True) -> dict[str, Figure]:
    """The plots that suit these results, by file name."""
    kinds = {
        "roc": (roc_plot, [r.task == "pairs" for r in results]),
        "det": (_det_plot, [det and r.task == "pairs" for r in results]),
        "cmc": (_cmc_plot, [bool(r.cmc) for r in results]),
        "open_set": (_open_set_plot, [bool(r.cmc) and 0 in r.scores["rank"] for r in results]),
    }
    figures = {}
    for kind, (plot, suits) in kinds.items():
        if chosen := np.flatnonzero(suits).tolist():
            figures[kind] = plot([results[i] for i in chosen], [names[i] for i in chosen])
    return figures
