"""From scores to figures. Every rate is read from a step function."""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints

FALSE_ACCEPT_RATES = (0.1, 0.01, 0.001)
FALSE_ALARM_RATES = (0.1, 0.01)


def accepted(scores: Array, thresholds: Array) -> Floats:
    """The share of scores that reach each threshold."""
    return np.asarray(1 - np.searchsorted(np.sort(scores), thresholds) / len(scores))


def roc(genuine: Array, impostor: Array) -> tuple[Floats, Floats]:
    """False-accept and true-accept rates at every distinct score, from (0, 0) upward."""
    thresholds = np.append(np.inf, np.unique(np.concatenate([genuine, impostor]))[::-1])
    return accepted(impostor, thresholds), accepted(genuine, thresholds)


def rate_at(false: Floats, true: Floats, most_false: Array | float) -> Floats:
    """The best true rate among thresholds whose false rate is at most `most_false`."""
    return true[np.searchsorted(false, np.add(most_false, 1e-12)) - 1]


def curve_metrics(false: Floats, true: Floats) -> dict[str, float]:
    return {
        "auc": float(np.trapezoid(true, false)),
        "eer": float(np.interp(1, false + true, false)),
        **{f"tar_at_far_{rate}": float(rate_at(false, true, rate)) for rate in FALSE_ACCEPT_RATES},
    }


def pair_metrics(scores: Floats, same: Bools) -> dict[str, float]:
    accuracy = float(np.mean((scores > 0) == same))
    return {"accuracy": accuracy, **curve_metrics(*roc(scores[same], scores[~same]))}


def averaged_roc(scores: Floats, same: Bools, fold: Ints) -> tuple[Floats, Floats]:
    """The folds' rates, averaged at fixed thresholds."""
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    false, true = (
        np.mean([accepted(scores[kind & (fold == k)], thresholds) for k in np.unique(fold)], axis=0)
        for kind in (~same, same)
    )
    return false, true


def ranks(scores: Floats, truth: Ints) -> Ints:
    """The place of each probe's class, from 1; 0 if it is not enrolled. Ties go as in argmax."""
    order = np.argsort(-scores, axis=1, kind="stable")
    return np.where(truth >= 0, 1 + np.argmax(order == truth[:, None], axis=1), 0)


def cmc(rank: Ints, classes: int) -> Floats:
    """The share of enrolled probes whose class is among the first k, for k from 1."""
    return np.asarray(np.cumsum(np.bincount(rank, minlength=classes + 1)[1:]) / np.sum(rank > 0))


def open_set_curve(best: Floats, rank: Ints) -> tuple[Floats, Floats]:
    """False alarms of unknown probes, against enrolled ones that are accepted and first."""
    false, true = roc(best[rank == 1], best[rank == 0]) if (rank == 1).any() else np.zeros((2, 1))
    return false, true * np.sum(rank == 1) / np.sum(rank > 0)


def identification_metrics(best: Floats, rank: Ints) -> dict[str, float]:
    metrics = {"accuracy": float(np.mean(rank[rank > 0] == 1))}
    if (rank == 0).any():
        curve = open_set_curve(best, rank)
        metrics |= {f"dir_at_far_{r}": float(rate_at(*curve, r)) for r in FALSE_ALARM_RATES}
    return metrics


def summary(folds: Sequence[dict[str, float]]) -> dict[str, float]:
    """Means over the folds, and the sample deviation and standard error of the accuracy."""
    means = {name: float(np.mean([fold[name] for fold in folds])) for name in folds[0]}
    if len(folds) == 1:
        return means
    deviation = float(np.std([fold["accuracy"] for fold in folds], ddof=1))
    return means | {"accuracy_sd": deviation, "accuracy_se": deviation / len(folds) ** 0.5}


def binomial_error(accuracy: float, trials: int) -> float:
    return float(np.sqrt(accuracy * (1 - accuracy) / trials))


def resolution_note(count: int, what: str, rates: Sequence[float]) -> list[str]:
    unresolved = [str(rate) for rate in rates if count * rate < 1]
    if not unresolved:
        return []
    return [
        f"So few {what} ({count}) cannot resolve a false-accept rate of "
        f"{' or '.join(unresolved)}; the figure given is that at no false accept."
    ]
