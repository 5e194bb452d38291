"""The decision threshold, from the scores of people whom the method was not fitted on."""

import numpy as np

from ossbench.contract.arrays import Bools, Floats


def best_threshold(scores: Floats, same: Bools, matched_share: float) -> float:
    """Return the median of the thresholds whose error is within a standard error of the least.

    The single best threshold of a few hundred pairs is mostly noise. The errors are weighted as
    for a list of which `matched_share` is matched.
    """
    distinct = np.unique(scores)
    margin = np.ptp(distinct) or 1.0
    edges = np.concatenate([[distinct[0] - margin], distinct, [distinct[-1] + margin]])
    thresholds = (edges[:-1] + edges[1:]) / 2
    false_rejects = np.searchsorted(np.sort(scores[same]), thresholds) / same.sum()
    false_accepts = 1 - np.searchsorted(np.sort(scores[~same]), thresholds) / (~same).sum()
    errors = matched_share * false_rejects + (1 - matched_share) * false_accepts
    least = errors.min()
    standard_error = np.sqrt(least * (1 - least) / len(scores))
    return float(np.median(thresholds[errors <= least + standard_error]))
