"""From each split's scores to the figures and the score table of a result."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.datasets.base import Dataset
from ossbench.measures import rates as metrics
from ossbench.protocols.splits import Split


def _summary(folds: list[dict[str, float]], trials: int, notes: list[str]) -> dict[str, float]:
    summary = metrics.summary(folds)
    if len(folds) == 1:
        summary["accuracy_se"] = metrics.binomial_error(summary["accuracy"], trials)
        notes.append("With one split, the standard error is the binomial one.")
    return summary


def _fold_column(splits: Sequence[Split]) -> Any:
    return np.repeat(np.arange(1, len(splits) + 1), [len(split.test) for split in splits])


def pair_record(
    dataset: Dataset, splits: Sequence[Split], scores: Sequence[Floats], notes: list[str]
) -> dict[str, Any]:
    labels = [split.truth.astype(bool) for split in splits]
    folds = list(map(metrics.pair_metrics, scores, labels))
    score, same, fold = np.concatenate(scores), np.concatenate(labels), _fold_column(splits)
    curve = metrics.curve_metrics(*metrics.averaged_roc(score, same, fold))
    mismatched = int(np.sum(~same))
    notes += metrics.resolution_note(mismatched, "mismatched pairs", metrics.FALSE_ACCEPT_RATES)
    left, right = np.array(dataset.names, object)[np.vstack([s.test for s in splits]).T]
    return {
        "task": "pairs",
        "folds": folds,
        "metrics": _summary(folds, len(score), notes) | curve,
        "scores": {
            "fold": fold,
            "left": left,
            "right": right,
            "same": same.astype(int),
            "score": score,
            "decision": (score > 0).astype(int),
        },
    }


def identification_record(
    dataset: Dataset, splits: Sequence[Split], scores: Sequence[Floats], notes: list[str]
) -> dict[str, Any]:
    best = [values.max(axis=1) for values in scores]
    ranks, predicted = [], []
    for values, split in zip(scores, splits, strict=True):
        ranks.append(metrics.ranks(values, split.truth.astype(np.int64)))
        assert split.training.y is not None
        first_images = split.training.rows[np.unique(split.training.y, return_index=True)[1]]
        predicted.append(first_images[values.argmax(axis=1)])
    folds = list(map(metrics.identification_metrics, best, ranks))
    if unknown := int(np.sum(ranks[0] == 0)):
        notes += metrics.resolution_note(
            unknown, "unknown probes a repeat", metrics.FALSE_ALARM_RATES
        )
    probes, labels = np.concatenate([s.test for s in splits]), np.array(dataset.labels, object)
    return {
        "task": "identification",
        "folds": folds,
        "metrics": _summary(folds, len(probes) - unknown, notes),
        "cmc": metrics.cmc(np.concatenate(ranks), scores[0].shape[1]).tolist(),
        "scores": {
            "fold": _fold_column(splits),
            "probe": np.array(dataset.names, object)[probes],
            "label": labels[probes],
            "predicted": labels[np.concatenate(predicted)],
            "score": np.concatenate(best),
            "rank": np.concatenate(ranks),
        },
    }
