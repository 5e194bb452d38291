from typing import Self

import numpy as np
from sklearn.base import BaseEstimator

from ossbench import Floats, Ints, Training, UserError
from ossbench_plugins.metric.pca import PCA


class PoseBins(BaseEstimator):
    """Equally filled bins along the first principal component of a pose measure (section 4.4)."""

    bins: int

    def sizes_for(self, training: Training) -> dict[str, int]:
        return {"bins": max(len(training.rows) // 4, 2)}

    def fit(self, X: Floats) -> Self:
        if len(X) < 2 * self.bins:
            raise UserError(
                f"{self.bins} pose bins need {2 * self.bins} training images; there are {len(X)}. "
                "Lower pose.bins."
            )
        self.axis_ = PCA(n_components=1).fit(X)
        self.edges_ = np.quantile(self.position(X), np.arange(1, self.bins) / self.bins)
        return self

    def position(self, X: Floats) -> Floats:
        return self.axis_.transform(X)[:, 0]

    def predict(self, X: Floats) -> Ints:
        return np.searchsorted(self.edges_, self.position(X))
