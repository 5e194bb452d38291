"""From another tool's scores to a result, by the same measures as our own runs."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure
from ossbench.contract.notes import collected_notes, note
from ossbench.datasets.base import label_numbers
from ossbench.datasets.score_list import ScoreList
from ossbench.measures.accuracy import Accuracy
from ossbench.measures.intervals import Intervals
from ossbench.measures.measuring import measure_scores, measures_from
from ossbench.measures.probes import searched
from ossbench.measures.ranks import FirstRank
from ossbench.measures.rate_intervals import rate_among
from ossbench.measures.result import Result
from ossbench.measures.scores import PairScores, Scores

CATEGORY = "scores of another tool"
_FOR_LOW_RATES = 10_000  # Mismatched pairs, with which a rate of 1e-4 can be read.


class _PairAccuracy(Accuracy):
    accepts = (PairScores,)


def _oriented(listed: ScoreList) -> Floats:
    """Higher for more alike, and finite unless missing."""
    scores = -listed.scores if listed.distances else listed.scores
    if listed.distances:
        note("The scores are distances, and are negated.")
    if infinite := int(np.isinf(scores).sum()):
        finite = np.append(scores[np.isfinite(scores)], 0)
        note(f"{infinite:,} infinite scores are moved to just beyond the finite ones.")
        scores = scores.clip(finite.min() - 1, finite.max() + 1)
    return scores


def _acquired(scores: Floats, same: Bools) -> Bools:
    failed = np.isnan(scores)
    if failed.any():
        note(
            f"{failed.sum():,} of {len(scores):,} comparisons ({failed.mean():.2%}) have no score, "
            f"{(failed & same).sum():,} of them matched. They are failures to acquire, and in no "
            "other figure of pairs."
        )
    return ~failed


def _splits(whole: PairScores, kept: Bools, fold: Ints | None) -> list[PairScores]:
    folds = range(1 if fold is None else fold.max() + 1)
    if len(folds) > max(len(kept) // 4, 1):
        raise UserError(f"There are {len(folds):,} folds for {len(kept):,} scores. Check 'fold'.")
    splits = []
    for number in folds:
        rows = kept if fold is None else kept & (fold == number)
        if (matched := int(whole.same[rows].sum())) in (0, rows.sum()):
            raise UserError(
                f"{f'Fold {number + 1}' if len(folds) > 1 else 'The file'} has {matched:,} matched "
                f"and {rows.sum() - matched:,} mismatched scores, and both kinds are needed."
            )
        own = (
            {} if rows.all() else {f: getattr(whole, f)[rows] for f in ("pairs", "scores", "same")}
        )
        splits.append(replace(whole, **own))
    return splits


def _fingerprint(splits: Sequence[PairScores]) -> str:
    digest = hashlib.sha256()
    for scores in splits:
        digest.update(np.ascontiguousarray(scores.scores).data)
    return digest.hexdigest()[:32]


def measure_list(
    listed: ScoreList,
    *,
    threshold: float | None = None,
    measures: Sequence[str | Measure] = (),
    headline: str | None = None,
    like: Result | None = None,
    seed: int | None = 0,
) -> Result:
    """A score at or above `threshold` is accepted; a distance, at or below it.

    The pairs may be `like` those of a run of ours. Without a `seed`, there are no intervals.
    """
    notes = list(listed.notes)
    with collected_notes(notes):
        scores = _oriented(listed)
        people = label_numbers(labels) if (labels := listed.labels()) else None
        whole = PairScores(
            names=listed.names,
            pairs=listed.pairs,
            scores=scores,
            same=listed.same,
            people=people,
            groups=listed.groups,
        )
        if threshold is not None:
            threshold *= -1 if listed.distances else 1
            whole = replace(whole, decided=True, threshold=np.nextafter(threshold, -np.inf))
        kept = _acquired(scores, listed.same)
        splits = _splits(whole, kept, listed.fold)
        usual: list[str | Measure] = ["roc", "calibration"]
        if threshold is not None or len(splits) > 1:
            usual.insert(0, "fold_accuracy" if threshold is None else _PairAccuracy())
        if np.sum(kept & ~listed.same) >= _FOR_LOW_RATES:
            usual.append("low_far")
        tests, folds = list[Scores](splits), list(range(1, len(splits) + 1))
        if listed.probes and len(splits) == 1 and (search := searched(whole, listed.subjects)):
            tests, folds = [*splits, search], [1, 1]
            usual += [FirstRank(threshold), "cmc", "open_set"]
        all_measures = _checked(measures_from([*usual, *measures]), tests)
        relation = like.splits["relation"] if like else "folds"
        intervals = None if seed is None else Intervals(seed, patient=True)
        result = measure_scores(tests, folds, all_measures, headline, relation, intervals)
        _note_meaning(result.metrics, listed.distances)
    failures = {} if kept.all() else {"failure_to_acquire": float(np.mean(~kept))}
    if failures and seed is not None:
        result.intervals["failure_to_acquire"] = rate_among(whole, ~kept, kept | True).interval
    images = len(listed.names) * whole.named
    return replace(
        result,
        metrics=result.metrics | failures,
        lower_is_better=[*result.lower_is_better, *failures],
        category=CATEGORY,
        dataset={
            "fingerprint": _fingerprint(splits),
            "images": images,
            "synthetic": bool(like and like.synthetic),
            "image_folder": like and like.dataset.get("image_folder"),
        },
        splits=result.splits
        | {"drawn": False, "overlap": like.splits.get("overlap", 0.0) if like else 0.0},
        notes=notes,
    )


def _checked(measures: list[Measure], tests: Sequence[Scores]) -> list[Measure]:
    for measure in measures:
        own, who = [s for s in tests if isinstance(s, measure.accepts)], type(measure).__name__
        if not own:
            raise UserError(f"The measure {who} cannot take this file's scores. Drop it.")
        undecided = isinstance(own[0], PairScores) and not own[0].decided
        if undecided and getattr(measure, "needs_decisions", False):
            raise UserError(f"The measure {who} needs decisions. Give --threshold.")
    return measures


def _note_meaning(metrics: dict[str, float], distances: bool) -> None:
    if metrics["auc"] < 0.5:
        cure = "If they are no distances, drop" if distances else "If they are distances, give"
        note(f"The scores look inverted: matched pairs score lower. {cure} --distances.")
    elif metrics["cllr"] > 1.5 * metrics["min_cllr"]:
        note("Cllr takes scores as log-likelihood ratios; for other scores, read the least Cllr.")
