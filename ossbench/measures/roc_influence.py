"""Each pair's influence on the values of the ROC curve, in the form that `by_item` returns."""

import numpy as np
from scipy.special import digamma, polygamma

from ossbench.contract.arrays import Bools, Floats
from ossbench.measures.rates import allowed_errors, rate_at, threshold_at
from ossbench.measures.scores import AllPairScores, PairScores

Scored = PairScores | AllPairScores


def of_two_means(same: Bools, matched: Floats, mismatched: Floats) -> Floats:
    """Return each pair's influence on the sum of a mean over each kind of pair."""
    influence = np.empty(len(same))
    influence[same] = (matched - matched.mean()) * len(same) / len(matched)
    influence[~same] = (mismatched - mismatched.mean()) * len(same) / len(mismatched)
    return influence


def _of_matched(scores: Scored, at_thresholds: Floats | Bools) -> Floats:
    """Give each matched pair the number at its own score, and the other pairs NaN."""
    values = np.full(len(scores.same), np.nan)
    places = np.searchsorted(scores.thresholds, scores.scores[scores.same])
    values[scores.same] = at_thresholds[places]
    return values


def area_by_pair(scores: Scored) -> Floats:
    """Return DeLong's components: the share of the other kind that each pair is ranked right in.

    If mismatched pairs are missing, only the matched ones count.
    """
    counts = scores.mismatched
    values = _of_matched(scores, 1 - (counts.above + counts.at_least) / (2 * counts.total))
    if np.sum(~scores.same) < counts.total:
        return values
    higher = scores.matched_exceeding(scores.scores[~scores.same])
    mismatched = (higher.above + higher.at_least) / (2 * higher.total)
    matched = values[scores.same]
    return np.asarray(matched.mean() + of_two_means(scores.same, matched, mismatched))


def _slope(scores: Scored, false_rate: float) -> float:
    """Estimate the ROC's slope against the logarithm of the false-accept rate.

    The secant spans two standard errors on each side of the threshold's rank.
    """
    total = scores.mismatched.total
    rank = allowed_errors(false_rate, total) + 1
    reach = np.exp(2 / np.sqrt(rank))
    ranks = np.array([max(int(rank / reach), 1), min(int(np.ceil(rank * reach)), total)])
    if ranks[0] == ranks[1]:
        return 0.0
    low, high = rate_at(*scores.roc(), (ranks - 1) / total)
    # The digamma of a score's rank is the expected logarithm of its false-accept rate.
    return float((high - low) / np.ptp(digamma(ranks)))


def _true_accept_influence(scores: Scored, false_rate: float) -> Floats | None:
    """Return None if the mismatched pairs at the threshold were not kept."""
    same = scores.same
    mismatched = scores.scores[~same]
    total = scores.mismatched.total
    if allowed_errors(false_rate, total) >= len(mismatched):
        return None
    threshold = threshold_at(false_rate, mismatched, total)
    accepted = scores.scores[same] > threshold
    # Each of these pairs holds the threshold up, and so lowers the true-accept rate.
    holding = mismatched >= threshold
    rank = holding.sum()
    # The logarithm of the threshold's rate has the variance trigamma(rank), not quite 1 / rank.
    slope = _slope(scores, false_rate) * np.sqrt(rank * polygamma(1, rank))
    influence = np.empty(len(same))
    influence[same] = (accepted - accepted.mean()) / len(accepted)
    influence[~same] = slope * (1 / total - holding / rank)
    return influence * len(same)


def true_accept_rate_by_pair(scores: Scored, false_rate: float) -> Floats:
    """Return the true-accept rate at a false-accept rate, plus each pair's influence on it.

    Where more mismatched pairs pass than were kept, the threshold hardly moves, and is held fixed.
    """
    influence = _true_accept_influence(scores, false_rate)
    if influence is None:
        counts = scores.mismatched
        return _of_matched(scores, counts.at_least <= allowed_errors(false_rate, counts.total))
    return np.asarray(rate_at(*scores.roc(), false_rate) + influence)


def equal_error_rate_by_pair(scores: Scored, rate: float) -> Floats | None:
    """Return the equal error rate, which is `rate`, plus each pair's influence on it."""
    influence = _true_accept_influence(scores, rate)
    if influence is None:
        return None
    # When the curve rises, its crossing with the falling diagonal moves by a part of that.
    linear_slope = _slope(scores, rate) / max(rate, 1 / scores.mismatched.total)
    return rate - influence / (1 + linear_slope)
