"""Pooled Gabor energy, after the C1 features of Riesenhuber and Poggio (1999)."""

from functools import cache
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt
from scipy.ndimage import convolve1d

from ossbench import Array, Floats, Image, Images, Stateless
from ossbench_plugins.descriptor.histograms import grid_boxes
from ossbench_plugins.normalize.l2 import unit_rows

SIGMA = 0.56  # The envelope's deviation in wavelengths, which makes a band of one octave.
STRIDE = 2

Wavelengths = Annotated[tuple[Annotated[float, Field(ge=2, le=100)], ...], Field(min_length=1)]


@cache
def _filter_matrix(size: int, wavelength: float, share: float) -> Array:
    """Filters along one axis, which has `share` of the wave's frequency, and keeps every other."""
    sigma = SIGMA * wavelength
    x = np.arange(-np.ceil(5 * sigma), np.ceil(5 * sigma) + 1)
    kernel = np.exp(-(x**2) / (2 * sigma**2) + 2j * np.pi * share * x / wavelength)
    matrix = convolve1d(np.eye(size), kernel / (sigma * np.sqrt(2 * np.pi)), axis=0, mode="nearest")
    return np.asarray(matrix[::STRIDE], np.complex64)


def gabor_energy(image: Image, wavelength: float, angle: float) -> Floats:
    """The response's magnitude at every second pixel. A round envelope makes it separable."""
    height, width = image.shape
    down = _filter_matrix(height, wavelength, np.sin(angle))
    across = _filter_matrix(width, wavelength, np.cos(angle))
    return np.asarray(np.abs(down @ (image - np.float32(image.mean())) @ across.T))


class Gabor(Stateless):
    """The mean energy of each Gabor filter in a grid of cells. Each cell is scaled to length 1."""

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
        energy = np.array([gabor_energy(image, w, a) for w in self.wavelengths for a in angles])
        boxes = grid_boxes(energy.shape[1:], self.rows, self.columns)
        cells = [
            energy[:, top:bottom, left:right].mean(axis=(1, 2))
            for top, left, bottom, right in boxes
        ]
        return np.ravel(unit_rows(np.array(cells)))

    def transform(self, images: Images) -> Floats:
        return np.array([self._describe(image) for image in images])
