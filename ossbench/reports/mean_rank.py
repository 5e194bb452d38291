"""Each method's mean rank over several benchmarks, whose values cannot be averaged."""

import numpy as np

from ossbench.reports.leaderboard import Leaderboard
from ossbench.reports.naming import names_across_benchmarks


def mean_ranks(board: Leaderboard) -> dict[str, float]:
    """Return the mean rank, best first, of the methods that ran once on each of several blocks.

    Only those methods are ranked, and equal values share their mean place.
    """
    if len(board.blocks) < 2:
        return {}
    name_of = dict(zip(board.methods, names_across_benchmarks(board.methods), strict=True))
    merits = [
        {name_of[method]: method.merit(method.ranked_by) for method in block}
        for block in board.blocks
    ]
    if sum(map(len, merits)) < len(board.methods):  # A name stands for two methods of one block.
        return {}
    names = [name for name in merits[0] if all(name in of_block for of_block in merits)]
    if len(names) < 2:
        return {}
    from scipy.stats import rankdata

    values = np.array([[of_block[name] for name in names] for of_block in merits])
    means = rankdata(-values, axis=1).mean(axis=0).tolist()
    return dict(sorted(zip(names, means, strict=True), key=lambda item: item[1]))
