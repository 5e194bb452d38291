import numpy as np

from ossbench import Floats, Ints


def nearest(distances: Floats, own: Ints, count: int) -> Ints:
    """Return each row's `count` nearest columns in order, starting with the row's `own` column.

    The distances are overwritten.
    """
    count = min(count, distances.shape[1])
    distances[np.arange(len(own)), own] = -np.inf  # A copy of an item must not come before it.
    found = np.argpartition(distances, count - 1, axis=1)[:, :count]
    order = np.argsort(np.take_along_axis(distances, found, axis=1), axis=1, kind="stable")
    return np.take_along_axis(found, order, axis=1)
