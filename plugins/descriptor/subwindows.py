from functools import cache

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Floats, Images, Ints, Stateless, UserError
from ossbench_plugins.descriptor.histograms import box_histograms
from ossbench_plugins.descriptor.lbp import BINS, lbp_codes


@cache
def random_boxes(shape: tuple[int, ...], count: int, least: int, most: int, seed: int) -> Ints:
    """Squares whose sides are normally distributed between `least` and `most`."""
    if not least <= most <= min(shape):
        raise UserError(f"Windows of {least} to {most} pixels do not fit an image of {shape}.")
    rng = np.random.default_rng(seed)
    sides = np.rint(rng.normal((least + most) / 2, (most - least) / 4, (count, 1)))
    sides = sides.clip(least, most).astype(np.int64)
    corners = rng.integers(0, np.array(shape) - sides + 1)
    return np.hstack([corners, corners + sides])


class Subwindows(Stateless):
    """LBP counts in random windows, the same in every image. Each window is a part of its own."""

    def __init__(
        self,
        windows: PositiveInt = 1000,
        smallest: PositiveInt = 10,
        largest: PositiveInt = 20,
        radius: PositiveFloat = 3.0,
        random_state: NonNegativeInt | None = None,
    ) -> None:
        self.windows = windows
        self.smallest = smallest
        self.largest = largest
        self.radius = radius
        self.random_state = random_state

    def transform(self, images: Images) -> Floats:
        settings = (self.windows, self.smallest, self.largest, self.random_state or 0)
        counts = [
            box_histograms(lbp_codes(im, self.radius), random_boxes(im.shape, *settings), BINS)
            for im in images
        ]
        # Half precision holds counts up to 2,048 exactly, and halves the cache.
        return np.array(counts, np.float16 if self.largest**2 <= 2048 else np.float32)
