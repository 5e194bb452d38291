from functools import cache

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ossbench import Floats, Images, Ints, Stateless, UserError
from ossbench_plugins.descriptor.histograms import box_histograms
from ossbench_plugins.descriptor.lbp import BINS, lbp_codes


@cache
def random_boxes(
    shape: tuple[int, ...], count: int, smallest: int, largest: int, seed: int
) -> Ints:
    """Return random squares as (top, left, bottom, right).

    Their sides are normally distributed, and clipped to lie from `smallest` to `largest`.
    """
    if not smallest <= largest <= min(shape):
        raise UserError(
            f"Windows of {smallest} to {largest} pixels do not fit an image of {shape}."
        )
    rng = np.random.default_rng(seed)
    sides = np.rint(rng.normal((smallest + largest) / 2, (largest - smallest) / 4, (count, 1)))
    sides = sides.clip(smallest, largest).astype(np.int64)
    corners = rng.integers(0, np.array(shape) - sides + 1)
    return np.hstack([corners, corners + sides])


class Subwindows(Stateless):
    """Describe an image by LBP histograms in random windows, which all images share.

    Each window is a separate part, so the later stages are fitted once for each window.

    Parameters
    ----------
    windows : int, default=1000
        The number of square windows.
    smallest : int, default=10
        The smallest side of a window, in pixels.
    largest : int, default=20
        The largest side of a window, in pixels.
    radius : float, default=3.0
        The radius of the LBP's circle of 8 samples, in pixels.
    random_state : int or None, default=None
        The seed for the windows' sizes and positions.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, section 4.2.
    """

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
        """Return counts of shape (images, windows, 59)."""
        settings = (self.windows, self.smallest, self.largest, self.random_state or 0)
        counts = [
            box_histograms(
                lbp_codes(image, self.radius), random_boxes(image.shape, *settings), BINS
            )
            for image in images
        ]
        # Half precision holds counts up to 2,048 exactly, and halves the cache.
        return np.array(counts, np.float16 if self.largest**2 <= 2048 else np.float32)
