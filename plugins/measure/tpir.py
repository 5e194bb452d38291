"""The measures of IJB's 1:N test."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.stats import poisson

from ossbench import (
    Curve,
    Floats,
    Ints,
    SearchScores,
    WarningNote,
    detection_rate,
    detection_rate_by_probe,
)

_RATES = {"tpir_at_fpir_0.01": 0.01, "tpir_at_fpir_0.1": 0.1}
_FEW_FALSE_POSITIVES = 5
_RANKS = {"rank_1": 1, "rank_5": 5, "rank_10": 10}


def _by_gallery(scores: SearchScores) -> list[tuple[Ints, SearchScores]]:
    """Return each search's rows and outcome, or none unless all have both kinds of probe."""
    parts = [(rows, scores.take(rows)) for rows in scores.searches()]
    return parts if all(part.same.any() and not part.same.all() for _, part in parts) else []


def _allowed(search: SearchScores, fpir: Floats | float) -> Floats:
    """Return the false-alarm rate that puts the threshold at the k-th highest non-mated score."""
    non_mated = np.count_nonzero(~search.same)
    k = np.maximum(np.floor(np.multiply(fpir, non_mated) + 1e-9), 1)
    return np.asarray((k - 0.5) / non_mated)  # So k − 1 scores lie above it.


class TruePositiveIdentification:
    """IJB's true-positive identification rate (TPIR) at a false-positive rate, and ranks 1 to 10.

    With N non-mated probes, the threshold is the k-th highest of their best scores, where
    k = max(⌊FPIR × N⌋, 1). A mated probe counts if its mate is strictly above both the threshold
    and every other template. TPIR is the mean over the galleries, and the ranks pool them.
    """

    accepts = (SearchScores,)
    bounds = (0, 1)

    def _tpir(self, scores: SearchScores, fpir: Floats | float) -> Floats:
        rates = [detection_rate(part, _allowed(part, fpir)) for _, part in _by_gallery(scores)]
        return np.asarray(np.mean(rates, axis=0))

    def figures(self, scores: SearchScores) -> dict[str, float]:
        """Return the values of one split."""
        rates = _RATES if _by_gallery(scores) else {}
        values = {name: float(self._tpir(scores, fpir)) for name, fpir in rates.items()}
        return values | {name: float(np.nanmean(self.by_item(scores, name))) for name in _RANKS}

    def by_item(self, scores: SearchScores, name: str) -> Floats:
        """Return the value plus each probe's influence on it."""
        if name in _RANKS:
            return np.where(scores.same, scores.rank <= _RANKS[name], np.nan)
        parts = _by_gallery(scores)
        values = np.full(len(scores.rank), self._tpir(scores, _RATES[name]))
        for rows, part in parts:
            own = detection_rate_by_probe(part, float(_allowed(part, _RATES[name])))
            values[rows] += (
                np.nan_to_num(own - np.nanmean(own))
                * len(values)
                / (len(parts) * np.sum(~np.isnan(own)))
            )
        return values

    def intervals(self, scores: SearchScores) -> dict[str, tuple[float, float]]:
        """Return the range of a TPIR that rests on a few false positives, as resampling cannot.

        It runs between the thresholds at both ends of Poisson's interval for their number.
        """
        found = {}
        fewest = min((np.sum(~part.same) for _, part in _by_gallery(scores)), default=0)
        for name, fpir in _RATES.items():
            if fewest and (k := max(fpir * fewest, 1)) < _FEW_FALSE_POSITIVES:
                low, high = poisson.interval(0.95, k)
                ends = self._tpir(scores, np.array([low, high + 1]) / fewest)
                found[name] = (float(ends[0]) if low else 0.0, float(ends[1]))
        return found

    def caveats(self, splits: Sequence[SearchScores], values: Mapping[str, float]) -> Iterator[str]:
        """Warn of a rate that is below one false positive."""
        counts = [np.sum(~part.same) for scores in splits for _, part in _by_gallery(scores)]
        for fpir in _RATES.values():
            if counts and min(counts) * fpir < 1:
                yield WarningNote(
                    f"A gallery has only {min(counts)} non-mated probes, so IJB's rule reads TPIR "
                    f"at FPIR {fpir} above their highest score, which is optimistic."
                )

    def curves(self, splits: Sequence[SearchScores]) -> dict[str, Curve]:
        """Return TPIR against FPIR, from the rate of one false positive."""
        if not all(map(_by_gallery, splits)):
            return {}
        fewest = min(
            int(np.sum(~part.same)) for scores in splits for _, part in _by_gallery(scores)
        )
        fpir = np.geomspace(1 / max(fewest, 2), 1, 100)
        tpir = np.mean([self._tpir(scores, fpir) for scores in splits], axis=0)
        curve = Curve(
            title="1:N search", x_label="FPIR", y_label="TPIR", x=fpir, y=tpir, scale="log"
        )
        return {"tpir": curve}
