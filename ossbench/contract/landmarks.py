"""The usual layouts of landmarks, known by their number of points, as a service to plugins.

A point is (x, y) in pixels, and "left" is the image's left.

- 68: the iBUG layout, as dlib's predictor gives it.
- 7: the paper's fiducial points: four eye corners from left to right, nose tip, mouth corners.
- 5: eye centres, nose tip, mouth corners.
"""

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.errors import UserError

_FIDUCIALS_OF_68 = [36, 39, 42, 45, 30, 48, 54]


def _down(first: int, last: int) -> list[int]:
    return list(range(first, last - 1, -1))


_MIRROR_ORDER = {
    5: [1, 0, 2, 4, 3],
    7: [3, 2, 1, 0, 4, 6, 5],
    68: [
        *_down(16, 0),  # jaw
        *_down(26, 17),  # brows
        *[27, 28, 29, 30, *_down(35, 31)],  # nose
        *[*_down(45, 42), 47, 46, *_down(39, 36), 41, 40],  # eyes
        *[*_down(54, 48), *_down(59, 55), *_down(64, 60), *_down(67, 65)],  # lips
    ],
}


def _layout(points: Floats) -> int:
    count: int = points.shape[-2]
    if count not in _MIRROR_ORDER:
        raise UserError(f"Landmarks must have 5, 7 or 68 points an image; these have {count}.")
    return count


def fiducials(points: Floats) -> Floats:
    """Return the seven fiducial points of a layout of 68, and smaller layouts as they are.

    Parameters
    ----------
    points : array of shape (..., 68, 2), (..., 7, 2) or (..., 5, 2)
    """
    return points[..., _FIDUCIALS_OF_68, :] if _layout(points) == 68 else points


def mirror_landmarks(points: Floats, width: int) -> Floats:
    """Return the landmarks of the mirror image, with left and right points swapped.

    Parameters
    ----------
    points : array of shape (..., 68, 2), (..., 7, 2) or (..., 5, 2)
    width : int
        The image's width in pixels.
    """
    mirrored = points[..., _MIRROR_ORDER[_layout(points)], :]
    return np.stack([width - 1 - mirrored[..., 0], mirrored[..., 1]], axis=-1)
