"""Scores as log-likelihood ratios: the cost of Brümmer and du Preez, 2006."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import expit, logit, xlogy

from ossbench import AllPairScores, Array, Curve, Floats, PairScores

Scored = PairScores | AllPairScores

_EDGES = logit(np.linspace(0, 1, 11)[1:-1])  # Of the reliability plot's ten bins.
_FEWEST_IN_A_BIN = 5


def _hull(scores: Scored) -> tuple[Floats, Floats]:
    """The shares of the mismatched and matched pairs in each step of the isotonic regression.

    Steps run from high scores to low. The ROC's own steps keep tied scores together.
    """
    false, true = map(np.diff, scores.roc())
    both = false + true
    true, both = true[both > 0], both[both > 0]
    starts = isotonic_regression(true / both, weights=both, increasing=False).blocks[:-1]
    return np.add.reduceat(both - true, starts), np.add.reduceat(true, starts)


def _at_best(scores: Scored) -> dict[str, float]:
    false, true = _hull(scores)
    least = sum(xlogy(own, (false + true) / np.maximum(own, 1e-300)) for own in (false, true))
    corners = np.cumsum([[0, *false], [0, *true]], axis=1)
    return {
        "min_cllr": float(np.sum(least) / np.log(4)),
        "eer_hull": float(np.interp(1, corners.sum(axis=0), corners[0])),
    }


class Calibration:
    """Cllr of scores as natural-log likelihood ratios, its least value, and a reliability plot.

    Cllr = ½ mean log₂(1 + e⁻ˢ) over matched pairs + ½ mean log₂(1 + eˢ) over mismatched ones.
    """

    accepts = (PairScores, AllPairScores)
    lower_is_better = ("cllr", "min_cllr", "eer_hull")
    flatters = ("min_cllr", "eer_hull")
    bounds = (0, np.inf)

    def summarize(self, ordered: Floats) -> Array:
        """For each bin: its count, the sum of its probabilities, and their cost if mismatched."""
        bins = np.split(ordered.astype(np.float64), np.searchsorted(ordered, _EDGES))
        return np.array([(len(own), expit(own).sum(), np.logaddexp(0, own).sum()) for own in bins])

    def _mismatched(self, scores: Scored) -> Array:
        if isinstance(scores, AllPairScores):
            return scores.summary(self)
        return self.summarize(np.sort(scores.scores[~scores.same]))

    def figures(self, scores: Scored) -> dict[str, float]:
        if isinstance(scores, AllPairScores):
            false_cost = scores.summary(self)[:, 2].sum() / scores.mismatched.total
        else:
            false_cost = np.logaddexp(0, scores.scores[~scores.same]).mean()
        cost = false_cost + np.logaddexp(0, -scores.scores[scores.same]).mean()
        return {"cllr": float(cost / np.log(4)), **_at_best(scores)}

    def pooled(self, splits: Sequence[Scored]) -> dict[str, float]:
        """One regression for all lists: one for each would fit its noise, and flatter more."""
        if len(splits) < 2 or not all(isinstance(scores, PairScores) for scores in splits):
            return {}
        fields = ("pairs", "scores", "same")
        joined: Any = {name: np.concatenate([getattr(s, name) for s in splits]) for name in fields}
        return _at_best(replace(splits[0], **joined))

    def curves(self, splits: Sequence[Scored]) -> dict[str, Curve]:
        """Matched and mismatched pairs weigh the same, as a likelihood ratio has no prior."""
        matched = np.sum([self.summarize(np.sort(s.scores[s.same])) for s in splits], axis=0)
        mismatched = np.sum([self._mismatched(scores) for scores in splits], axis=0)
        filled = matched[:, 0] + mismatched[:, 0] >= _FEWEST_IN_A_BIN
        true, false = (own[filled] / own[:, 0].sum() for own in (matched, mismatched))
        weight, stated, _ = (true + false).T
        curve = Curve(
            title="Reliability",
            x_label="probability of a match, at even odds",
            y_label="share matched",
            x=stated / weight,
            y=true[:, 0] / weight,
            scale="probability",
        )
        return {"reliability": curve}
