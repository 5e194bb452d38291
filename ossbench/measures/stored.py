"""What a result's tables keep for paired tests over people, and how it is read back.

The core's measures need only the usual columns, so their values by item are computed when runs
are compared. Any other measure may be gone by then, so its values by item are stored as columns.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.measure import FullMeasure, Measure
from ossbench.measures.accuracy import Accuracy
from ossbench.measures.identity import name_codes
from ossbench.measures.ranks import FirstRank, OpenSet
from ossbench.measures.rates import Exceeding
from ossbench.measures.repeats import ProbeInfluence
from ossbench.measures.result import Result
from ossbench.measures.roc import Roc, TrueAcceptRates
from ossbench.measures.scores import (
    AllPairScores,
    ClusterScores,
    Columns,
    ItemScores,
    PairScores,
    Scores,
    SearchScores,
)
from ossbench.measures.values import Measured, checked_by_item
from ossbench.measures.variance import ItemInfluence

_CORE_MEASURES: list[Measure] = [Accuracy(), Roc(), TrueAcceptRates(), FirstRank(), OpenSet()]
_PAIR_COLUMNS = {"left", "right", "same", "decision"}
_USUAL_COLUMNS = {
    "fold",
    "score",
    "probe",
    "label",
    "predicted",
    "rank",
    "search",
    "item",
    "cluster",
    *_PAIR_COLUMNS,
}


def _core_measure(scores: Scores, name: str, value: float) -> tuple[FullMeasure, float] | None:
    """Return the core's measure that finds this value in these scores, and what it finds."""
    for measure in map(FullMeasure, _CORE_MEASURES):
        undecided = isinstance(scores, PairScores) and not scores.decided
        if not isinstance(scores, measure.accepts) or (measure.needs_decisions and undecided):
            continue
        found = measure.measure.figures(scores).get(name)
        # A plugin may use the name for something else. An abridged table gives only an estimate.
        if found is not None and (scores.abridged or np.isclose(found, value, rtol=0, atol=1e-9)):
            return measure, found
    return None


def as_stored(scores: Scores, measure: FullMeasure) -> Scores | None:
    """Return the scores that the table keeps, or None if the measure cannot take those."""
    if not isinstance(scores, ItemScores) and not scores.by_people:
        return None
    if not isinstance(scores, PairScores) or not scores.abridged:
        return scores
    if not isinstance(scores.kept, measure.accepts) or measure.summarize:
        return None
    return scores.kept


def _item_column(measured: Measured, name: str) -> Floats | None:
    """Return a value's numbers for all rows of its splits, unless a core measure finds them."""
    stored = []
    is_core = True
    for scores, values in zip(measured.splits, measured.per_split, strict=True):
        if name in values and (kept := as_stored(scores, measured.measure)) is not None:
            stored.append(kept)
            is_core = is_core and _core_measure(kept, name, values[name]) is not None
    if is_core:
        return None
    by_item = [checked_by_item(measured.measure, scores, name) for scores in stored]
    given = [values for values in by_item if values is not None]
    return np.concatenate(given) if len(given) == len(by_item) else None


def item_columns(splits: Sequence[Scores], outputs: Sequence[Measured]) -> Columns:
    """Return the values by item of one task's splits that the core's measures cannot find again."""
    columns = {}
    for measured in outputs:
        for name in measured.estimates:
            sources = zip(measured.splits, measured.per_split, strict=True)
            giving = [scores for scores, values in sources if name in values]
            wanted = giving == list(splits) and name not in _USUAL_COLUMNS
            if wanted and (column := _item_column(measured, name)) is not None:
                columns[name] = column
    return columns


def _numbered(names: Array) -> tuple[Array, Ints]:
    """Return the distinct names and each name's number. A dict is faster than sorting text."""
    numbers: dict[str, int] = {}
    numbered = [numbers.setdefault(name, len(numbers)) for name in names.tolist()]
    return np.array(list(map(str, numbers)), object), np.array(numbered)


