import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Ints
from ossbench_plugins.descriptor.patch_codes import PatchCodes, ring


class FourPatchLBP(PatchCodes):
    """Four-Patch LBP: 16 values a cell.

    Bit i < 4 is D_i − D_i+4 > τ, where D_i = d(inner_i, outer_i+α) for two rings of 8 patches.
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
        inner = ring(self.inner_radius)
        outer = np.roll(ring(self.outer_radius), -self.alpha, axis=0)
        return np.stack([inner[:4], outer[:4], inner[4:], outer[4:]], axis=1)
