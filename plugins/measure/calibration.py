"""How well scores serve as log-likelihood ratios."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import expit, logit, xlogy

from ossbench import AllPairScores, Array, Curve, Floats, PairScores

Scored = PairScores | AllPairScores

_EDGES = logit(np.linspace(0, 1, 11)[1:-1])  # Of the reliability plot's ten bins.
_FEWEST_IN_A_BIN = 5
_POORLY_CALIBRATED = 1.5  # Cllr over its least value.


def _hull(scores: Scored) -> tuple[Floats, Floats]:
    """Return the shares of mismatched and matched pairs in each step of the isotonic regression.

    Steps run from high scores to low. The ROC's own steps keep tied scores together.
    """
    false, true = map(np.diff, scores.roc())
    both = false + true
    true = true[both > 0]
    both = both[both > 0]
    starts = isotonic_regression(true / both, weights=both, increasing=False).blocks[:-1]
    return np.add.reduceat(both - true, starts), np.add.reduceat(true, starts)


def _after_best_calibration(scores: Scored) -> dict[str, float]:
    false, true = _hull(scores)
    costs = sum(xlogy(part, (false + true) / np.maximum(part, 1e-300)) for part in (false, true))
    corners = np.cumsum([[0, *false], [0, *true]], axis=1)
    return {
        "min_cllr": float(np.sum(costs) / np.log(4)),
        "eer_hull": float(np.interp(1, corners.sum(axis=0), corners[0])),
    }


class Calibration:
    """Cllr of scores as natural-log likelihood ratios, its least value, and a reliability plot.

    `cllr` = ½ mean log₂(1 + e⁻ˢ) over matched pairs + ½ mean log₂(1 + eˢ) over mismatched ones.
    `min_cllr` is the same after isotonic regression, and `eer_hull` is the equal error rate of
    the ROC's convex hull.

    References
    ----------
    Brümmer and du Preez, "Application-independent evaluation of speaker detection", 2006.
    """

    accepts = (PairScores, AllPairScores)
    lower_is_better = ("cllr", "min_cllr", "eer_hull")
    optimistic = ("min_cllr", "eer_hull")
    bounds = (0, np.inf)

    def suits_score_file(self, splits: Sequence[PairScores]) -> bool:
        """Apply to every file of scores."""
        return True

    def summarize(self, ordered: Floats) -> Array:
        """Return each bin's count, the sum of its probabilities, and their cost if mismatched."""
        bins = np.split(ordered.astype(np.float64), np.searchsorted(ordered, _EDGES))
        rows = [(len(part), expit(part).sum(), np.logaddexp(0, part).sum()) for part in bins]
        return np.array(rows)

    def _mismatched_bins(self, scores: Scored) -> Array:
        if isinstance(scores, AllPairScores):
            return scores.summary(self)
        return self.summarize(np.sort(scores.scores[~scores.same]))

    def _matched_bins(self, scores: Scored) -> Array:
        return self.summarize(np.sort(scores.scores[scores.same]))

    def figures(self, scores: Scored) -> dict[str, float]:
        """Return the values of one split."""
        if isinstance(scores, AllPairScores):
            false_cost = scores.summary(self)[:, 2].sum() / scores.mismatched.total
        else:
            false_cost = np.logaddexp(0, scores.scores[~scores.same]).mean()
        cost = false_cost + np.logaddexp(0, -scores.scores[scores.same]).mean()
        return {"cllr": float(cost / np.log(4)), **_after_best_calibration(scores)}

    def by_item(self, scores: Scored, name: str) -> Floats | None:
        """Return Cllr plus each listed pair's influence on it. The other values are no means."""
        if name != "cllr" or isinstance(scores, AllPairScores):
            return None
        costs = np.logaddexp(0, np.where(scores.same, -scores.scores, scores.scores)) / np.log(4)
        cllr = 0.0
        for kind in (scores.same, ~scores.same):
            mean = costs[kind].mean()
            costs[kind] = (costs[kind] - mean) / kind.mean()
            cllr += mean
        return np.asarray(cllr + costs)

    def pooled(self, splits: Sequence[Scored]) -> dict[str, float]:
        """Fit one regression to all lists. One for each would have a larger optimistic bias."""
        lists = [s for s in splits if isinstance(s, PairScores) and s.shared_scale]
        if len(splits) < 2 or len(lists) < len(splits):
            return {}
        return _after_best_calibration(lists[0].followed_by(lists[1:]))

    def caveats(self, splits: Sequence[Scored], values: Mapping[str, float]) -> Iterator[str]:
        """Point out scores that do not look like log-likelihood ratios."""
        if values.get("cllr", 0) > _POORLY_CALIBRATED * values["min_cllr"]:
            yield "Cllr takes scores as log-likelihood ratios; for other scores, read min_cllr."

    def curves(self, splits: Sequence[Scored]) -> dict[str, Curve]:
        """Return the reliability plot. Both kinds of pair weigh the same, as at even odds."""
        matched = np.sum([self._matched_bins(scores) for scores in splits], axis=0)
        mismatched = np.sum([self._mismatched_bins(scores) for scores in splits], axis=0)
        filled = matched[:, 0] + mismatched[:, 0] >= _FEWEST_IN_A_BIN
        true = matched[filled] / matched[:, 0].sum()
        false = mismatched[filled] / mismatched[:, 0].sum()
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
