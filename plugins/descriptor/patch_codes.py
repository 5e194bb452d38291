"""The kernel of the patch-based LBPs (Wolf, Hassner and Taigman, 2008)."""

import numpy as np

from ossbench import Floats, Image, Images, Ints, Stateless, UserError
from ossbench_plugins.compiled import compiled
from ossbench_plugins.descriptor.histograms import (
    box_histograms,
    clipped_cells,
    grid_boxes,
    with_border,
)

SAMPLES = 8


def ring(radius: float) -> Ints:
    """The (dy, dx) of the patch centres on a ring, rounded to whole pixels."""
    angles = 2 * np.pi * np.arange(SAMPLES) / SAMPLES
    return np.asarray(
        np.rint(radius * np.stack([-np.sin(angles), np.cos(angles)], axis=1)), np.int64
    )


@compiled()
def _codes(padded: Image, pad: int, tests: Ints, size: int, tau: float) -> Image:
    height, width = padded.shape[0] - 2 * pad, padded.shape[1] - 2 * pad
    codes = np.zeros((height, width), np.uint8)
    excess = np.empty((height + size - 1, width + size - 1), np.int32)
    columns = np.empty(width + size - 1, np.int32)
    sums = np.empty(width, np.int32)
    for bit in range(len(tests)):
        at = tests[bit] + pad - size // 2
        for y in range(len(excess)):
            a, b = padded[y + at[0, 0], at[0, 1] :], padded[y + at[1, 0], at[1, 1] :]
            c, d = padded[y + at[2, 0], at[2, 1] :], padded[y + at[3, 0], at[3, 1] :]
            row = excess[y]
            for x in range(len(row)):
                first, second = np.int32(a[x]) - np.int32(b[x]), np.int32(c[x]) - np.int32(d[x])
                row[x] = first * first - second * second
        # A difference of two patch distances is a box sum of the per-pixel differences.
        for y in range(height):
            columns[:] = 0
            sums[:] = 0
            for k in range(size):
                row = excess[y + k]
                for x in range(len(columns)):
                    columns[x] += row[x]
            for k in range(size):
                shifted = columns[k:]
                for x in range(width):
                    sums[x] += shifted[x]
            line = codes[y]
            for x in range(width):
                line[x] |= (sums[x] > tau) << bit
    return codes


class PatchCodes(Stateless):
    """Cell histograms of codes whose bit i says d(A_i, B_i) − d(C_i, D_i) > τ.

    d is the sum of squared differences of two patches, in grey levels from 0 to 255.
    """

    patch: int
    tau: float
    rows: int
    columns: int
    clip: float

    def tests(self) -> Ints:
        """The offsets of the patches A, B, C and D for each bit: shape (bits, 4, 2)."""
        raise NotImplementedError

    def codes(self, image: Image) -> Image:
        if self.patch % 2 == 0:
            raise UserError(f"descriptor.patch must be odd, to have a centre; it is {self.patch}.")
        tests = self.tests()
        pad = int(np.abs(tests).max()) + self.patch // 2
        padded = with_border(image, pad)
        codes: Image = _codes(padded, pad, tests, self.patch, float(self.tau))
        return codes

    def transform(self, images: Images) -> Floats:
        bins = 2 ** len(self.tests())
        cells = [
            box_histograms(self.codes(im), grid_boxes(im.shape, self.rows, self.columns), bins)
            for im in images
        ]
        return clipped_cells(np.array(cells), self.clip).reshape(len(cells), -1)
