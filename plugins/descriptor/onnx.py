import threading
from pathlib import Path
from typing import Any, Literal, NamedTuple

import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless, UserError, check_limit, note
from ossbench_plugins.descriptor.onnx_graph import Graph, ending_at, graph_of, shape_text

_per_thread = threading.local()  # An OpenCV network holds its input, so threads cannot share one.


class _Setup(NamedTuple):
    """The input that a network takes. `output` is None if its only output is used."""

    height: int
    width: int
    layout: str
    output: str | None


def _file_stamp(path: Path) -> tuple[int, ...]:
    """Return values that change whenever the file does."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _network(path: Path, output: str | None) -> Any:
    """Return this thread's copy of the network, which is reloaded if the file has changed."""
    wanted = (path, _file_stamp(path), output)
    if getattr(_per_thread, "wanted", None) != wanted:
        content = path.read_bytes() if output is None else ending_at(path, output)
        _per_thread.network = cv2.dnn.readNetFromONNX(np.frombuffer(content, np.uint8))
        _per_thread.wanted = wanted
    return _per_thread.network


class Onnx(Stateless):
    """Describe an image by the output of a network in an ONNX file.

    The network's input is (pixel − mean) / std, with pixels from 0 to 255.

    Parameters
    ----------
    path : path
        The ONNX file. It must hold the weights too.
    height : int or None, default=None
        The height of the network's input. None reads it from the file. It must be given if the
        file does not state it.
    width : int or None, default=None
        The width of the network's input, found in the same way.
    channels : {"rgb", "bgr", "grey"}, default="rgb"
        The colour channels that the network takes, in order.
    layout : {"nchw", "nhwc"} or None, default=None
        The order of the input's axes. None reads it from the file.
    mean : float or tuple of float, default=127.5
        The value to subtract from the pixels, or one for each channel.
    std : float or tuple of float, default=127.5
        The value to divide the pixels by, or one for each channel.
    flip : bool, default=False
        If True, average the outputs for the image and for its mirror image.
    outside_data : {"none", "label-free", "labeled"}, default="labeled"
        What the network was trained on. It sets the result's reporting category.
    output : str or None, default=None
        The name of one of several outputs, or of an inner tensor. None takes the only output.
    """

    requires = ("onnx",)
    output: str | None = None
    plain = True
    _of_format_1 = False
    _assumed_side: int | None = None

    def __init__(
        self,
        path: Path,
        height: PositiveInt | None = None,
        width: PositiveInt | None = None,
        channels: Literal["rgb", "bgr", "grey"] = "rgb",
        layout: Literal["nchw", "nhwc"] | None = None,
        mean: float | tuple[float, float, float] = 127.5,
        std: PositiveFloat | tuple[PositiveFloat, PositiveFloat, PositiveFloat] = 127.5,
        flip: bool = False,
        outside_data: Literal["none", "label-free", "labeled"] = "labeled",
        output: str | None = None,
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
        self.output = output

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_assumed_side": self._assumed_side}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Models of format 2 were trained at this size if neither the file nor the user stated one.
        state = {"_assumed_side": 112, **state}
        if "output" not in state:  # Model files of format 1 lack this parameter.
            state = {**state, "_of_format_1": True}
        super().__setstate__(state)

    @property
    def colour(self) -> bool:
        """Whether the network takes colour images."""
        return self.channels != "grey"

    def check_ready(self) -> None:
        """Raise a UserError if the file is missing or the parameters contradict it."""
        height = self.height or 1
        width = self.width or 1
        size = f"descriptor.height × descriptor.width = {height} × {width}"
        check_limit("pixels in a prepared image", height * width, size)
        if not Path(self.path).is_file():
            raise UserError(f"descriptor.path: there is no file {self.path}.")
        if not self.colour and np.size(self.mean) + np.size(self.std) > 2:
            raise UserError("descriptor.channels=grey takes one mean and one std.")
        if not self._of_format_1:
            self._declared()

    def _chosen_output(self, graph: Graph) -> str | None:
        listed = ", ".join(f"{name} ({shape_text(shape)})" for name, shape in graph.outputs.items())
        if self.output is None and len(graph.outputs) > 1:
            raise UserError(
                f"{self.path} has several outputs: {listed}. Choose the embedding, not the class "
                "scores, with descriptor.output=NAME."
            )
        if self.output is not None and self.output not in graph.tensors:
            raise UserError(
                f"descriptor.output: {self.path} has no tensor '{self.output}'. Its outputs are "
                f"{listed}, and its last tensors {', '.join(graph.tensors[-6:])}."
            )
        return self.output

    def _declared(self) -> _Setup:
        """Return the input that the file declares, and refuse parameters that contradict it."""
        graph = graph_of(Path(self.path), _file_stamp(Path(self.path)))
        shapes = list(graph.inputs.values())
        if len(shapes) != 1 or len(shapes[0]) not in (0, 4):
            taken = " and ".join(map(shape_text, shapes)) or "nothing"
            raise UserError(f"{self.path} takes {taken}, not one batch of images.")
        axes = shapes[0][1:] or (None,) * 3
        possible = [name for name, axis in (("nchw", 0), ("nhwc", 2)) if axes[axis] in (1, 3)]
        layout = self.layout if self.layout in possible or not possible else possible[0]
        depth, height, width = (axes[2], *axes[:2]) if layout == "nhwc" else axes
        for name, declared in {"layout": layout, "height": height, "width": width}.items():
            if declared and getattr(self, name) not in (None, declared):
                raise UserError(
                    f"descriptor.{name}={getattr(self, name)} contradicts {self.path}, which takes "
                    f"{shape_text(shapes[0])}. Drop the setting."
                )
        if depth not in (None, 3 if self.colour else 1):
            raise UserError(
                f"descriptor.channels={self.channels} contradicts {self.path}, which takes "
                f"{shape_text(shapes[0])}. Grey has 1 channel, and rgb and bgr have 3."
            )
        height = height or self.height or self._assumed_side
        width = width or self.width or self._assumed_side
        if not (height and width):
            raise UserError(
                f"{self.path} does not state the size of its input. Give the size that it was "
                "trained on, as in descriptor.height=112 descriptor.width=112."
            )
        check_limit("pixels in a prepared image", height * width, f"The input of {self.path}")
        return _Setup(height, width, layout or "nchw", self._chosen_output(graph))

    def _setup(self) -> _Setup:
        """Return the input to use. A model of format 1 keeps the one that it was trained with."""
        if not self._of_format_1:
            return self._declared()
        stored = _Setup(*(getattr(self, name) for name in _Setup._fields))
        try:
            self._declared()
        except UserError as error:
            note(
                f"This model of format 1 keeps its input of {stored.height} × {stored.width} and "
                f"its output, which training would now refuse. Train it again. {error}"
            )
        return stored

    def _input(self, image: Image, setup: _Setup) -> Floats:
        interpolation = cv2.INTER_AREA if len(image) > setup.height else cv2.INTER_LINEAR
        pixels = np.atleast_3d(
            cv2.resize(image, (setup.width, setup.height), interpolation=interpolation)
        )
        ordered = pixels[..., ::-1] if self.channels == "bgr" else pixels
        scaled = (ordered - np.asarray(self.mean)) / np.asarray(self.std)
        arranged = scaled.transpose(2, 0, 1) if setup.layout == "nchw" else scaled
        return np.ascontiguousarray(arranged[None], np.float32)

    def transform(self, images: Images) -> Floats:
        """Resize each image to the network's input, and return the flattened outputs."""
        self.check_ready()
        setup = self._setup()
        try:
            network = _network(Path(self.path), setup.output)

            def forward(image: Image) -> Floats:
                # One image at a time: many exported networks fix their batch size at 1.
                network.setInput(self._input(image, setup))
                return np.array(network.forward(), np.float32).ravel()

            if self.flip:
                return np.array(
                    [(forward(image) + forward(image[:, ::-1])) / 2 for image in images]
                )
            return np.array([forward(image) for image in images])
        except cv2.error as error:
            raise UserError(
                f"OpenCV cannot run {self.path} on {setup.height} × {setup.width} {self.channels} "
                f"input ({error.err.strip()}). Check the file, and descriptor.height, width, "
                "channels and layout."
            ) from error
