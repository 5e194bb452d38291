from typing import Any, Self

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Chain
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import PCA, StartsWithPCA
from ossbench_plugins.scatter import whitening


class Whitening(LinearMap):
    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Array) -> Self:
        self.components_ = whitening(np.atleast_2d(np.cov(X, rowvar=False)), self.ridge)
        return self


class WhitenedPCA(StartsWithPCA, Chain):
    """PCA with every direction scaled to variance 1. It needs no labels."""

    def __init__(self, n_components: PositiveInt = 400, ridge: NonNegativeFloat = 0.0) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def make_steps(self) -> list[Any]:
        return [PCA(self.n_components), Whitening(self.ridge)]
