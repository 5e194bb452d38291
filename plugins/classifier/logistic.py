"""Calibration of scores by logistic regression."""

from typing import Self

import numpy as np
from pydantic import PositiveFloat
from sklearn.base import BaseEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ossbench import Array, Bools, Floats


def _rows(S: Array) -> Floats:
    return np.reshape(S, (len(S), -1)).astype(np.float64)


class Logistic(BaseEstimator):
    """Calibration: logistic regression from a pair's scores to a natural-log likelihood ratio.

    Both kinds of pair weigh the same, so the share of matched ones in training does not enter.

    Parameters
    ----------
    C : float, default=1
        The inverse strength of the regularisation, on standardised scores.
    """

    accepts = ("pair scores",)
    calibrates = True
    measures = ("calibration",)

    def __init__(self, C: PositiveFloat = 1.0) -> None:
        self.C = C

    def fit(self, S: Array, y: Bools) -> Self:
        """Fit on the scores of pairs, of which `y` marks the matched ones."""
        regression = LogisticRegression(C=self.C, class_weight="balanced", solver="newton-cholesky")
        model = make_pipeline(StandardScaler(), regression).fit(_rows(S), y)
        self.coef_ = regression.coef_[0] / model[0].scale_
        self.intercept_ = regression.intercept_[0] - self.coef_ @ model[0].mean_
        return self

    def decision_function(self, S: Array) -> Floats:
        """Return each pair's log likelihood ratio."""
        return np.asarray(_rows(S) @ self.coef_ + self.intercept_)
