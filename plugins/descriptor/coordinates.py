from ossbench import Floats, Images, Stateless
from ossbench_plugins.alignment import aligned_coordinates


class Coordinates(Stateless):
    """No pixels at all: the coordinates of the fiducial points after alignment."""

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        return aligned_coordinates(landmarks)
