import cv2
import numpy as np
from pydantic import PositiveInt

from ossbench import Floats, Images, Stateless


class Pixels(Stateless):
    """Describe an image by its grey levels from 0 to 1, averaged over small blocks.

    Parameters
    ----------
    shrink : int, default=3
        The side of a block, in pixels. 1 keeps every pixel.
    """

    def __init__(self, shrink: PositiveInt = 3) -> None:
        self.shrink = shrink

    def transform(self, images: Images) -> Floats:
        """Return each shrunken image's pixels, row by row."""
        rows = []
        for image in images:
            height, width = (max(side // self.shrink, 1) for side in image.shape)
            rows.append(cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA).ravel())
        return np.array(rows, np.float32) / 255
