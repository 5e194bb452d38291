from collections.abc import Sequence
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats
from ossbench_plugins.metric.pca import PCA, Moments

_WIDTH = 1000


def _blocks(X: Array) -> list[Array]:
    return np.array_split(np.asarray(X), max(np.shape(X)[1] // _WIDTH, 1), axis=1)


class BlockPCA(TransformerMixin, BaseEstimator):
    """A PCA of each block of about 1,000 neighbouring columns, to at most `total` values in all.

    It sheds the bulk of a very long descriptor for a fraction of what one whole PCA would cost.
    """

    def __init__(self, total: int) -> None:
        self.total = total

    def summarize(self, X: Array) -> list[Moments | None]:
        return [PCA().summarize(block) for block in _blocks(X)]

    def fit(self, X: Array, summaries: Sequence[Sequence[Moments | None]] | None = None) -> Self:
        by_block = list(zip(*(summaries or [self.summarize(X)]), strict=True))
        rows = sum(part.rows for part in by_block[0] if part)
        count = max(min(self.total // len(by_block), rows - 1), 1)
        self.pcas_ = [PCA(count).fit(X, summaries=parts) for parts in by_block]
        return self

    fit.summaries_suffice = True  # type: ignore[attr-defined]

    def transform(self, X: Array) -> Floats:
        each = zip(self.pcas_, _blocks(X), strict=True)
        return np.hstack([pca.transform(block) for pca, block in each])