def scores_in(table: Columns, candidates: int = 0) -> PairScores | SearchScores | ClusterScores:
    """Return the scores in the table of one split. Of a probe's mates, it knows only the first."""
    if "cluster" in table:
        return ClusterScores(
            probes=table["item"],
            labels=table["label"],
            clusterings=table["cluster"][None],
            failed=np.zeros(len(table["item"]), bool),
        )
    if "rank" in table:
        return SearchScores(
            probes=table["probe"],
            labels=table["label"],
            predicted=table["predicted"],
            best=table["score"],
            hits=[rank[rank > 0] for rank in table["rank"][:, None]],
            candidates=candidates,
            by_class=True,
        )
    names, items = _numbered(np.concatenate([table["left"], table["right"]]))
    pairs = items.reshape(2, -1).T
    scores = PairScores(names=names, pairs=pairs, scores=table["score"], same=table["same"] == 1)
    if "decision" not in table:
        return scores
    highest_rejected = table["score"][table["decision"] == 0].max(initial=-np.inf)
    return replace(scores, decided=True, threshold=highest_rejected)


def has_every_row(result: Result) -> bool:
    """Return False for a test that kept only its matched pairs and the highest mismatched ones."""
    if "same" not in result.scores:
        return True
    return bool(result.splits.get("mismatched", 0) <= np.sum(result.scores["same"] == 0))


def _with_missing_pairs(kept: PairScores, result: Result) -> AllPairScores | None:
    """Count the mismatched pairs below those that were kept from the result's ROC curve."""
    curve = result.curves.get("roc") or result.curves.get("roc_log")
    if curve is None:
        return None
    total = result.splits["mismatched"]
    matched = kept.matched_exceeding(kept.thresholds)
    false_rates, true_rates = np.asarray(curve.x), np.asarray(curve.y)
    # The curve is a step function, whose first point with a true rate bounds its false rate.
    first_points = np.searchsorted(true_rates, matched.at_least / matched.total - 1e-12)
    estimated = (false_rates[first_points.clip(max=len(false_rates) - 1)] * total).astype(np.int64)
    above, at_least, count = kept.mismatched
    estimated = np.maximum(estimated, count)
    counts = Exceeding(
        above=np.where(above < count, above, estimated),
        at_least=np.where(at_least < count, at_least, estimated),
        total=total,
    )
    return AllPairScores(
        names=kept.names, pairs=kept.pairs, scores=kept.scores, same=kept.same, counts=counts
    )


def _people_codes(scores: Scores) -> Array:
    """Return each item's two people, as codes that all runs on these items share."""
    if isinstance(scores, ItemScores):
        names, numbers = _numbered(np.where(scores.labels == "", scores.probes, scores.labels))
        return np.column_stack([name_codes(names)[numbers]] * 2)
    codes = name_codes(scores.names)
    lowest_code = np.full(scores.person.max() + 1, np.iinfo(np.uint64).max, np.uint64)
    np.minimum.at(lowest_code, scores.person, codes)
    return lowest_code[scores.item_people()]


def item_influence(result: Result, name: str) -> ItemInfluence | None:
    """Return each item's influence on a value of a single split, or None if that is not known."""
    value = result.metrics[name]
    for table in (result.scores, *result.other_scores.values()):
        scores: Scores = scores_in(table)
        measurable: Scores | None = scores
        if not scores.by_people:
            continue
        partial = table is result.scores and not has_every_row(result)
        if partial and isinstance(scores, PairScores):
            measurable = _with_missing_pairs(scores, result)

        by_item: Floats | None = None
        if measurable and (found := _core_measure(measurable, name, value)):
            measure, centre = found
            by_item = checked_by_item(measure, measurable, name)
        elif name in table and name not in _USUAL_COLUMNS:
            centre = value
            by_item = table[name]
        if by_item is not None:
            people = _people_codes(scores)
            return ItemInfluence.of(by_item, people, scores.same, centre if partial else None)
    return None


def probe_influence(result: Result, name: str) -> ProbeInfluence | None:
    """Return each probe's influence on a value of repeated searches, or None if it is not known."""
    table = result.scores
    starts = np.flatnonzero(np.diff(table["fold"])) + 1
    splits = []
    for rows in np.split(np.arange(len(table["fold"])), starts):
        splits.append(
            cast(SearchScores, scores_in({n: column[rows] for n, column in table.items()}))
        )
    if name in table and name not in _USUAL_COLUMNS:
        return ProbeInfluence.of(splits, np.split(table[name], starts))
    if len(splits) != len(result.folds):
        return None
    by_item = []
    for scores, values in zip(splits, result.folds, strict=True):
        found = _core_measure(scores, name, values[name])
        if found is None or (numbers := checked_by_item(found[0], scores, name)) is None:
            return None
        by_item.append(numbers)
    return ProbeInfluence.of(splits, by_item)
