"""The rule and the figures of Liao, Lei, Yi and Li, 2014."""

from collections.abc import Sequence

import numpy as np

from ossbench import AllPairScores, Array, Bools, SearchScores, note

_VERIFICATION_FAR, _OPEN_SET_FAR = 0.001, 0.01


def _accepted(above: Array, at_least: Array, impostors: int, rate: float) -> Bools:
    """Whether a score reaches the k-th highest impostor's; with k = 0, whether it beats all."""
    k = int(np.floor(rate * impostors + 0.5))
    return above < k if k else at_least == 0


class BlufrRates:
    """Verification at a false-accept rate of 0.1% and open-set rank 1 at 1%, by BLUFR's rule."""

    accepts = (AllPairScores, SearchScores)
    bounds = (0, 1)

    def figures(self, scores: AllPairScores | SearchScores) -> dict[str, float]:
        if isinstance(scores, AllPairScores):
            accepted = _accepted(*scores.mismatched, _VERIFICATION_FAR)
            matched = np.searchsorted(scores.thresholds, scores.scores[scores.same])
            return {"blufr_vr": float(accepted[matched].mean())}
        impostors, known = np.sort(scores.best[scores.rank == 0]), scores.rank > 0
        counts = (
            len(impostors) - np.searchsorted(impostors, scores.best, s) for s in ("right", "left")
        )
        accepted = _accepted(next(counts), next(counts), len(impostors), _OPEN_SET_FAR)
        return {"blufr_dir": float(np.mean((accepted & (scores.rank == 1))[known]))}

    def pooled(self, splits: Sequence[AllPairScores | SearchScores]) -> dict[str, float]:
        each, found = [self.figures(scores) for scores in splits], dict[str, float]()
        for name in dict.fromkeys(name for figures in each for name in figures):
            rates = [figures[name] for figures in each if name in figures]
            mean, deviation = np.mean(rates), np.std(rates, ddof=1) if len(rates) > 1 else 0.0
            found |= {name: float(mean - deviation), f"{name}_mean": float(mean)}
        note("blufr_vr and blufr_dir are the trials' mean less their standard deviation.")
        return found
