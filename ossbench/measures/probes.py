"""The search that a list of scores amounts to, if it compares each probe with a gallery."""

import numpy as np
import pandas as pd

from ossbench.contract.arrays import Array
from ossbench.contract.notes import note
from ossbench.measures.scores import PairScores, SearchScores


def _searches(listed: PairScores, probe: Array, probes: Array, gallery: int) -> bool:
    if len(set(listed.names[probes])) < len(probes):
        note("There is no CMC: probes of different people have the same name.")
    elif gallery < 2 or 2 * np.bincount(probe).min() <= gallery:
        note("There is no CMC: not every probe is compared with most of a gallery.")
    else:
        return True
    return False


def searched(listed: PairScores, subjects: Array | None) -> SearchScores | None:
    """Each pair is a gallery item and a probe. With `subjects`, each scores as its best item.

    A tie goes against the mate, and a comparison without a score ranks last.
    """
    labels = listed.names if subjects is None else subjects
    of_item, classes = pd.factorize(labels)
    candidate, candidates = pd.factorize(of_item.astype(np.int32)[listed.pairs[:, 0]])
    probe, probes = pd.factorize(listed.pairs[:, 1])
    if not _searches(listed, probe, probes, len(candidates)):
        return None
    S, mate = (
        np.full((len(probes), len(candidates)), -np.inf),
        np.zeros((len(probes), len(candidates)), bool),
    )
    np.fmax.at(S, (probe, candidate), listed.scores)
    mate[probe[listed.same], candidate[listed.same]] = True
    scored = np.isfinite(S).any(axis=1)
    S, mate, probes = S[scored], mate[scored], probes[scored]
    ranked = np.take_along_axis(mate, np.lexsort((mate, -S)), axis=1)
    # Without subjects, a probe is known by its first mate.
    own = np.where(mate.any(axis=1), classes[candidates[mate.argmax(axis=1)]], "")
    return SearchScores(
        probes=listed.names[probes],
        labels=own if subjects is None else subjects[probes],
        predicted=classes[candidates[S.argmax(axis=1)]],
        best=S.max(axis=1),
        hits=[np.flatnonzero(row) + 1 for row in ranked],
        candidates=len(candidates),
        by_class=subjects is not None,
    )
