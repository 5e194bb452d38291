import cv2
import numpy as np
from scipy.interpolate import RBFInterpolator

from ossbench import Floats, Image, mirror_landmarks
from ossbench_plugins.preprocess.align import Align

# Of the 68: the jaw, brows, nose, and the corners of eyes and mouth. Closer points would only add
# their noise.
_ANCHORS = [*range(0, 17, 2), 17, 19, 21, 22, 24, 26, 27, 29, 30, 31, 33, 35]
_ANCHORS += [36, 39, 42, 45, 48, 51, 54, 57]
_STEP = 6  # Pixels between the points at which the spline is computed.
_UNIT, _SMOOTHING = 50, 0.005


class Frontal(Align):
    """Aligns the face, then bends it until its landmarks are symmetric, as seen from the front.

    Each landmark moves to the mean of itself and its mirror image, which keeps the face's own
    proportions. A thin-plate spline moves the pixels between them.
    """

    def _symmetric(self, points: Floats) -> Floats:
        return (points + mirror_landmarks(points, self.width)) / 2

    def _align(self, image: Image, points: Floats) -> Image:
        aligned, found = super()._align(image, points), super().move_landmarks(image, points)
        if np.isnan(found).any():
            return aligned
        anchors = _ANCHORS if len(found) == 68 else slice(None)
        source = RBFInterpolator(
            self._symmetric(found)[anchors] / (_UNIT * self.zoom), found[anchors], None, _SMOOTHING
        )
        size = np.array([self.width, self.height])
        coarse = np.maximum(size // _STEP, 2)
        centres = (np.indices(coarse).T + 0.5) * size / coarse - 0.5
        places = source(centres.reshape(-1, 2) / (_UNIT * self.zoom)).reshape(centres.shape)
        x, y = cv2.split(cv2.resize(places.astype(np.float32), size.tolist()))
        bent = cv2.remap(aligned, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(bent, np.uint8)

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        return self._symmetric(super().move_landmarks(image, points))
