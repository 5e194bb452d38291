import numpy as np

from ossbench import Array, Floats, Ints


class MeanPool:
    """Pool a template into the mean of its vectors."""

    def pool(self, X: Array, media: Ints) -> Floats:
        """Return the mean of the rows, whichever media they come from."""
        return np.asarray(X.mean(axis=0))
