"""The trade between false and true accepts, which needs no decisions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.notes import note
from ossbench.measures import rates
from ossbench.measures.error_rates import Interval
from ossbench.measures.rate_intervals import RocIntervals
from ossbench.measures.result import Curve
from ossbench.measures.scores import AllPairScores, PairScores

Scored = PairScores | AllPairScores

_MOST_POINTS = 12_002  # Those of LFW's 6,000 pairs.


def _mean_roc(splits: Sequence[Scored]) -> rates.Roc:
    """Lists' rates are averaged at fixed thresholds, those of all pairs at fixed false rates."""
    lists = [scores for scores in splits if isinstance(scores, PairScores)]
    if len(lists) < len(splits):
        return _on_grid(splits, [scores.roc() for scores in splits])
    at = np.unique(np.concatenate([scores.thresholds for scores in lists]))
    each = (rates.roc_from(s.mismatched_exceeding(at), s.matched_exceeding(at)) for s in lists)
    false, true = reduce(np.add, each, np.zeros(())) / len(lists)
    return false, true


def _on_grid(splits: Sequence[Scored], curves: Sequence[rates.Roc]) -> rates.Roc:
    lowest = 1 / max(scores.mismatched.total for scores in splits)
    grid = np.union1d(np.linspace(0, 1, 201), np.geomspace(lowest, 1, 400))
    return grid, np.mean([rates.rate_at(*curve, grid) for curve in curves], axis=0)


class TrueAcceptRates:
    """The highest true-accept rates whose false-accept rates are at most 1e-4, 1e-5 and 1e-6."""

    accepts = (PairScores, AllPairScores)
    bounds = (0, 1)
    false_rates: tuple[float, ...] = (1e-4, 1e-5, 1e-6)

    def _read(self, false: Floats, true: Floats) -> dict[str, float]:
        found = {rate: float(rates.rate_at(false, true, rate)) for rate in self.false_rates}
        return {f"tar_at_far_{rates.rate_text(rate)}": value for rate, value in found.items()}

    def figures(self, scores: Scored) -> dict[str, float]:
        return self._read(*scores.roc())

    def pooled(self, splits: Sequence[Scored]) -> dict[str, float]:
        counts = [scores.mismatched.total for scores in splits]
        if isinstance(splits[0], PairScores):
            rates.note_unresolved(sum(counts), "mismatched pairs", self.false_rates)
            return self._read(*_mean_roc(splits))
        rates.note_unresolved(min(counts), "mismatched pairs a split", self.false_rates)
        return {}

    def intervals(self, scores: Scored) -> dict[str, Interval]:
        return self._intervals(scores, RocIntervals(scores))

    def _intervals(self, scores: Scored, of: RocIntervals) -> dict[str, Interval]:
        return {
            f"tar_at_far_{rates.rate_text(r)}": of.true_accept_rate(r) for r in self.false_rates
        }

    def by_item(self, scores: Scored, figure: str) -> Floats | None:
        """Whether each matched pair is accepted; for the AUC, the share of others that it beats."""
        if not scores.named:
            return None
        table, counts = scores.table(), scores.mismatched
        if figure == "auc":
            values = 1 - (counts.above + counts.at_least) / (2 * counts.total)
        elif figure.startswith("tar_at_far_"):
            values = counts.at_least / counts.total <= float(figure.rpartition("_")[2]) * (
                1 + 1e-10
            )
        else:
            return None
        place = np.searchsorted(scores.thresholds, table["score"]).clip(max=len(values) - 1)
        return np.where(table["same"], values[place], np.nan)

    def _curve(self, splits: Sequence[Scored]) -> Curve:
        false, true = _mean_roc(splits)
        if len(false) > _MOST_POINTS:
            false, true = _on_grid(splits, [(false, true)])
        labels = {"x_label": "false-accept rate", "y_label": "true-accept rate"}
        return Curve(title="ROC, mean of splits", x=false, y=true, scale="linear", **labels)

    def curves(self, splits: Sequence[Scored]) -> dict[str, Curve]:
        return {"roc_log": replace(self._curve(splits), title="ROC at low rates", scale="log")}


class Roc(TrueAcceptRates):
    """The ROC curve, its area, the equal error rate, and true-accept rates at 0.1 to 0.001."""

    false_rates = (0.1, 0.01, 0.001)
    lower_is_better = ("eer",)

    def _read(self, false: Floats, true: Floats) -> dict[str, float]:
        area, equal = np.trapezoid(true, false), np.interp(1, false + true, false)
        return {"auc": float(area), "eer": float(equal), **super()._read(false, true)}

    def _intervals(self, scores: Scored, of: RocIntervals) -> dict[str, Interval]:
        equal = of.equal_error_rate(self.figures(scores)["eer"])
        return {"eer": equal, **super()._intervals(scores, of)}

    def pooled(self, splits: Sequence[Scored]) -> dict[str, float]:
        # Pairs that share an image are not independent, so no more count than there are images.
        images = [len(s.names) if s.named else len(s.scores) for s in splits]
        each = zip(splits, images, strict=True)
        trials = sum(min(s.same.sum(), s.mismatched.total, most) for s, most in each)
        area = np.mean([self.figures(scores)["auc"] for scores in splits])
        if area - 0.5 <= 2 * np.sqrt(1 / (6 * trials)):
            note(f"The scores cannot be told from chance, or are inverted (mean AUC {area:.4f}).")
        return super().pooled(splits)

    def curves(self, splits: Sequence[Scored]) -> dict[str, Curve]:
        return {"roc": self._curve(splits)}
