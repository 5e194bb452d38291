import threading
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless, UserError, check_limit

_per_thread = threading.local()  # An OpenCV network holds its input, so threads cannot share one.


def _network(content: bytes) -> Any:
    if getattr(_per_thread, "content", None) != content:
        _per_thread.network = cv2.dnn.readNetFromONNX(np.frombuffer(content, np.uint8))
        _per_thread.content = content
    return _per_thread.network


class Onnx(Stateless):
    """A network's output. Its input is (pixel − `mean`) / `std`, with pixels from 0 to 255.

    `flip` averages the outputs for the image and for its mirror image.
    """

    def __init__(
        self,
        path: Path,
        height: PositiveInt = 112,
        width: PositiveInt = 112,
        channels: Literal["rgb", "bgr", "grey"] = "rgb",
        layout: Literal["nchw", "nhwc"] = "nchw",
        mean: float | tuple[float, float, float] = 127.5,
        std: PositiveFloat | tuple[PositiveFloat, PositiveFloat, PositiveFloat] = 127.5,
        flip: bool = False,
        outside_data: Literal["none", "label-free", "labeled"] = "labeled",
    ) -> None:
        self.path = path
        self.height = height
        self.width = width
        self.channels = channels
        self.layout = layout
        self.mean = mean
        self.std = std
        self.flip = flip
        self.outside_data = outside_data

    @property
    def colour(self) -> bool:
        return self.channels != "grey"

    def check_ready(self) -> None:
        size = f"descriptor.height × descriptor.width = {self.height} × {self.width}"
        check_limit("pixels in a prepared image", self.height * self.width, size)
        if not Path(self.path).is_file():
            raise UserError(f"descriptor.path: there is no file {self.path}.")
        if not self.colour and np.size(self.mean) + np.size(self.std) > 2:
            raise UserError("descriptor.channels=grey takes one mean and one std.")

    def _input(self, image: Image) -> Floats:
        method = cv2.INTER_AREA if len(image) > self.height else cv2.INTER_LINEAR
        pixels = np.atleast_3d(cv2.resize(image, (self.width, self.height), interpolation=method))
        ordered = pixels[..., ::-1] if self.channels == "bgr" else pixels
        scaled = (ordered - np.asarray(self.mean)) / np.asarray(self.std)
        arranged = scaled.transpose(2, 0, 1) if self.layout == "nchw" else scaled
        return np.ascontiguousarray(arranged[None], np.float32)

    def transform(self, images: Images) -> Floats:
        self.check_ready()
        try:
            network = _network(Path(self.path).read_bytes())

            def output(image: Image) -> Floats:
                # One image at a time: many exported networks fix their batch size at 1.
                network.setInput(self._input(image))
                return np.array(network.forward(), np.float32).ravel()

            if self.flip:
                return np.array([(output(im) + output(im[:, ::-1])) / 2 for im in images])
            return np.array([output(image) for image in images])
        except cv2.error as error:
            raise UserError(
                f"OpenCV cannot run {self.path} on {self.height} × {self.width} {self.channels} "
                f"input ({error.err.strip()}). Check the file, and descriptor.height, width, "
                "channels and layout."
            ) from error
