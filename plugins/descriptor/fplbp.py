import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Ints
from ossbench_plugins.descriptor.patch_codes import PatchCodes, ring


class FourPatchLBP(PatchCodes):
    """Describe an image by Four-Patch LBP histograms in a grid of cells, 16 values a cell.

    Two rings of 8 patches surround each pixel. With d the sum of squared differences of two
    patches, and D_i = d(inner_i, outer_(i+α)), bit i < 4 of the pixel's code is

        D_i − D_(i+4) > τ

    Parameters
    ----------
    inner_radius : float, default=4.0
        The radius of the inner ring, in pixels.
    outer_radius : float, default=5.0
        The radius of the outer ring, in pixels.
    patch : int, default=3
        The side of a patch, in pixels. It must be odd.
    alpha : int, default=1
        α, the number of steps along the ring between the two patches that are compared.
    tau : float, default=0.01
        The threshold τ, in squared grey levels. Grey levels run from 0 to 255.
    rows : int, default=12
        The number of cells from top to bottom.
    columns : int, default=7
        The number of cells from left to right.
    clip : float, default=0.2
        Each cell's histogram is scaled to length 1, clipped at this value and scaled again.

    References
    ----------
    Wolf, Hassner and Taigman, "Descriptor Based Methods in the Wild", 2008.
    """

    def __init__(
        self,
        inner_radius: PositiveFloat = 4.0,
        outer_radius: PositiveFloat = 5.0,
        patch: PositiveInt = 3,
        alpha: NonNegativeInt = 1,
        tau: float = 0.01,
        rows: PositiveInt = 12,
        columns: PositiveInt = 7,
        clip: PositiveFloat = 0.2,
    ) -> None:
        self.inner_radius = inner_radius
        self.outer_radius = outer_radius
        self.patch = patch
        self.alpha = alpha
        self.tau = tau
        self.rows = rows
        self.columns = columns
        self.clip = clip

    def tests(self) -> Ints:
        """Return the offsets that compare each inner-outer pair with the opposite pair."""
        inner = ring(self.inner_radius)
        outer = np.roll(ring(self.outer_radius), -self.alpha, axis=0)
        return np.stack([inner[:4], outer[:4], inner[4:], outer[4:]], axis=1)
