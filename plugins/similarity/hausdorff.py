"""The baseline that comes with Omniglot (Lake, Salakhutdinov and Tenenbaum, 2015)."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

import numpy as np
from pydantic import PositiveInt

from ossbench import Array, Floats, Stateless, UserError
from ossbench_plugins.compiled import compiled


class _Ink(NamedTuple):
    """Points as (row, column) less `centre`; and each pixel's nearest ink columns in its row."""

    points: Floats
    centre: Floats
    left: Floats
    right: Floats


def _ink(image: Array) -> _Ink:
    # In a blank image every pixel is the darkest, so that there are always points.
    dark = image <= image.min() / 2 + image.max() / 2
    points, columns = np.argwhere(dark), np.arange(image.shape[1])
    left = np.maximum.accumulate(np.where(dark, columns, -np.inf), axis=1)
    right = np.minimum.accumulate(np.where(dark, columns, np.inf)[:, ::-1], axis=1)[:, ::-1]
    return _Ink(points - points.mean(axis=0), points.mean(axis=0), left, right.copy())


@compiled()
def _mean_distance(points: Floats, centre: Floats, left: Floats, right: Floats) -> float:
    """From each point to the nearest ink. Rows are searched outwards while they can be nearer."""
    total, bottom, last = 0.0, left.shape[0] - 1, left.shape[1] - 1
    for k in range(len(points)):
        y, x = points[k, 0] + centre[0], points[k, 1] + centre[1]
        before, after = min(max(int(np.floor(x)), 0), last), min(max(int(np.ceil(x)), 0), last)
        start, best = min(max(int(y), 0), bottom), np.inf
        for row, step in (start, -1), (start + 1, 1):
            while 0 <= row <= bottom and (row - y) ** 2 < best:
                across = min(abs(x - left[row, before]), abs(right[row, after] - x))
                best = min(best, (row - y) ** 2 + across**2)
                row += step
        total += np.sqrt(best)
    return total / len(points)


def _score(a: _Ink, b: _Ink) -> float:
    return -max(_mean_distance(a.points, *b[1:]), _mean_distance(b.points, *a[1:]))


class ModifiedHausdorff(Stateless):
    """Minus the larger of the two mean distances from one drawing's ink to the other's nearest.

    Each vector is the pixels of an image that is `width` wide, or else square. Ink is the darker
    half of its range of grey, and is moved so that its mean is the origin.
    """

    def __init__(self, width: PositiveInt | None = None) -> None:
        self.width = width

    def _inks(self, X: Array) -> Iterator[_Ink]:
        width = self.width or isqrt(X.shape[1])
        height = X.shape[1] // width if self.width else width
        if height * width != X.shape[1]:
            raise UserError(
                f"similarity=hausdorff needs an image's pixels, and {X.shape[1]} values make no "
                f"{f'rows of {width}' if self.width else 'square'}. Use descriptor=every_pixel, "
                "metric=none, and the image's width as similarity.width."
            )
        return map(_ink, X.reshape(-1, height, width))

    def pairs(self, A: Array, B: Array) -> Floats:
        return np.array(list(map(_score, self._inks(A), self._inks(B))))

    def matrix(self, A: Array, B: Array) -> Floats:
        others = list(self._inks(B))
        return np.array([[_score(a, b) for b in others] for a in self._inks(A)])
