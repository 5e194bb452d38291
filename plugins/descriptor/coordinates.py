from ossbench import Floats, Images, Stateless
from ossbench_plugins.alignment import aligned_coordinates


class Coordinates(Stateless):
    """Describe a face by the coordinates of its aligned fiducial points, without any pixels.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    section 6.
    """

    def transform(self, images: Images, landmarks: Floats) -> Floats:
        """Return the x and then the y offsets from the template; zeros where alignment fails."""
        return aligned_coordinates(landmarks)
