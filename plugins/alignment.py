"""The similarity transform that brings a face's fiducial points to fixed places (section 4.1)."""

import numpy as np

from ossbench import Array, Floats, fiducials

# Pixels from the centre of the output: the mean points of LFW-a's View 1 training images.
_SEVEN = np.array([[-30, -10], [-13, -10], [13, -10], [30, -10], [0, 13], [-19, 37], [19, 37]])
_FIVE = np.vstack([_SEVEN[:2].mean(axis=0), _SEVEN[2:4].mean(axis=0), _SEVEN[4:]])
_TEMPLATES = {7: _SEVEN @ [1, 1j], 5: _FIVE @ [1, 1j]}

# Points are no face if the best transform explains less than this share of the template's spread.
_LEAST_FIT = 0.5


def face_transform(points: Floats) -> Floats:
    """From image to template coordinates."""
    source = fiducials(points) @ [1, 1j]
    return similarity_transform(source, _TEMPLATES[len(source)])


def similarity_transform(source: Array, target: Array) -> Floats:
    """The least-squares 2 × 3 map between points given as x + iy; all NaN where it fails."""
    z, w = source - source.mean(), target - target.mean()
    overlap, spread = np.vdot(z, w), np.vdot(z, z).real
    if not abs(overlap) ** 2 > _LEAST_FIT * spread * np.vdot(w, w).real:
        return np.full((2, 3), np.nan)
    a = overlap / spread
    b = target.mean() - a * source.mean()
    return np.array([[a.real, -a.imag, b.real], [a.imag, a.real, b.imag]])


def moved(points: Floats, transform: Floats) -> Floats:
    return points @ transform[:, :2].T + transform[:, 2]


def aligned_coordinates(landmarks: Floats) -> Floats:
    """Each face's aligned fiducial points, less the template, as one row; zeros where it fails."""
    aligned = np.array([moved(fiducials(p), face_transform(p)) for p in landmarks]) @ [1, 1j]
    offsets = aligned - _TEMPLATES[aligned.shape[1]]
    return np.asarray(np.nan_to_num(np.hstack([offsets.real, offsets.imag])))
