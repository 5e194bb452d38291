from typing import Any, Self

from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Bools, Chain, Ints
from ossbench_plugins.metric.block_pca import BlockPCA
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import PCA, StartsWithPCA
from ossbench_plugins.scatter import row_weights, whitening, within_covariance


class WithinWhitening(LinearMap):
    """The last step of `WCCN`, which whitens the within-person covariance."""

    most_images: int | None = None  # For models that were saved without this parameter.

    def __init__(self, ridge: float, most_images: int | None = None) -> None:
        self.ridge = ridge
        self.most_images = most_images

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        """Learn the whitening from the labels `y`, or else from the matched pairs."""
        within = within_covariance(X, y, pairs, same, row_weights(y, self.most_images))
        self.components_ = whitening(within, self.ridge)
        return self


class WCCN(StartsWithPCA, Chain):
    """Apply PCA, then whiten the within-person covariance, from identities or matched pairs.

    Within-class covariance normalisation maps x to C^(−1/2) x, up to a rotation, where C is that
    covariance.

    Parameters
    ----------
    n_components : int, default=300
        The number of dimensions that the PCA keeps.
    ridge : float, default=0.3
        The fraction of its mean eigenvalue that is added to the diagonal of the within-class
        covariance.
    most_images : int or None, default=None
        If set, images are weighted so that no person counts for more than this many. It has no
        effect without identities.
    by_blocks : int or None, default=None
        If set, a separate PCA of each block of about 1,000 columns first cuts the vector to at most
        this many values. That saves much time on long descriptors.
    """

    # For models that were saved without these parameters.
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
        """Return the optional block PCA, the PCA and the whitening step."""
        first = [BlockPCA(self.by_blocks)] if self.by_blocks else []
        return [*first, PCA(self.n_components), WithinWhitening(self.ridge, self.most_images)]
