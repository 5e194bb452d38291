import cv2
import numpy as np
from pydantic import PositiveInt

from ossbench import Floats, Image, Images
from ossbench_plugins.pose.bins import PoseBins

_WIDTH = 22
_HEIGHT = 30


def _asymmetry(image: Image) -> Floats:
    thumbnail = cv2.resize(image, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_AREA)
    edges = np.hypot(*np.gradient(thumbnail.astype(np.float32)))
    # The right half only repeats the left with the other sign.
    return np.asarray(edges - edges[:, ::-1])[:, : _WIDTH // 2].ravel()


class AsymmetryPose(PoseBins):
    """Estimate pose without landmarks, from the left-right asymmetry of the image's edges.

    The pose vector is a thumbnail's gradient magnitude minus its mirror image.

    Parameters
    ----------
    bins : int, default=10
        The number of equally filled bins along the first principal component of the pose vectors.
    """

    def __init__(self, bins: PositiveInt = 10) -> None:
        self.bins = bins

    def transform(self, images: Images) -> Floats:
        """Return the pose vector of each image."""
        return np.array([_asymmetry(image) for image in images])
