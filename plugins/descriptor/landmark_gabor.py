from functools import cache
from typing import Annotated

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Floats, Image
from ossbench_plugins.descriptor.around_landmarks import AroundLandmarks
from ossbench_plugins.descriptor.histograms import with_border

SIGMA = 0.42  # The envelope's standard deviation, in wavelengths.
FLOOR = 0.05  # In grey levels. It keeps a flat patch from being scaled up.


@cache
def _filters(wavelength: float, orientations: int) -> Floats:
    """Return zero-mean filters of shape (side, side, 2 · orientations).

    Real and imaginary parts alternate along the last axis.
    """
    radius = round(2.5 * SIGMA * wavelength)
    y, x = np.mgrid[-radius : radius + 1, -radius : radius + 1][..., None]
    envelope = np.exp(-(x**2 + y**2) / (2 * (SIGMA * wavelength) ** 2))
    envelope /= envelope.sum()
    angles = np.arange(orientations) * np.pi / orientations
    waves = np.exp(2j * np.pi / wavelength * (x * np.cos(angles) + y * np.sin(angles)))
    filters = envelope * (waves - np.sum(envelope * waves, axis=(0, 1)))
    return np.asarray(filters.astype(np.complex64).view(np.float32))


class LandmarkGabor(AroundLandmarks):
    """Describe an image by Gabor magnitudes on a grid around each landmark, at several scales.

    Each magnitude is divided by the local contrast. That is the average of the mean magnitude at
    its grid point and the mean magnitude over its landmark's whole grid.

    Parameters
    ----------
    points : tuple of int or None, default=None
        The landmarks' indices, from 0. None takes 19 inner points of the 68-point layout, or all
        points of a smaller layout.
    scales : tuple of float, default=(1.0, 0.6)
        The factors by which the image is resized before it is described.
    cells : int, default=5
        The number of grid points along each side of the square grid.
    step : float, default=3.5
        The distance between grid points, in pixels of the resized image.
    wavelength : float, default=4.5
        The filters' wavelength, in pixels of the resized image, from 2 to 100.
    orientations : int, default=8
        The number of filter orientations, evenly spaced over 180 degrees.
    """

    def __init__(
        self,
        points: tuple[NonNegativeInt, ...] | None = None,
        scales: tuple[PositiveFloat, ...] = (1.0, 0.6),
        cells: PositiveInt = 5,
        step: PositiveFloat = 3.5,
        wavelength: Annotated[float, Field(ge=2, le=100)] = 4.5,
        orientations: PositiveInt = 8,
    ) -> None:
        self.points = points
        self.scales = scales
        self.cells = cells
        self.step = step
        self.wavelength = wavelength
        self.orientations = orientations

    def describe(self, image: Image, points: Floats) -> Floats:
        """Return the normalised magnitudes, of shape (points, cells², orientations)."""
        filters = _filters(self.wavelength, self.orientations)
        side = len(filters)
        offsets = np.indices((self.cells,) * 2).reshape(2, -1).T - (self.cells - 1) / 2
        positions = np.rint(points[:, None, ::-1] + offsets * self.step).astype(int)
        rows, columns = positions.clip(0, np.subtract(image.shape, 1)).reshape(-1, 2).T
        patches = sliding_window_view(with_border(image, side // 2), (side, side))[rows, columns]
        responses = patches.reshape(-1, side**2).astype(np.float32) @ filters.reshape(side**2, -1)
        magnitudes = np.abs(responses.view(np.complex64)).reshape(
            len(points), -1, self.orientations
        )
        at_point = magnitudes.mean(axis=2, keepdims=True)
        contrast = (at_point + at_point.mean(axis=1, keepdims=True)) / 2
        return np.asarray(magnitudes / (contrast + FLOOR))
