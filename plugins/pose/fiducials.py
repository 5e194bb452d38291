from pydantic import PositiveInt

from ossbench import Floats, Images
from ossbench_plugins.alignment import aligned_coordinates
from ossbench_plugins.pose.bins import PoseBins


class FiducialPose(PoseBins):
    """The paper's pose: the coordinates of the fiducial points after alignment."""

    def __init__(self, bins: PositiveInt = 10) -> None:
        self.bins = bins

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        return aligned_coordinates(landmarks)
