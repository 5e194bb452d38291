"""The decision threshold, from the scores of people whom the method was not fitted on."""

import numpy as np

from ossbench.contract.arrays import Bools, Floats
from ossbench.contract.errors import UserError


def best_threshold(scores: Floats, same: Bools) -> float:
    """Return the median of the thresholds whose error is within a standard error of the least.

    The single best threshold of a few hundred pairs is mostly noise. The error is the mean of the
    two kinds' rates, so the share of matched pairs does not move it.
    """
    if same.all() or not same.any():
        raise UserError(
            "The detector leaves the held-out people without matched or mismatched pairs to learn "
            "the threshold on. Add images, or set threshold_from=training."
        )
    distinct = np.unique(scores)
    margin = np.ptp(distinct) or 1.0
    edges = np.concatenate([[distinct[0] - margin], distinct, [distinct[-1] + margin]])
    thresholds = (edges[:-1] + edges[1:]) / 2
    false_rejects = np.searchsorted(np.sort(scores[same]), thresholds) / same.sum()
    false_accepts = 1 - np.searchsorted(np.sort(scores[~same]), thresholds) / (~same).sum()
    errors = (false_rejects + false_accepts) / 2
    least = errors.min()
    effective_pairs = 4 / (1 / same.sum() + 1 / (~same).sum())  # All of them, in a balanced list.
    standard_error = np.sqrt(least * (1 - least) / effective_pairs)
    return float(np.median(thresholds[errors <= least + standard_error]))
