"""Measures of identification: how high the right answer ranks, and whether strangers get in."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ossbench.measures import rates
from ossbench.measures.result import Curve
from ossbench.measures.scores import SearchScores

FALSE_ALARM_RATES = (0.1, 0.01)
_MOST_RANKS_OF_ITEMS = 100


class CMC:
    """The curve of the share of probes with a mate among the first k answers."""

    accepts = (SearchScores,)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        return {}

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        rank = np.concatenate([scores.rank for scores in splits])
        size = max(
            s.candidates if s.by_class else min(s.candidates, _MOST_RANKS_OF_ITEMS) for s in splits
        )
        found = np.cumsum(np.bincount(rank, minlength=size + 1)[1 : size + 1]) / np.sum(rank > 0)
        ranks, rate = np.arange(1, size + 1), "identification rate"
        return {
            "cmc": Curve(title="CMC", x_label="rank", y_label=rate, x=ranks, y=found, scale="ranks")
        }


def _open_set_curve(scores: SearchScores) -> rates.Roc:
    """False alarms of unknown probes, against enrolled ones that are accepted and first."""
    best, rank = scores.best, scores.rank
    false, true = rates.roc(best[rank == 1], best[rank == 0])
    return false, true * np.sum(rank == 1) / np.sum(rank > 0)


class OpenSet:
    """Detection and identification rates at false-alarm rates, if some probes are not enrolled."""

    accepts = (SearchScores,)
    bounds = (0, 1)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        if not (scores.rank == 0).any():
            return {}
        curve = _open_set_curve(scores)
        return {f"dir_at_far_{r}": float(rates.rate_at(*curve, r)) for r in FALSE_ALARM_RATES}

    def pooled(self, splits: Sequence[SearchScores]) -> dict[str, float]:
        if unknown := min(int(np.sum(scores.rank == 0)) for scores in splits):
            rates.note_unresolved(unknown, "unknown probes a repeat", FALSE_ALARM_RATES)
        return {}

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        if not all((scores.rank == 0).any() for scores in splits):
            return {}
        false = np.linspace(0, 1, 501)
        true = np.mean([rates.rate_at(*_open_set_curve(s), false) for s in splits], axis=0)
        x, y = "false-alarm rate", "detection and identification rate"
        return {"open_set": Curve(title="Open set", x_label=x, y_label=y, x=false, y=true)}


@dataclass(frozen=True)
class FirstRank:
    """The share of enrolled probes ranked first. With a `threshold`, open-set rates at it too."""

    accepts = (SearchScores,)
    bounds = (0, 1)
    lower_is_better = ("false_alarm_rate",)
    threshold: float | None = None

    def figures(self, scores: SearchScores) -> dict[str, float]:
        enrolled, first = scores.rank > 0, scores.rank == 1
        found = {"rank_1": float(first[enrolled].mean())}
        if self.threshold is not None and not enrolled.all():
            accepted = scores.best >= self.threshold
            found["detection_rate"] = float((first & accepted)[enrolled].mean())
            found["false_alarm_rate"] = float(accepted[~enrolled].mean())
        return found
