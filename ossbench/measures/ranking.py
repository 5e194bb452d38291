"""The one rule for ties in a ranking: a tie counts against the mate.

So a method gains nothing by giving equal scores, and no name or order can move a rank.
"""

import numpy as np

from ossbench.contract.arrays import Floats, Ints


def mate_ranks(scores: Floats, mates: Ints) -> Ints:
    """Return the ranks of one probe's mates among all `scores`, from 1 and in rising order."""
    if len(mates) < 2:
        return np.array([np.count_nonzero(scores >= scores[mate]) for mate in mates], np.int64)
    mate_scores = np.sort(scores[mates])[::-1]
    others = np.delete(scores, mates)
    rivals = np.sort(others[others >= mate_scores[-1]])
    rivals_ahead = len(rivals) - np.searchsorted(rivals, mate_scores)
    return rivals_ahead + np.arange(1, len(mates) + 1)


def top_candidate(scores: Floats, mates: Ints, ranks: Ints) -> int:
    """Return the candidate that is ranked first, given the `ranks` of the probe's `mates`."""
    best = int(scores.argmax())
    if not len(ranks) or ranks[0] == 1 or best not in mates:
        return best
    return int(np.setdiff1d(np.flatnonzero(scores == scores[best]), mates)[0])


def leading_candidates(scores: Floats, mates: Ints, count: int) -> Ints:
    """Return the first `count` candidates in order, without those that are left out."""
    order = np.lexsort((np.isin(np.arange(len(scores)), mates), -scores))[:count]
    return np.asarray(order[scores[order] > -np.inf])
