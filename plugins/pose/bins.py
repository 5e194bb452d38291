from typing import Self

import numpy as np
from sklearn.base import BaseEstimator

from ossbench import Floats, Ints, Training, UserError
from ossbench_plugins.metric.pca import PCA


class PoseBins(BaseEstimator):
    """The base of pose estimators, which bins pose vectors along their first principal axis.

    The bins hold equal numbers of training images. A subclass sets `bins`, and implements
    `transform` from images to pose vectors.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    section 4.4.
    """

    bins: int

    def sizes_for(self, training: Training) -> dict[str, int]:
        """Allow one bin for every four training images, and at least two bins."""
        return {"bins": max(len(training.rows) // 4, 2)}

    def fit(self, X: Floats) -> Self:
        """Learn the principal axis of the pose vectors, and the bins' edges along it."""
        if len(X) < 2 * self.bins:
            raise UserError(
                f"{self.bins} pose bins need {2 * self.bins} training images; there are {len(X)}. "
                "Lower pose.bins."
            )
        self.axis_ = PCA(n_components=1).fit(X)
        self.edges_ = np.quantile(self.position(X), np.arange(1, self.bins) / self.bins)
        return self

    def position(self, X: Floats) -> Floats:
        """Return each pose vector's coordinate along the principal axis."""
        return self.axis_.transform(X)[:, 0]

    def predict(self, X: Floats) -> Ints:
        """Return each pose vector's bin, from 0 to `bins` − 1."""
        return np.searchsorted(self.edges_, self.position(X))
