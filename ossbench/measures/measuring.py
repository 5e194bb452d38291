"""The one way from scores to a result's values, curves and tables."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure, is_measure
from ossbench.contract.notes import note
from ossbench.contract.registry import installed
from ossbench.measures import failures
from ossbench.measures.groups import with_groups
from ossbench.measures.groups_of_queries import values_by_group
from ossbench.measures.identity import items_fingerprint
from ossbench.measures.intervals import Uncertainty, is_over_people
from ossbench.measures.item_scores import LISTED_QUERIES
from ossbench.measures.records import RankedList
from ossbench.measures.result import Curve, Result
from ossbench.measures.scores import ABRIDGED, Columns, ItemScores, Scores, SearchScores
from ossbench.measures.sizes import sizes_of
from ossbench.measures.stored import item_columns
from ossbench.measures.values import (
    Measured,
    Values,
    apply_measures,
    joined_values,
)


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
    intervals: bool = False,
    overlap: float = 0.0,
) -> Result:
    """Return the result of some splits, without its provenance.

    `folds` numbers the splits, and several may share a number. Of several headlines, the first
    that a measure gives is taken; without any, the first measure's is. `relation` and `overlap`
    are those of a `Plan`.
    """
    sizes = sizes_of(splits)
    splits, folds = _with_searches_joined(splits, folds)
    outputs = apply_measures(splits, folds, measures)
    metrics = joined_values(outputs)
    if failures.has_failures(splits):
        failures.warn_of_failures(splits)
        outputs += apply_measures(splits, folds, [failures.FailureRate(type(splits[0]))])
        metrics = joined_values(outputs) | failures.acquired_values(splits, measures)
    # A measure's first value keeps its error where the measure prefers another headline.
    with_errors = [] if headline else list(outputs[0].overall)[:1]
    headline = headline_among(metrics, headline)
    curves: dict[str, Curve] = {}
    for measured in outputs:
        curves |= measured.curves()
        for caveat in measured.measure.caveats(measured.splits, measured.overall):
            note(caveat)

    by_fold = _by_fold(outputs, folds)
    single = len(by_fold) == 1
    task = splits[0].task
    uncertainty = Uncertainty(outputs, relation, overlap)
    ends = uncertainty.intervals() if intervals else {}
    for name in dict.fromkeys([headline, *with_errors]):
        of_folds = [values[name] for values in by_fold if name in values]
        if len(of_folds) > 1:
            metrics[f"{name}_sd"] = float(np.std(of_folds, ddof=1))
        error = uncertainty.error(name)
        if error is not None:
            metrics.setdefault(f"{name}_se", error)

    by_people = is_over_people(relation, task, len(by_fold))
    tables = _tables(splits, folds, outputs if by_people else ())
    lower = [name for measured in outputs for name in measured.lower_is_better]
    lower += [f"{name}_acquired" for name in lower]
    pair_splits = [scores for scores in splits if not isinstance(scores, ItemScores)]
    mismatched = sum(int(scores.mismatched.total) for scores in pair_splits if scores.task == task)
    result = Result(
        task=task,
        metrics=metrics,
        folds=by_fold,
        scores=tables.pop(task),
        other_scores=tables,
        curves=curves,
        sizes=sizes,
        ranked_lists=_ranked_lists(splits),
        cmc=list(curves["cmc"].y) if "cmc" in curves else [],
        headline=headline,
        intervals=ends,
        interval_basis=uncertainty.basis(headline) if ends else "",
        lower_is_better=[name for name in lower if name in metrics],
        splits={
            "items": items_fingerprint(splits),
            "relation": "single" if single else relation,
            "overlap": overlap,
            "mismatched": mismatched,
        },
        category="",
        dataset={},
        notes=[],
        versions={},
        timings={},
    )
    grouped = [scores for scores in pair_splits if scores.groups is not None]
    if grouped:
        return with_groups(result, grouped)
    searches = [s for s in splits if isinstance(s, SearchScores) and s.groups is not None]
    return replace(result, groups=values_by_group(searches, measures)) if searches else result


def _with_searches_joined(
    splits: Sequence[Scores], folds: Sequence[int]
) -> tuple[list[Scores], list[int]]:
    """Join the searches of one kind that share a fold, so that the fold has one set of values."""
    groups: dict[object, list[int]] = defaultdict(list)
    for at, (scores, fold) in enumerate(zip(splits, folds, strict=True)):
        groups[(fold, scores.task) if isinstance(scores, SearchScores) else at].append(at)
    searches = cast(Sequence[SearchScores], splits)
    joined = [
        splits[first]
        if not others
        else SearchScores.joined([searches[at] for at in (first, *others)])
        for first, *others in groups.values()
    ]
    return joined, [folds[first] for first, *_ in groups.values()]


def _ranked_lists(splits: Sequence[Scores]) -> list[RankedList]:
    """Draw a few of the ranked lists that the searches kept."""
    kept = [
        one for scores in splits if isinstance(scores, SearchScores) for one in scores.ranked_lists
    ]
    drawn = np.random.default_rng(0).permutation(len(kept))[:LISTED_QUERIES]
    return [kept[at] for at in sorted(drawn)]


def headline_among(names: Collection[str], wanted: str | Sequence[str] | None) -> str:
    """Return the first `wanted` name that is among `names`, or by default the first of those."""
    candidates = [wanted] if wanted and isinstance(wanted, str) else list(wanted or names)
    given = [name for name in candidates if name in names]
    if not given:
        asked = "' or '".join(candidates)
        raise UserError(
            f"No measure gives the headline value '{asked}': {list(names)}. A rate that the test "
            "is too small to resolve is left out."
        )
    return given[0]


def _by_fold(outputs: Sequence[Measured], folds: Sequence[int]) -> list[Values]:
    by_fold: dict[int, Values] = {fold: {} for fold in folds}
    for measured in outputs:
        for fold, values in zip(measured.folds, measured.per_split, strict=True):
            by_fold[fold] |= {n: value for n, value in values.items() if n not in measured.taken}
    return list(by_fold.values())


def _tables(
    splits: Sequence[Scores], folds: Sequence[int], itemized: Sequence[Measured]
) -> dict[str, Columns]:
    """Return a table for each task, with the values by item that paired tests will need."""
    pieces = defaultdict(list)
    numbers = defaultdict(list)
    for scores, fold in zip(splits, folds, strict=True):
        pieces[scores.task].append(scores.table())
        numbers[scores.task].append(fold)
        if scores.abridged:
            note(ABRIDGED)
    tables = {}
    for task, parts in pieces.items():
        columns = list(parts[0])
        tables[task] = {"fold": np.repeat(numbers[task], [len(part[columns[0]]) for part in parts])}
        for column in columns:  # Popping frees each piece once it is joined.
            popped = [part.pop(column) for part in parts]
            tables[task][column] = popped[0] if len(popped) == 1 else np.concatenate(popped)
        tables[task] |= item_columns([scores for scores in splits if scores.task == task], itemized)
    return tables
