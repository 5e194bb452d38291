import numpy as np

from ossbench import Array, Floats, Ints


class MeanPool:
    """The mean of a template's vectors."""

    def pool(self, X: Array, media: Ints) -> Floats:
        return np.asarray(X.mean(axis=0))
