from typing import Any, Self

from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Chain, Ints
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import BackgroundPCA
from ossbench_plugins.scatter import whitening, within_covariance


class RCAStep(LinearMap):
    background_only = True

    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Array, y: Ints) -> Self:
        self.components_ = whitening(within_covariance(X, y), self.ridge)
        return self


class RCA(Chain):
    """Relevant Component Analysis: PCA, then within-class whitening, both of the negative set."""

    def __init__(self, n_components: PositiveInt = 150, ridge: NonNegativeFloat = 0.01) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def make_steps(self) -> list[Any]:
        return [BackgroundPCA(self.n_components), RCAStep(self.ridge)]
