"""dlib's face detector."""

import threading
from functools import cache
from importlib.util import find_spec
from typing import Annotated, Any, ClassVar, Literal

import cv2
import numpy as np
from pydantic import Field

from ossbench import Floats, Image, Stateless, UserError

_scanning = threading.Lock()  # The detector holds the image that it scans.


@cache
def _detector() -> Any:
    import dlib

    return dlib.get_frontal_face_detector()


def scan(image: Image, threshold: float) -> Floats:
    """Return the boxes of frontal faces from about 80 pixels wide, the surest first."""
    with _scanning:
        found = _detector().run(np.array(image), 0, threshold)[0]
    boxes = [(box.left(), box.top(), box.right() + 1, box.bottom() + 1) for box in found]
    return np.array(boxes, float).reshape(-1, 4)


class DlibDetector(Stateless):
    """dlib's HOG detector of upright, frontal faces. It needs no model file.

    Parameters
    ----------
    several : {"largest", "central", "surest", "refuse"}, default="largest"
        Which of several faces is used. "refuse" counts the image as having none.
    longest : int, default=1024
        The image is scanned at no more than this many pixels a side and, if that shows no face, at
        twice the scale.
    threshold : float, default=0
        A lower one finds more faces, and more that are none.
    size : int, default=250
        The side of the square that later stages see, in pixels.
    """

    outside_data = "label-free"
    requires = ("dlib",)
    subject = "face"
    advice = "Use a picture of one upright face, seen from the front."
    # The face is framed as in LFW, for which the descriptors' presets are made.
    box_share = 0.44
    box_drop = 0.022
    defaults: ClassVar[dict[str, str]] = {"preprocess": "crop"}

    def __init__(
        self,
        several: Literal["largest", "central", "surest", "refuse"] = "largest",
        longest: Annotated[int, Field(ge=80, le=4096)] = 1024,
        threshold: Annotated[float, Field(ge=-1)] = 0.0,
        size: Annotated[int, Field(ge=32, le=2048)] = 250,
    ) -> None:
        self.several = several
        self.longest = longest
        self.threshold = threshold
        self.size = size

    def check_ready(self) -> None:
        """Refuse to run without dlib."""
        if find_spec("dlib") is None:
            raise UserError(
                "detector=dlib needs the dlib extra: run pip install '.[dlib]' in ossbench's "
                "source folder."
            )

    def _boxes(self, image: Image, scale: float) -> Floats:
        sides = np.array(image.shape[1::-1])
        scaled = np.maximum(np.rint(sides * scale), 1).astype(int)
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        resized = np.asarray(cv2.resize(image, scaled.tolist(), interpolation=method), np.uint8)
        return np.asarray(scan(resized, self.threshold) * np.tile(sides / scaled, 2))

    def detect(self, image: Image) -> Floats:
        """Return the boxes of the image's faces, with the one that `several` picks first."""
        self.check_ready()
        scale = min(self.longest / max(image.shape), 1)
        boxes = self._boxes(image, scale)
        if not len(boxes):
            boxes = self._boxes(image, 2 * scale)
        if len(boxes) < 2 or self.several == "surest":
            return boxes
        if self.several == "refuse":
            return np.full_like(boxes, np.nan)
        offsets = (boxes[:, :2] + boxes[:, 2:] - image.shape[1::-1]) / 2
        distance = np.hypot(*offsets.T)
        if self.several == "central":
            return boxes[np.argsort(distance)]
        # Boxes come in steps of a fifth, so faces of about one size tie; the most central wins.
        widths = boxes[:, 2] - boxes[:, 0]
        return boxes[np.lexsort([distance, widths < 0.95 * widths.max()])]
