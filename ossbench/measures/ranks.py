"""Measures of identification: how high the right answer ranks, and whether strangers get in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.measures import rates
from ossbench.measures.result import Curve
from ossbench.measures.roc_influence import true_accept_rate_by_pair
from ossbench.measures.scores import PairScores, SearchScores

_FALSE_ALARM_RATES = {"dir_at_far_0.1": 0.1, "dir_at_far_0.01": 0.01}
_MOST_RANKS_OF_ITEMS = 100


class CMC:
    """The curve of the share of probes with a mate among the first k answers.

    It covers all ranks in a search of classes, and the first 100 in a search of items.
    """

    accepts = (SearchScores,)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        """Return no values, since this measure is only a curve."""
        return {}

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        """Return the cumulative match curve of all splits' probes."""
        rank = np.concatenate([scores.rank for scores in splits])
        size = max(
            scores.candidates if scores.by_class else min(scores.candidates, _MOST_RANKS_OF_ITEMS)
            for scores in splits
        )
        found = np.cumsum(np.bincount(rank, minlength=size + 1)[1 : size + 1])
        curve = Curve(
            title="CMC",
            x_label="rank",
            y_label="identification rate",
            x=np.arange(1, size + 1),
            y=found / np.sum(rank > 0),
            scale="ranks",
        )
        return {"cmc": curve}


def _as_verification(scores: SearchScores) -> PairScores:
    """Treat an enrolled probe as a matched pair, and an unknown probe as a mismatched one.

    A probe whose mate is not first scores below every threshold.
    """
    rows = np.arange(len(scores.rank))
    return PairScores(
        names=scores.probes,
        pairs=np.column_stack([rows, rows]),
        scores=np.where(scores.rank > 1, -np.inf, scores.best),
        same=scores.rank > 0,
        people=scores.person,
    )


def _open_set_curve(scores: SearchScores) -> rates.RocPoints:
    false, true = _as_verification(scores).roc()
    return false, np.minimum(true, np.sum(scores.rank == 1) / np.sum(scores.rank > 0))


def detection_rate(scores: SearchScores, false_alarm_rate: Floats | float) -> Floats:
    """Return the share of enrolled probes whose mate is first and above a threshold.

    Parameters
    ----------
    scores : SearchScores
        A search that has both enrolled and unknown probes.
    false_alarm_rate : float or array of float
        The largest share of the unknown probes that may score above the threshold.
    """
    return np.asarray(rates.rate_at(*_open_set_curve(scores), false_alarm_rate))


def detection_rate_by_probe(scores: SearchScores, false_alarm_rate: float) -> Floats:
    """Return `detection_rate` plus each probe's influence on it, for a measure's `by_item`."""
    return true_accept_rate_by_pair(_as_verification(scores), false_alarm_rate)


def _has_unknown(scores: SearchScores) -> bool:
    return bool((scores.rank == 0).any())


class OpenSet:
    """Detection and identification rates at false-alarm rates, if some probes are not enrolled.

    An enrolled probe counts if its mate is first and above the threshold. The values are
    `dir_at_far_0.1` and `dir_at_far_0.01`. One that allows less than one false alarm is left out.
    """

    accepts = (SearchScores,)
    bounds = (0, 1)

    def figures(self, scores: SearchScores) -> dict[str, float]:
        """Return the rates of one split."""
        named = rates.resolved_rates(_FALSE_ALARM_RATES, int(np.sum(scores.rank == 0)))
        if not named:
            return {}
        curve = _open_set_curve(scores)
        return {name: float(rates.rate_at(*curve, rate)) for name, rate in named.items()}

    def by_item(self, scores: SearchScores, name: str) -> Floats:
        """Return the value plus each probe's influence on it."""
        return detection_rate_by_probe(scores, _FALSE_ALARM_RATES[name])

    def without_interval(self, splits: Sequence[SearchScores]) -> dict[str, str]:
        """Name the rates that rest on a few false alarms. More splits do not lessen their bias."""
        unknown = min(int(np.sum(scores.rank == 0)) for scores in splits)
        return rates.unsteady_rates(_FALSE_ALARM_RATES, unknown)

    def caveats(self, splits: Sequence[SearchScores], values: Mapping[str, float]) -> Iterator[str]:
        """Name the rates for which the unknown probes are too few."""
        if unknown := min(int(np.sum(scores.rank == 0)) for scores in splits):
            yield from rates.unresolved_note(_FALSE_ALARM_RATES, unknown, "unknown probes a split")

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        """Return the splits' mean rate at each false-alarm rate."""
        if not all(map(_has_unknown, splits)):
            return {}
        false = np.linspace(0, 1, 501)
        true = [detection_rate(scores, false) for scores in splits]
        curve = Curve(
            title="Open set",
            x_label="false-alarm rate",
            y_label="detection and identification rate",
            x=false,
            y=np.mean(true, axis=0),
        )
        return {"open_set": curve}


@dataclass(frozen=True)
class FirstRank:
    """The share of enrolled probes ranked first. With a `threshold`, open-set rates at it too."""

    accepts = (SearchScores,)
    bounds = (0, 1)
    lower_is_better = ("false_alarm_rate",)
    threshold: float | None = None

    def _by_probe(self, scores: SearchScores) -> dict[str, Floats]:
        enrolled = scores.rank > 0
        first = scores.rank == 1
        values = {"rank_1": np.where(enrolled, first, np.nan)}
        if self.threshold is not None and not enrolled.all():
            accepted = scores.best >= self.threshold
            values["detection_rate"] = np.where(enrolled, first & accepted, np.nan)
            values["false_alarm_rate"] = np.where(enrolled, np.nan, accepted)
        return values

    def figures(self, scores: SearchScores) -> dict[str, float]:
        """Return the rates of one split."""
        return {name: float(np.nanmean(values)) for name, values in self._by_probe(scores).items()}

    def by_item(self, scores: SearchScores, name: str) -> Floats:
        """Return 1 for each probe that the rate counts, and 0 for the others that it might."""
        return self._by_probe(scores)[name]
