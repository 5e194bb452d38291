from functools import cache
from typing import Annotated

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Floats, Image
from ossbench_plugins.descriptor.around_landmarks import AroundLandmarks
from ossbench_plugins.descriptor.histograms import with_border

SIGMA = 0.42  # The envelope's deviation in wavelengths.
FLOOR = 0.05  # In grey levels. It keeps a flat patch from being scaled up.


@cache
def _filters(wavelength: float, orientations: int) -> Floats:
    """(side, side, 2 · orientations): real and imaginary parts in turn, each of mean 0."""
    reach = round(2.5 * SIGMA * wavelength)
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1][..., None]
    envelope = np.exp(-(x**2 + y**2) / (2 * (SIGMA * wavelength) ** 2))
    envelope /= envelope.sum()
    angles = np.arange(orientations) * np.pi / orientations
    waves = np.exp(2j * np.pi / wavelength * (x * np.cos(angles) + y * np.sin(angles)))
    filters = envelope * (waves - np.sum(envelope * waves, axis=(0, 1)))
    return np.asarray(filters.astype(np.complex64).view(np.float32))


class LandmarkGabor(AroundLandmarks):
    """Gabor magnitudes at `cells` × `cells` points, `step` pixels apart, around each landmark.

    Each is divided by the mean of two contrasts: that at its point, and that around its landmark.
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
        filters = _filters(self.wavelength, self.orientations)
        side = len(filters)
        offsets = np.indices((self.cells,) * 2).reshape(2, -1).T - (self.cells - 1) / 2
        places = np.rint(points[:, None, ::-1] + offsets * self.step).astype(int)
        rows, columns = places.clip(0, np.subtract(image.shape, 1)).reshape(-1, 2).T
        patches = sliding_window_view(with_border(image, side // 2), (side, side))[rows, columns]
        parts = patches.reshape(-1, side**2).astype(np.float32) @ filters.reshape(side**2, -1)
        magnitudes = np.abs(parts.view(np.complex64)).reshape(len(points), -1, self.orientations)
        at_point = magnitudes.mean(axis=2, keepdims=True)
        contrast = (at_point + at_point.mean(axis=1, keepdims=True)) / 2
        return np.asarray(magnitudes / (contrast + FLOOR))
