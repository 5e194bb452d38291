"""The plainest classifier of pairs."""

from typing import Self

import numpy as np
from pydantic import FiniteFloat
from sklearn.base import BaseEstimator
from sklearn.utils.metaestimators import available_if

from ossbench import Array, Bools, Floats
from ossbench_plugins.measure.error_rates import ErrorRates


def _mean_score(S: Array) -> Floats:
    S = np.reshape(S, (len(S), -1))
    return S[:, 0].astype(np.float64) if S.shape[1] == 1 else S.mean(axis=1, dtype=np.float64)


class Threshold(BaseEstimator):
    """Decide by a cut on the score. Several scores a pair are averaged.

    Parameters
    ----------
    at : float, optional
        A given cut, such as a deployed one, in the similarity's own units. A pair above it is the
        same, and nothing is learned. By default the cut has the best balanced accuracy in training.
    """

    accepts = ("pair scores",)
    subtracts_threshold = True
    at: float | None = None  # For models that were saved without this parameter.

    def __init__(self, at: FiniteFloat | None = None) -> None:
        self.at = at

    @property
    def cut(self) -> float:
        """The given or the learned cut."""
        return float(self.threshold_ if self.at is None else self.at)

    @property
    def measures(self) -> list[ErrorRates]:
        """A given cut needs no training, so every test of pairs can report its errors."""
        return [] if self.at is None else [ErrorRates()]

    @available_if(lambda self: self.at is None)  # type: ignore[untyped-decorator]
    def fit(self, S: Array, y: Bools) -> Self:
        """Find the cut, midway between two neighbouring scores."""
        scores = _mean_score(S)
        ordered = np.sort(scores)
        matched = np.sort(scores[np.asarray(y, bool)])
        # The best cut lies just below a matched score, or above all scores.
        cuts = np.append(np.unique(matched), np.inf)
        below = np.searchsorted(ordered, cuts)
        false_rejects = np.searchsorted(matched, cuts)
        true_rejects = below - false_rejects
        mismatched = len(ordered) - len(matched)
        best = below[np.argmax(true_rejects * len(matched) - false_rejects * mismatched)]
        margin = ordered[-1] - ordered[0] or 1.0
        edges = np.concatenate([[ordered[0] - margin], ordered, [ordered[-1] + margin]])
        self.threshold_ = (edges[best] + edges[best + 1]) / 2
        return self

    def decision_function(self, S: Array) -> Floats:
        """Return how far each pair's mean score lies above the cut."""
        return np.asarray(_mean_score(S) - self.cut)
