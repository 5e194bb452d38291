"""Within-person and between-person covariance, which several methods are built on."""

import numpy as np
import scipy.sparse

from ossbench import Array, Bools, Floats, Ints, UserError


def class_means(X: Array, y: Ints) -> tuple[Floats, Ints, Ints]:
    """Each class's mean and size, and each row's class as an index into them."""
    _, index, sizes = np.unique(y, return_inverse=True, return_counts=True)
    averaging = scipy.sparse.csr_array((1 / sizes[index], (index, np.arange(len(index)))))
    return averaging @ X, sizes, index


def row_weights(y: Ints | None, most_images: int | None) -> Floats | None:
    """Such that no class weighs more than `most_images` rows. None where all rows weigh alike."""
    if y is None or most_images is None:
        return None
    _, index, sizes = np.unique(y, return_inverse=True, return_counts=True)
    return np.asarray(np.minimum(most_images / sizes, 1)[index])


def within_covariance(
    X: Array,
    y: Ints | None,
    pairs: Ints | None = None,
    same: Bools | None = None,
    weights: Floats | None = None,
) -> Floats:
    """How one person's vectors vary: from identities, or else from the matched pairs."""
    X = np.asarray(X, np.float64)
    freedom: float
    if y is not None:
        means, sizes, index = class_means(X, y)
        deviations, freedom = X - means[index], len(X) - len(sizes)
        if weights is not None:
            deviations *= np.sqrt(weights)[:, None]
            freedom = float(weights @ (1 - 1 / sizes[index]))
    elif pairs is not None and same is not None:
        deviations, freedom = X[pairs[same, 0]] - X[pairs[same, 1]], 2 * int(same.sum())
    else:
        raise UserError("Within-person covariance needs identities, or pairs and their labels.")
    if not freedom or not deviations.any():
        raise UserError(
            "No class of the training or negative set has two different images, so nothing shows "
            "how a class varies. For identification, use protocol.negatives=small_classes or "
            "held_out."
        )
    return np.asarray(deviations.T @ deviations / freedom)


def whitening(covariance: Floats, ridge: float) -> Floats:
    """G with G (C + ridge · mean eigenvalue · I) Gᵀ = I. Directions without variance map to 0."""
    values, vectors = np.linalg.eigh(covariance)
    values = values + ridge * values.mean()
    usable = values > 1e-10 * values.max()
    return np.asarray((vectors * usable / np.sqrt(np.where(usable, values, 1))).T)
