import cv2
import numpy as np
from scipy.interpolate import RBFInterpolator

from ossbench import Floats, Image, mirror_landmarks
from ossbench_plugins.preprocess.align import Align

# The spline's anchors in the 68-point layout: the jaw, brows, nose, and the corners of eyes and
# mouth. Denser points would only add noise.
_ANCHORS = [*range(0, 17, 2), 17, 19, 21, 22, 24, 26, 27, 29, 30, 31, 33, 35]
_ANCHORS += [36, 39, 42, 45, 48, 51, 54, 57]
_STEP = 6  # Pixels between the points at which the spline is computed.
_UNIT = 50  # Pixels in one unit of the spline's coordinates, at a zoom of 1.
_SMOOTHING = 0.005


class Frontal(Align):
    """Align a face, then warp it until its landmarks are symmetric, as seen from the front.

    Each landmark moves to the mean of itself and its mirror image, which keeps the face's
    proportions. A thin-plate spline moves the pixels between the landmarks.

    Parameters
    ----------
    height : int, default=150
        The height of the output, in pixels.
    width : int, default=86
        The width of the output, in pixels.
    zoom : float, default=1.0
        The size of the face. At 1, the outer corners of the eyes are about 60 pixels apart.
    """

    def _symmetric(self, points: Floats) -> Floats:
        return (points + mirror_landmarks(points, self.width)) / 2

    def _align(self, image: Image, points: Floats) -> Image:
        aligned = super()._align(image, points)
        aligned_points = super().move_landmarks(image, points)
        if np.isnan(aligned_points).any():
            return aligned
        anchors = _ANCHORS if len(aligned_points) == 68 else slice(None)
        spline = RBFInterpolator(
            self._symmetric(aligned_points)[anchors] / (_UNIT * self.zoom),
            aligned_points[anchors],
            None,
            _SMOOTHING,
        )
        size = np.array([self.width, self.height])
        coarse = np.maximum(size // _STEP, 2)
        centres = (np.indices(coarse).T + 0.5) * size / coarse - 0.5
        source_points = spline(centres.reshape(-1, 2) / (_UNIT * self.zoom)).reshape(centres.shape)
        x, y = cv2.split(cv2.resize(source_points.astype(np.float32), size.tolist()))
        warped = cv2.remap(aligned, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(warped, np.uint8)

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        """Return the aligned points after they are made symmetric."""
        return self._symmetric(super().move_landmarks(image, points))
