from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import PositiveFloat

from ossbench import Floats, Images, Stateless, UserError

DEBIAN_MODEL = Path("/usr/share/dlib/shape_predictor_68_face_landmarks.dat")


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
    """dlib's 68-point predictor, started from a central square, `box` of the shorter side."""

    outside_data = "label-free"

    def __init__(self, model: Path = DEBIAN_MODEL, box: PositiveFloat = 0.44) -> None:
        self.model = model
        self.box = box

    def check_ready(self) -> None:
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

    def transform(self, images: Images) -> Floats:
        self.check_ready()
        import dlib

        predict = _predictor(str(self.model))
        found = []
        for image in images:
            height, width = image.shape
            half = self.box * min(height, width) / 2
            # A face detector's box sits a little below the centre of an LFW image.
            x, y = width / 2, height / 2 + 0.1 * half
            box = dlib.rectangle(*(round(v) for v in (x - half, y - half, x + half, y + half)))
            found.append([(point.x, point.y) for point in predict(np.array(image), box).parts()])
        return np.array(found, np.float32)
