from typing import Self

import numpy as np
from pydantic import PositiveFloat
from sklearn.base import BaseEstimator
from sklearn.svm import LinearSVC

from ossbench import Array, Floats


class LinearSVM(BaseEstimator):
    """Classify with a linear SVM on standardised scores, so that their units do not matter.

    The SVM minimises the squared hinge loss.

    Parameters
    ----------
    C : float, default=1.0
        The penalty for margin violations. Smaller values regularise more.
    """

    def __init__(self, C: PositiveFloat = 1.0) -> None:
        self.C = C

    def _standardised(self, S: Array) -> Floats:
        return np.asarray((np.reshape(S, (len(S), -1)) - self.mean_) / self.scale_)

    def fit(self, S: Array, y: Array) -> Self:
        """Learn each score's mean and standard deviation, and then the SVM."""
        S = np.reshape(S, (len(S), -1)).astype(np.float64)
        self.mean_ = S.mean(axis=0)
        self.scale_ = np.where(np.ptp(S, axis=0) > 0, S.std(axis=0), 1)
        # The primal solver draws no random numbers, so parallel folds cannot disturb each other.
        svm = LinearSVC(C=self.C, dual=False, random_state=0).fit(self._standardised(S), y)
        self.coef_ = svm.coef_
        self.intercept_ = svm.intercept_
        return self

    def decision_function(self, S: Array) -> Floats:
        """Return one decision value a row for two classes, and otherwise one for each class."""
        values: Floats = self._standardised(S) @ self.coef_.T + self.intercept_
        return values[:, 0] if len(self.coef_) == 1 else values
