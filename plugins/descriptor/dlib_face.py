"""dlib's face network."""

from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from pydantic import PositiveFloat

from ossbench import Array, Floats, Image, Images, Stateless, UserError, in_batches
from ossbench_plugins.descriptor.networks import IMAGES_AT_ONCE, loading, require_extra
from ossbench_plugins.landmarks.dlib_predictor import DEBIAN_MODEL, DlibLandmarks

_FILE = "dlib_face_recognition_resnet_model_v1.dat"
# The aligned crop that the network was trained on.
_SIDE = 150
_PADDING = 0.25


@lru_cache(maxsize=4)
def _network(model: Path, _changed: int) -> Any:
    import dlib

    try:
        return dlib.face_recognition_model_v1(str(model))
    except RuntimeError as error:
        raise UserError(f"{model} is not {_FILE}. If it ends in .bz2, unpack it first.") from error


class DlibFace(Stateless):
    """Describe a face by the 128 values of dlib's ResNet.

    It finds landmarks from a square in the image's middle, and aligns the face as the network
    expects. So faces must be centred as in LFW, or framed by `detector=dlib`.

    Parameters
    ----------
    model : path
        The file dlib_face_recognition_resnet_model_v1.dat, from dlib's site.
    landmarks_model : path
        dlib's predictor of 68 or of 5 landmarks. By default it is Debian's.
    box : float, default=0.44
        The side of the square around the face, as a share of the image's shorter side.
    device : {"cpu", "cuda"}, default="cpu"
        Where the network runs. dlib fixes that when it is built, so this must agree with the build.
    """

    colour = True
    plain = True
    images_at_once = IMAGES_AT_ONCE
    outside_data = "labeled"
    requires = ("dlib",)

    def __init__(
        self,
        model: Path,
        landmarks_model: Path = DEBIAN_MODEL,
        box: PositiveFloat = 0.44,
        device: Literal["cpu", "cuda"] = "cpu",
    ) -> None:
        self.model = model
        self.landmarks_model = landmarks_model
        self.box = box
        self.device = device

    def check_ready(self) -> None:
        """Refuse to run without dlib, its two files or the device."""
        require_extra("dlib", "dlib", "dlib")
        import dlib

        if not Path(self.model).is_file():
            raise UserError(
                f"descriptor.model: there is no file {self.model}. Unpack {_FILE}.bz2 from "
                "dlib.net/files, and give its path."
            )
        if not Path(self.landmarks_model).is_file():
            raise UserError(
                f"dlib's predictor of landmarks is not at {self.landmarks_model}. Install Debian's "
                "libdlib-data, or give its path as descriptor.landmarks_model=FILE."
            )
        built_for = "cuda" if dlib.DLIB_USE_CUDA else "cpu"
        if self.device != built_for:
            raise UserError(f"This dlib was built for descriptor.device={built_for}. Set that.")

    def _aligned(self, image: Image, points: Floats) -> Array:
        import dlib

        height, width = image.shape[:2]
        corners = [dlib.point(round(x), round(y)) for x, y in points.tolist()]
        face = dlib.full_object_detection(dlib.rectangle(0, 0, width, height), corners)
        return np.asarray(dlib.get_face_chip(np.array(image), face, _SIDE, _PADDING))

    def transform(self, images: Images) -> Floats:
        """Return the network's vector for each face."""
        self.check_ready()
        greys = [np.asarray(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), np.uint8) for image in images]
        points = DlibLandmarks(self.landmarks_model, self.box).transform(greys)

        def forward(batch: Array) -> Array:
            with loading:  # The network keeps its activations, so threads must take turns.
                network = _network(Path(self.model), Path(self.model).stat().st_mtime_ns)
                return np.array(network.compute_face_descriptor(list(batch)))

        return in_batches(forward, map(self._aligned, images, points))
