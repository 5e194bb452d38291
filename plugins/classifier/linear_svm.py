from typing import Self

import numpy as np
from pydantic import PositiveFloat
from sklearn.base import BaseEstimator
from sklearn.svm import LinearSVC

from ossbench import Array, Floats


class LinearSVM(BaseEstimator):
    """A linear SVM on standardised scores, so that their units do not matter."""

    def __init__(self, C: PositiveFloat = 1.0) -> None:
        self.C = C

    def _standardised(self, S: Array) -> Floats:
        return np.asarray((np.reshape(S, (len(S), -1)) - self.mean_) / self.scale_)

    def fit(self, S: Array, y: Array) -> Self:
        S = np.reshape(S, (len(S), -1)).astype(np.float64)
        self.mean_ = S.mean(axis=0)
        self.scale_ = np.where(np.ptp(S, axis=0) > 0, S.std(axis=0), 1)
        # The primal solver draws no random numbers, so parallel folds cannot disturb each other.
        svm = LinearSVC(C=self.C, dual=False, random_state=0).fit(self._standardised(S), y)
        self.coef_, self.intercept_ = svm.coef_, svm.intercept_
        return self

    def decision_function(self, S: Array) -> Floats:
        values: Floats = self._standardised(S) @ self.coef_.T + self.intercept_
        return values[:, 0] if len(self.coef_) == 1 else values
