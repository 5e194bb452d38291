import numpy as np

from ossbench import Array, Floats, Ints


class MediaPool:
    """Pool a template into the sum of its media's means, so a video counts as one photograph."""

    def pool(self, X: Array, media: Ints) -> Floats:
        """Average the rows that have the same value in `media`, and sum those means."""
        _, medium_of_row, sizes = np.unique(media, return_inverse=True, return_counts=True)
        return np.asarray((1 / sizes[medium_of_row]).astype(np.result_type(X, np.float32)) @ X)
