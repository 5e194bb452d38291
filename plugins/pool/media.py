import numpy as np

from ossbench import Array, Floats, Ints


class MediaPool:
    """The sum of the means of a template's media, so that a video counts as one photograph."""

    def pool(self, X: Array, media: Ints) -> Floats:
        _, own, sizes = np.unique(media, return_inverse=True, return_counts=True)
        return np.asarray((1 / sizes[own]).astype(np.result_type(X, np.float32)) @ X)
