"""The one way from scores to a result's figures, curves and tables."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure
from ossbench.contract.notes import note
from ossbench.contract.registry import installed
from ossbench.measures.groups import with_groups
from ossbench.measures.identity import items_fingerprint
from ossbench.measures.intervals import Intervals, Measured
from ossbench.measures.result import Curve, Result
from ossbench.measures.scores import ABRIDGED, Columns, Scores, SearchScores
from ossbench.measures.significance import item_error

Figures = dict[str, float]


def measures_from(named: Iterable[str | Measure]) -> list[Measure]:
    """Instances, each once."""
    found: list[Measure] = []
    for one in named:
        measure = installed().get("measure", one).load()() if isinstance(one, str) else one
        if not hasattr(measure, "accepts") or not hasattr(measure, "figures"):
            raise UserError(f"{one!r} is no measure: it needs `accepts` and `figures`.")
        if not any(type(m) is type(measure) and vars(m) == vars(measure) for m in found):
            found.append(measure)
    return found


def _name(measure: Measure, name: object) -> str:
    """Names become MLflow's metrics and files."""
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII):
        raise UserError(
            f"The measure {type(measure).__name__} gave the name {name!r}. Use letters, digits, "
            "'_', '.' and '-'."
        )
    return name


def checked_figures(measure: Measure, figures: Mapping[str, Any]) -> Figures:
    for name, value in figures.items():
        if np.ndim(value) or np.asarray(value).dtype.kind not in "biuf" or not np.isfinite(value):
            raise UserError(f"The measure {type(measure).__name__} gave {name} = {value!r}.")
    return {_name(measure, name): float(value) for name, value in figures.items()}


def checked_curves(measure: Measure, splits: Sequence[Scores]) -> dict[str, Curve]:
    curves = {}
    for name, curve in (measure.curves(splits) if hasattr(measure, "curves") else {}).items():
        x, y = np.asarray(curve.x, float), np.asarray(curve.y, float)
        if x.ndim != 1 or x.shape != y.shape or not np.isfinite([x, y]).all():
            raise UserError(f"The curve {name} of {type(measure).__name__} needs finite x and y.")
        curves[_name(measure, name)] = replace(curve, x=x.tolist(), y=y.tolist())
    return curves


def _tables(splits: Sequence[Scores], folds: Sequence[int]) -> dict[str, Columns]:
    pieces = defaultdict(list)
    for scores, fold in zip(splits, folds, strict=True):
        table = scores.table()
        pieces[scores.task].append({"fold": np.full(len(table["score"]), fold), **table})
        if scores.abridged:
            note(ABRIDGED)
    return {  # Each piece is freed once it is joined.
        task: {column: np.concatenate([t.pop(column) for t in own]) for column in list(own[0])}
        for task, own in pieces.items()
    }


class _Figures:
    """Each fold's figures, and their means unless the measure pools the splits in its own way."""

    def __init__(self, folds: Sequence[int]) -> None:
        self.measured: list[Measured] = []
        self.by_fold: dict[int, Figures] = {fold: {} for fold in folds}
        self.overall: Figures = {}
        self.owner: dict[str, Measure] = {}

    def add(self, measure: Measure, splits: Sequence[Scores], folds: Sequence[int]) -> None:
        given = measure.each(splits) if hasattr(measure, "each") else map(measure.figures, splits)
        each = [checked_figures(measure, figures) for figures in given]
        shared = [name for name in each[0] if all(name in figures for figures in each)]
        overall = {name: float(np.mean([figures[name] for figures in each])) for name in shared}
        pooled = checked_figures(measure, getattr(measure, "pooled", lambda _: {})(splits))
        overall |= pooled
        for name in overall.keys() & self.owner.keys():
            both = " and ".join(type(m).__name__ for m in (self.owner[name], measure))
            raise UserError(f"The measures {both} both give '{name}'. Drop one, or rename it.")
        for fold, figures in zip(folds, each, strict=True):
            self.by_fold[fold] |= figures
        self.overall |= overall
        self.owner |= dict.fromkeys(overall, measure)
        self.measured.append(Measured(measure, splits, folds, each, pooled, overall))

    def spread(self, name: str) -> Figures:
        values = [figures[name] for figures in self.by_fold.values() if name in figures]
        if len(values) < 2:
            return {}
        deviation = float(np.std(values, ddof=1))
        return {f"{name}_sd": deviation, f"{name}_se": deviation / len(values) ** 0.5}


def overall_values(splits: Sequence[Scores], measures: Sequence[Measure]) -> dict[str, float]:
    """Return the values that a result of these splits would report, without their intervals."""
    values = _Figures(range(len(splits)))
    for measure in measures:
        if taken := [i for i, scores in enumerate(splits) if isinstance(scores, measure.accepts)]:
            values.add(measure, [splits[i] for i in taken], taken)
    return values.overall


def _error_of_items(scores: Scores, table: Columns, figure: str, error: float | None) -> Figures:
    """The bootstrap's `error` allows for the mismatched pairs too, so it comes first."""
    found = item_error(table, figure)
    return dict.fromkeys(found, error) if error is not None and scores.by_people else found


def measure_scores(
    splits: Sequence[Scores],
    folds: Sequence[int],
    measures: Sequence[Measure],
    headline: str | None,
    relation: str,
    intervals: Intervals | None = None,
) -> Result:
    """A result without its provenance. `folds` numbers the splits; several may share a number."""
    figures, curves = _Figures(folds), dict[str, Curve]()
    for measure in measures:
        if own := [i for i, scores in enumerate(splits) if isinstance(scores, measure.accepts)]:
            figures.add(measure, [splits[i] for i in own], [folds[i] for i in own])
            curves |= checked_curves(measure, [splits[i] for i in own])
    metrics = figures.overall
    headline = headline or next(iter(metrics), "")
    if headline not in metrics:
        raise UserError(f"No measure gives the headline figure '{headline}': {list(metrics)}.")
    metrics |= figures.spread(headline)
    if intervals:
        intervals.estimate(figures.measured)
    intervals = intervals or Intervals(0)

    (task, table), *others = _tables(splits, folds).items()
    owner, single = figures.owner[headline], len(figures.by_fold) == 1
    itemised = single and hasattr(owner, "by_item") and isinstance(splits[0], owner.accepts)
    if (values := cast(Any, owner).by_item(splits[0], headline) if itemised else None) is not None:
        table[headline] = np.asarray(values, float)
        metrics |= _error_of_items(splits[0], table, headline, intervals.errors.get(headline))
    lower = [name for m in measures for name in getattr(m, "lower_is_better", ())]
    items = items_fingerprint(splits)
    own_pairs = (s for s in splits if s.task == task and not isinstance(s, SearchScores))
    layout = {
        "relation": "single" if single else relation,
        "mismatched": sum(int(scores.mismatched.total) for scores in own_pairs),
    }
    result = Result(
        task=task,
        metrics=metrics,
        folds=list(figures.by_fold.values()),
        scores=table,
        other_scores=dict(others),
        curves=curves,
        cmc=list(curves["cmc"].y) if "cmc" in curves else [],
        headline=headline,
        intervals=intervals.found,
        interval_basis=intervals.basis,
        lower_is_better=[name for name in lower if name in metrics],
        splits={"fingerprint": items, "items": items, **layout},
        category="",
        dataset={},
        notes=[],
        versions={},
        timings={},
    )
    grouped = [s for s in splits if not isinstance(s, SearchScores) and s.groups is not None]
    return with_groups(result, grouped) if grouped else result
