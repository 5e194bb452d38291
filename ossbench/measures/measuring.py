"""The one way from scores to a result's values, curves and tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure, is_measure
from ossbench.contract.notes import note
from ossbench.contract.registry import installed
from ossbench.measures import failures
from ossbench.measures.groups import with_groups
from ossbench.measures.identity import items_fingerprint
from ossbench.measures.intervals import FoundIntervals, Intervals, find_intervals
from ossbench.measures.result import Curve, Result
from ossbench.measures.scores import ABRIDGED, Columns, Scores, SearchScores
from ossbench.measures.stored import as_stored, item_columns
from ossbench.measures.values import (
    Measured,
    Values,
    apply_measures,
    checked_by_item,
    joined_values,
)
from ossbench.measures.variance import ItemInfluence, Variance, variance_of_items


def measures_from(named: Iterable[str | Measure]) -> list[Measure]:
    """Return an instance for each name or instance, without repeats."""
    found: list[Measure] = []
    for given in named:
        measure = installed().get("measure", given).load()() if isinstance(given, str) else given
        if not is_measure(measure):
            raise UserError(f"{given!r} is no measure: it needs `accepts` and `figures`.")
        alike = (other for other in found if type(other) is type(measure))
        if not any(vars(other) == vars(measure) for other in alike):
            found.append(measure)
    return found


def overall_values(splits: Sequence[Scores], measures: Sequence[Measure]) -> dict[str, float]:
    """Return the values that a result of these splits would report, without their intervals."""
    return joined_values(apply_measures(splits, range(len(splits)), measures))


def measure_scores(
    splits: Sequence[Scores],
    folds: Sequence[int],
    measures: Sequence[Measure],
    headline: str | Sequence[str] | None,
    relation: str,
    intervals: Intervals | None = None,
) -> Result:
    """Return the result of some splits, without its provenance.

    `folds` numbers the splits, and several may share a number. Of several headlines, the first
    that a measure gives is taken; without any, the first value is.
    """
    outputs = apply_measures(splits, folds, measures)
    metrics = joined_values(outputs)
    if failures.has_failures(splits):
        failures.warn_of_failures(splits)
        outputs += apply_measures(splits, folds, [failures.FailureRate(type(splits[0]))])
        metrics = joined_values(outputs) | failures.acquired_values(splits, measures)
    headline = _headline(headline, metrics)
    curves: dict[str, Curve] = {}
    for measured in outputs:
        curves |= measured.curves()
        for caveat in measured.measure.caveats(measured.splits, measured.overall):
            note(caveat)

    by_fold = _by_fold(outputs, folds)
    single = len(by_fold) == 1
    found = find_intervals(outputs, intervals) if intervals else FoundIntervals()
    if not single:
        metrics |= _spread_over_folds(by_fold, headline)
    elif f"{headline}_se" not in metrics:
        metrics |= _error_within_split(outputs, headline, found.errors.get(headline))

    tables = _tables(splits, folds, outputs if single else ())
    task = splits[0].task
    lower = [name for measured in outputs for name in measured.measure.lower_is_better]
    lower += [f"{name}_acquired" for name in lower]
    pair_splits = [scores for scores in splits if not isinstance(scores, SearchScores)]
    mismatched = sum(int(scores.mismatched.total) for scores in pair_splits if scores.task == task)
    items = items_fingerprint(splits)
    result = Result(
        task=task,
        metrics=metrics,
        folds=by_fold,
        scores=tables.pop(task),
        other_scores=tables,
        curves=curves,
        cmc=list(curves["cmc"].y) if "cmc" in curves else [],
        headline=headline,
        intervals=found.ends,
        interval_basis=found.basis,
        lower_is_better=[name for name in lower if name in metrics],
        splits={
            "fingerprint": items,  # A run of format 1 keeps another digest under this key.
            "items": items,
            "relation": "single" if single else relation,
            "mismatched": mismatched,
        },
        category="",
        dataset={},
        notes=[],
        versions={},
        timings={},
    )
    grouped = [scores for scores in pair_splits if scores.groups is not None]
    return with_groups(result, grouped) if grouped else result


def _headline(wanted: str | Sequence[str] | None, metrics: Values) -> str:
    names = [wanted] if wanted and isinstance(wanted, str) else list(wanted or metrics)
    given = [name for name in names if name in metrics]
    if not given:
        asked = "' or '".join(names)
        raise UserError(f"No measure gives the headline value '{asked}': {list(metrics)}.")
    return given[0]


def _by_fold(outputs: Sequence[Measured], folds: Sequence[int]) -> list[Values]:
    by_fold: dict[int, Values] = {fold: {} for fold in folds}
    for measured in outputs:
        for fold, values in zip(measured.folds, measured.per_split, strict=True):
            by_fold[fold] |= values
    return list(by_fold.values())


def _spread_over_folds(by_fold: Sequence[Values], name: str) -> Values:
    values = [fold[name] for fold in by_fold if name in fold]
    if len(values) < 2:
        return {}
    deviation = float(np.std(values, ddof=1))
    return {f"{name}_sd": deviation, f"{name}_se": deviation / len(values) ** 0.5}


def _item_variance(measured: Measured, scores: Scores, name: str) -> Variance | None:
    """Return the variance of a value that one split gives by item, or else None."""
    value = measured.estimates_from(scores).get(name)
    stored = None if value is None else as_stored(scores, measured.measure)
    by_item = None if stored is None else checked_by_item(measured.measure, stored, name)
    if stored is None or by_item is None:
        return None
    if isinstance(stored, SearchScores):
        people = np.column_stack([stored.labels] * 2)
    else:
        people = stored.item_people()
    if len(np.unique(people)) < 2:
        return None
    centre = value if stored.abridged else None
    return variance_of_items(ItemInfluence.of(by_item, people, stored.same, centre))


def _error_within_split(outputs: Sequence[Measured], name: str, resampled: float | None) -> Values:
    """Return a value's standard error. The `resampled` one agrees with its interval, so it wins."""
    for measured in outputs:
        for scores in measured.splits:
            if variance := _item_variance(measured, scores, name):
                note("With one split, the standard error is over its people.")
                if resampled is not None and scores.by_people:
                    return {f"{name}_se": resampled}
                return {f"{name}_se": variance.error}
    return {}


def _tables(
    splits: Sequence[Scores], folds: Sequence[int], itemized: Sequence[Measured]
) -> dict[str, Columns]:
    """Return a table for each task, with the values by item that paired tests will need."""
    splits_of_task = Counter(scores.task for scores in splits)
    pieces = defaultdict(list)
    for scores, fold in zip(splits, folds, strict=True):
        table = scores.table()
        if splits_of_task[scores.task] == 1:
            table |= item_columns(scores, itemized)
        pieces[scores.task].append({"fold": np.full(len(table["score"]), fold), **table})
        if scores.abridged:
            note(ABRIDGED)
    tables = {}
    for task, parts in pieces.items():
        # Popping frees each piece once it is joined.
        tables[task] = {
            column: np.concatenate([part.pop(column) for part in parts])
            for column in list(parts[0])
        }
    return tables
