"""The search that a list of scores amounts to, if it compares each probe with a gallery."""

import numpy as np
import pandas as pd

from ossbench.contract.arrays import Array
from ossbench.contract.notes import note
from ossbench.measures.ranking import mate_ranks, top_candidate
from ossbench.measures.scores import PairScores, SearchScores


def _is_search(listed: PairScores, probe: Array, probes: Array, gallery: int) -> bool:
    if len(set(listed.names[probes])) < len(probes):
        note("There is no CMC: probes of different people have the same name.")
    elif gallery < 2 or 2 * np.bincount(probe).min() <= gallery:
        note("There is no CMC: not every probe is compared with most of a gallery.")
    else:
        return True
    return False


def searched(listed: PairScores, subjects: Array | None) -> SearchScores | None:
    """Read each pair as a gallery item and a probe, or return None if they make no search.

    With `subjects`, a subject scores as its best item. A comparison without a score ranks last.
    """
    labels = listed.names if subjects is None else subjects
    class_of_item, classes = pd.factorize(labels)
    candidate, candidates = pd.factorize(class_of_item.astype(np.int32)[listed.pairs[:, 0]])
    probe, probes = pd.factorize(listed.pairs[:, 1])
    if not _is_search(listed, probe, probes, len(candidates)):
        return None
    S = np.full((len(probes), len(candidates)), -np.inf)
    np.maximum.at(S, (probe, candidate), listed.scores)
    is_mate = np.zeros(S.shape, bool)
    is_mate[probe[listed.same], candidate[listed.same]] = True
    mates = list(map(np.flatnonzero, is_mate))
    ranks = list(map(mate_ranks, S, mates))
    # Without subjects, a probe is known by its first mate.
    first_mate = np.where(is_mate.any(axis=1), classes[candidates[is_mate.argmax(axis=1)]], "")
    return SearchScores(
        probes=listed.names[probes],
        labels=first_mate if subjects is None else subjects[probes],
        predicted=classes[candidates[list(map(top_candidate, S, mates, ranks))]],
        best=S.max(axis=1),
        hits=ranks,
        candidates=len(candidates),
        by_class=subjects is not None,
    )
