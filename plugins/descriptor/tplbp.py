import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Ints
from ossbench_plugins.descriptor.patch_codes import PatchCodes, ring


class ThreePatchLBP(PatchCodes):
    """Three-Patch LBP: 256 values a cell.

    Bit i is d(C_i, centre) − d(C_i+α, centre) > τ, for 8 patches C on a ring.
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
        patches = ring(self.radius)
        centre = np.zeros_like(patches)
        return np.stack([patches, centre, np.roll(patches, -self.alpha, axis=0), centre], axis=1)
