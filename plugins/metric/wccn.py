from typing import Any, Self

from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Bools, Chain, Ints
from ossbench_plugins.metric.block_pca import BlockPCA
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import PCA, StartsWithPCA
from ossbench_plugins.scatter import row_weights, whitening, within_covariance


class WithinWhitening(LinearMap):
    most_images: int | None = None

    def __init__(self, ridge: float, most_images: int | None = None) -> None:
        self.ridge = ridge
        self.most_images = most_images

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        within = within_covariance(X, y, pairs, same, row_weights(y, self.most_images))
        self.components_ = whitening(within, self.ridge)
        return self


class WCCN(StartsWithPCA, Chain):
    """PCA, then whitening of the variation within a person, from identities or matched pairs.

    In the whitening nobody weighs more than `most_images` images. With `by_blocks`, a PCA of each
    block of columns first cuts a long descriptor to that many values, which saves much time.
    """

    most_images: int | None = None
    by_blocks: int | None = None

    def __init__(
        self,
        n_components: PositiveInt = 300,
        ridge: NonNegativeFloat = 0.3,
        most_images: PositiveInt | None = None,
        by_blocks: PositiveInt | None = None,
    ) -> None:
        self.n_components = n_components
        self.ridge = ridge
        self.most_images = most_images
        self.by_blocks = by_blocks

    def make_steps(self) -> list[Any]:
        first = [BlockPCA(self.by_blocks)] if self.by_blocks else []
        return [*first, PCA(self.n_components), WithinWhitening(self.ridge, self.most_images)]
