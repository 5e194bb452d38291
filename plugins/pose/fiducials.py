from pydantic import PositiveInt

from ossbench import Floats, Images
from ossbench_plugins.alignment import aligned_coordinates
from ossbench_plugins.pose.bins import PoseBins


class FiducialPose(PoseBins):
    """Estimate pose as the paper does, from the coordinates of the aligned fiducial points.

    Parameters
    ----------
    bins : int, default=10
        The number of equally filled bins along the first principal component of the pose vectors.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    section 4.4.
    """

    def __init__(self, bins: PositiveInt = 10) -> None:
        self.bins = bins

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        """Return the aligned points' offsets from the template as each face's pose vector."""
        return aligned_coordinates(landmarks)
