from typing import Literal, Self

import numpy as np
import scipy.optimize

from ossbench import Array, Floats
from ossbench_plugins.normalize.l2 import unit_rows
from ossbench_plugins.similarity.euclidean import row_dots, squared_distances
from ossbench_plugins.similarity.oss import LinearOneShot, Models

_ROWS_AT_ONCE = 512
_ADDED_A_ROUND = 16


def nearest_in_hull(x: Floats, A: Floats, start: int) -> Floats:
    """The point of A's convex hull that is nearest to x.

    Solves exactly for a few rows of A, and adds those that lie beyond the solution until none does.
    """
    active, nearest = np.array([start]), A[start]
    scale = np.linalg.norm(nearest - x)
    while scale:
        excess = A @ (x - nearest) - nearest @ (x - nearest)
        worst = np.argsort(-excess)[:_ADDED_A_ROUND]
        new = np.setdiff1d(worst[excess[worst] > 1e-9 * scale**2], active)
        if not len(new):
            break
        active = np.append(active, new)
        # Lawson and Hanson's least-distance form: the weights come out right up to their sum.
        system = np.vstack([(A[active] - x).T / scale, np.ones(len(active))])
        weights, _ = scipy.optimize.nnls(system, np.eye(len(system))[-1], maxiter=50 * len(active))
        nearest = weights @ A[active] / weights.sum()
    inside = np.linalg.norm(x - nearest) <= 1e-7 * scale
    return x if inside else nearest


class SVMOneShot(LinearOneShot):
    """The one-shot score with a hard-margin SVM: the signed distance from its hyperplane.

    The margin runs to the nearest negative (`point`, section 2.3) or, as in a true SVM, to the
    negatives' convex `hull`. A vector that cannot be separated from them scores 0 on its side.
    """

    def __init__(self, margin: Literal["point", "hull"] = "point", symmetric: bool = True) -> None:
        self.margin = margin
        self.symmetric = symmetric

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        self.negatives_ = np.array(X if background is None else background, np.float64)
        return self

    def models(self, X: Array) -> Models:
        X, A = np.asarray(X, np.float64), self.negatives_
        chunks = np.split(X, range(_ROWS_AT_ONCE, len(X), _ROWS_AT_ONCE))
        closest = np.concatenate([squared_distances(rows, A).argmin(axis=1) for rows in chunks])
        nearest = A[closest]
        if self.margin == "hull":
            nearest = np.array([nearest_in_hull(x, A, i) for x, i in zip(X, closest, strict=True)])
        v = unit_rows(X - nearest)
        return Models(X, v, row_dots(v, X + nearest) / 2)
