import cv2
import numpy as np
from pydantic import PositiveInt

from ossbench import Floats, Image, Images, Stateless, check_limit


class Resize(Stateless):
    """Resize the whole image to a fixed size, whatever its aspect ratio.

    Parameters
    ----------
    height : int, default=112
        The height of the output, in pixels.
    width : int, default=96
        The width of the output, in pixels.
    """

    def __init__(self, height: PositiveInt = 112, width: PositiveInt = 96) -> None:
        self.height = height
        self.width = width

    def check_ready(self) -> None:
        """Raise a UserError if the output would have too many pixels."""
        size = f"preprocess.height × preprocess.width = {self.height} × {self.width}"
        check_limit("pixels in a prepared image", self.height * self.width, size)

    def transform(self, images: Images) -> list[Image]:
        """Return each image, resized by averaging over pixel areas."""
        self.check_ready()
        size = (self.width, self.height)
        return [
            np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)
            for image in images
        ]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        """Return the points in the resized image's coordinates."""
        scale = np.array([self.width / image.shape[1], self.height / image.shape[0]])
        return np.asarray((points + 0.5) * scale - 0.5)
