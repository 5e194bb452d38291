import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Ints
from ossbench_plugins.descriptor.patch_codes import PatchCodes, ring


class ThreePatchLBP(PatchCodes):
    """Describe an image by Three-Patch LBP histograms in a grid of cells, 256 values a cell.

    A ring of 8 patches C_i surrounds the patch at each pixel. With d the sum of squared differences
    of two patches, bit i of the pixel's code is

        d(C_i, centre) − d(C_(i+α), centre) > τ

    Parameters
    ----------
    radius : float, default=2.0
        The radius of the ring, in pixels.
    patch : int, default=5
        The side of a patch, in pixels. It must be odd.
    alpha : int, default=5
        α, the number of steps along the ring between the two patches that are compared.
    tau : float, default=200.0
        The threshold τ, in squared grey levels. Grey levels run from 0 to 255.
    rows : int, default=7
        The number of cells from top to bottom.
    columns : int, default=5
        The number of cells from left to right.
    clip : float, default=0.2
        Each cell's histogram is scaled to length 1, clipped at this value and scaled again.

    References
    ----------
    Wolf, Hassner and Taigman, "Descriptor Based Methods in the Wild", 2008.
    """

    def __init__(
        self,
        radius: PositiveFloat = 2.0,
        patch: PositiveInt = 5,
        alpha: PositiveInt = 5,
        tau: float = 200.0,
        rows: PositiveInt = 7,
        columns: PositiveInt = 5,
        clip: PositiveFloat = 0.2,
    ) -> None:
        self.radius = radius
        self.patch = patch
        self.alpha = alpha
        self.tau = tau
        self.rows = rows
        self.columns = columns
        self.clip = clip

    def tests(self) -> Ints:
        """Return the offsets that compare two patches of the ring with the central patch."""
        patches = ring(self.radius)
        centre = np.zeros_like(patches)
        return np.stack([patches, centre, np.roll(patches, -self.alpha, axis=0), centre], axis=1)
