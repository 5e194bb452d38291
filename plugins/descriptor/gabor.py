"""Pooled Gabor energy, after the C1 features of Riesenhuber and Poggio (1999)."""

from functools import cache
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt
from scipy.ndimage import convolve1d

from ossbench import Array, Floats, Image, Images, Stateless
from ossbench_plugins.descriptor.histograms import grid_boxes
from ossbench_plugins.normalize.l2 import unit_rows

SIGMA = 0.56  # The envelope's standard deviation in wavelengths, for a bandwidth of one octave.
STRIDE = 2

Wavelengths = Annotated[tuple[Annotated[float, Field(ge=2, le=100)], ...], Field(min_length=1)]


@cache
def _filter_matrix(size: int, wavelength: float, projection: float) -> Array:
    """Return the matrix that filters along one axis and keeps every second pixel.

    `projection` is the component of the wave's unit direction along that axis.
    """
    sigma = SIGMA * wavelength
    x = np.arange(-np.ceil(5 * sigma), np.ceil(5 * sigma) + 1)
    kernel = np.exp(-(x**2) / (2 * sigma**2) + 2j * np.pi * projection * x / wavelength)
    matrix = convolve1d(np.eye(size), kernel / (sigma * np.sqrt(2 * np.pi)), axis=0, mode="nearest")
    return np.asarray(matrix[::STRIDE], np.complex64)


def gabor_energy(image: Image, wavelength: float, angle: float) -> Floats:
    """Return the magnitude of a Gabor filter's response at every second pixel.

    The envelope is round, so the filter is separable into two matrix products.
    """
    height, width = image.shape
    down = _filter_matrix(height, wavelength, np.sin(angle))
    across = _filter_matrix(width, wavelength, np.cos(angle))
    return np.asarray(np.abs(down @ (image - np.float32(image.mean())) @ across.T))


class Gabor(Stateless):
    """Describe an image by the mean magnitude of each Gabor filter in a grid of cells.

    Each cell's values are scaled to length 1.

    Parameters
    ----------
    wavelengths : tuple of float, default=(4.0, 6.0, 9.0, 13.0)
        The filters' wavelengths, in pixels from 2 to 100.
    orientations : int, default=8
        The number of filter orientations, evenly spaced over 180 degrees.
    rows : int, default=12
        The number of cells from top to bottom.
    columns : int, default=7
        The number of cells from left to right.

    References
    ----------
    Riesenhuber and Poggio, 1999, whose C1 features these resemble.
    """

    def __init__(
        self,
        wavelengths: Wavelengths = (4.0, 6.0, 9.0, 13.0),
        orientations: PositiveInt = 8,
        rows: PositiveInt = 12,
        columns: PositiveInt = 7,
    ) -> None:
        self.wavelengths = wavelengths
        self.orientations = orientations
        self.rows = rows
        self.columns = columns

    def _describe(self, image: Image) -> Floats:
        angles = np.arange(self.orientations) * np.pi / self.orientations
        energy = np.array(
            [
                gabor_energy(image, wavelength, angle)
                for wavelength in self.wavelengths
                for angle in angles
            ]
        )
        boxes = grid_boxes(energy.shape[1:], self.rows, self.columns)
        cells = [
            energy[:, top:bottom, left:right].mean(axis=(1, 2))
            for top, left, bottom, right in boxes
        ]
        return np.ravel(unit_rows(np.array(cells)))

    def transform(self, images: Images) -> Floats:
        """Return rows × columns × wavelengths × orientations values for each image."""
        return np.array([self._describe(image) for image in images])
