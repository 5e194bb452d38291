from typing import Any, Self

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Chain
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import PCA, StartsWithPCA
from ossbench_plugins.scatter import whitening


class Whitening(LinearMap):
    """The last step of `WhitenedPCA`, which whitens the total covariance."""

    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Array) -> Self:
        """Learn the whitening from the covariance of all rows."""
        self.components_ = whitening(np.atleast_2d(np.cov(X, rowvar=False)), self.ridge)
        return self


class WhitenedPCA(StartsWithPCA, Chain):
    """Apply PCA and scale every direction to variance 1. It needs no labels.

    Parameters
    ----------
    n_components : int, default=400
        The number of dimensions that the PCA keeps.
    ridge : float, default=0.0
        The fraction of the mean variance that is added to each direction's variance before scaling.
    """

    def __init__(self, n_components: PositiveInt = 400, ridge: NonNegativeFloat = 0.0) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def make_steps(self) -> list[Any]:
        """Return the PCA and the whitening step."""
        return [PCA(self.n_components), Whitening(self.ridge)]
