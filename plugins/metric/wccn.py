from typing import Any, Self

from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Bools, Chain, Ints
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import PCA, StartsWithPCA
from ossbench_plugins.scatter import whitening, within_covariance


class WithinWhitening(LinearMap):
    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        self.components_ = whitening(within_covariance(X, y, pairs, same), self.ridge)
        return self


class WCCN(StartsWithPCA, Chain):
    """PCA, then whitening of the variation within a person, from identities or matched pairs."""

    def __init__(self, n_components: PositiveInt = 300, ridge: NonNegativeFloat = 0.3) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def make_steps(self) -> list[Any]:
        return [PCA(self.n_components), WithinWhitening(self.ridge)]
