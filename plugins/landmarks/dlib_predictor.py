"""dlib's predictor of facial landmarks."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pydantic import PositiveFloat

from ossbench import Bools, Floats, Image, Images, Stateless, UserError
from ossbench_plugins.detector.dlib_hog import scan

DEBIAN_MODEL = Path("/usr/share/dlib/shape_predictor_68_face_landmarks.dat")

# The box and a margin, scaled so that the face detector needs only a few windows, and a lenient
# threshold for it. Chosen on View 1's training images, centred and shifted.
_MARGIN = 1.3
_PATCH = (96, 96)
_LENIENT = -0.75


@cache
def _predictor(model: str) -> Any:
    import dlib

    try:
        return dlib.shape_predictor(model)
    except RuntimeError as error:
        raise UserError(
            f"{model} is no dlib shape predictor. If it ends in .bz2, unpack it first."
        ) from error


class DlibLandmarks(Stateless):
    """dlib's predictor of 68 facial landmarks, started from a square in the image's middle.

    Parameters
    ----------
    model : path
        The file shape_predictor_68_face_landmarks.dat. By default it is Debian's.
    box : float, default=0.44
        The square's side, as a share of the image's shorter side.
    """

    outside_data = "label-free"
    requires = ("dlib",)
    subject = "face"
    advice = "If faces are off-centre, add detector=dlib."

    def __init__(self, model: Path = DEBIAN_MODEL, box: PositiveFloat = 0.44) -> None:
        self.model = model
        self.box = box

    def check_ready(self) -> None:
        """Refuse to run without dlib or its model."""
        if find_spec("dlib") is None:
            raise UserError(
                "landmarks=dlib needs the dlib extra: run pip install '.[dlib]' in ossbench's "
                "source folder, or use landmarks=file."
            )
        if not Path(self.model).is_file():
            raise UserError(
                f"dlib's model is not at {self.model}. Install Debian's libdlib-data, or unpack "
                "shape_predictor_68_face_landmarks.dat.bz2 from dlib.net/files and give its path "
                "as landmarks.model=FILE. Its training data is licensed for research only."
            )

    def _square(self, image: Image) -> tuple[float, float, float]:
        """Return the box's centre, and half of its side."""
        height, width = image.shape
        half = self.box * min(height, width) / 2
        # A face detector's box sits a little below the centre of an LFW image.
        return width / 2, height / 2 + 0.1 * half, half

    def _holds_face(self, image: Image) -> bool:
        x, y, half = self._square(image)
        side = int(np.clip(2 * _MARGIN * half, 1, 2 * max(image.shape)))
        patch = cv2.getRectSubPix(image, (side, side), (x, y))
        small = np.asarray(cv2.resize(patch, _PATCH, interpolation=cv2.INTER_AREA), np.uint8)
        return len(scan(small, _LENIENT)) > 0

    def sees_face(self, images: Images) -> Bools:
        """Return whether each square holds a face. The predictor would draw one on anything."""
        return np.array([self._holds_face(image) for image in images])

    def transform(self, images: Images) -> Floats:
        """Return the 68 points of each image."""
        self.check_ready()
        import dlib

        predict = _predictor(str(self.model))
        found = []
        for image in images:
            x, y, half = self._square(image)
            box = dlib.rectangle(*(round(v) for v in (x - half, y - half, x + half, y + half)))
            found.append([(point.x, point.y) for point in predict(np.array(image), box).parts()])
        return np.array(found, np.float32)
