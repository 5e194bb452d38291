from collections.abc import Sequence
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats
from ossbench_plugins.metric.pca import PCA, Moments

_BLOCK_WIDTH = 1000


def _blocks(X: Array) -> list[Array]:
    return np.array_split(np.asarray(X), max(np.shape(X)[1] // _BLOCK_WIDTH, 1), axis=1)


class BlockPCA(TransformerMixin, BaseEstimator):
    """Shorten a very long vector by a separate PCA of each block of about 1,000 columns.

    This costs a fraction of what one PCA of all columns would.

    Parameters
    ----------
    total : int
        The largest number of output values, which the blocks share equally.
    """

    def __init__(self, total: int) -> None:
        self.total = total

    @staticmethod
    def summarize(X: Array) -> list[Moments | None]:
        """Return the moments of each block of one fold."""
        return [PCA.summarize(block) for block in _blocks(X)]

    def fit(self, X: Array, summaries: Sequence[Sequence[Moments | None]] | None = None) -> Self:
        """Fit each block's PCA, from the folds' `summaries` if they are given."""
        by_block = list(zip(*(summaries or [self.summarize(X)]), strict=True))
        n_rows = sum(part.rows for part in by_block[0] if part)
        n_components = max(min(self.total // len(by_block), n_rows - 1), 1)
        self.pcas_ = [PCA(n_components).fit(X, summaries=parts) for parts in by_block]
        return self

    fit.summaries_suffice = True  # type: ignore[attr-defined]

    def transform(self, X: Array) -> Floats:
        """Project each block, and concatenate the results."""
        return np.hstack(
            [pca.transform(block) for pca, block in zip(self.pcas_, _blocks(X), strict=True)]
        )
