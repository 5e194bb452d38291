"""The inputs, outputs and tensors that an ONNX file declares."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ossbench import UserError

Shape = tuple[int | None, ...]  # None for an axis of any length.


class Graph(NamedTuple):
    """A network's input and output shapes, and the names of all its nodes' outputs in order.

    `input_type` is NumPy's name for the first input's type, and `weight_files` are the names of the
    files beside the network that hold its weights.
    """

    inputs: dict[str, Shape]
    outputs: dict[str, Shape]
    tensors: list[str]
    input_type: str
    weight_files: list[str]


def shape_text(shape: Shape) -> str:
    """Format a shape for a message, such as "any × 3 × 112 × 112"."""
    return " × ".join(str(length or "any") for length in shape) or "no stated shape"


def _shapes(values: Any) -> dict[str, Shape]:
    return {
        value.name: tuple(
            max(axis.dim_value, 0) or None for axis in value.type.tensor_type.shape.dim
        )
        for value in values
    }


def _parsed(path: Path) -> Any:
    import onnx

    try:
        model = onnx.load_model_from_string(path.read_bytes())
    except Exception as error:
        raise UserError(f"descriptor.path: {path} is not an ONNX network.") from error
    if not model.graph.output:
        raise UserError(f"descriptor.path: {path} is not an ONNX network.")
    return model


@lru_cache(maxsize=16)
def graph_of(path: Path, _file_stamp: tuple[int, ...]) -> Graph:
    """Read what a file declares. `_file_stamp` only makes the cache notice a changed file."""
    import onnx

    graph = _parsed(path).graph
    weights = {tensor.name for tensor in graph.initializer}  # Old files list them as inputs.
    inputs = [value for value in graph.input if value.name not in weights]
    declared = inputs[0].type.tensor_type.elem_type if inputs else 0
    attributes = (attribute.t for node in graph.node for attribute in node.attribute)
    entries = (
        entry for tensor in (*graph.initializer, *attributes) for entry in tensor.external_data
    )
    return Graph(
        _shapes(inputs),
        _shapes(graph.output),
        [name for node in graph.node for name in node.output],
        onnx.helper.tensor_dtype_to_np_dtype(declared or onnx.TensorProto.FLOAT).name,
        sorted({entry.value for entry in entries if entry.key == "location"}),
    )


def ending_at(path: Path, tensor: str, for_opencv: bool = False) -> bytes:
    """Return the network, serialised and cut down to the nodes that lead to `tensor`."""
    import onnx

    model = _parsed(path)
    graph = model.graph
    needed = {tensor}
    for index in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[index].output):
            del graph.node[index]
        else:
            needed.update(graph.node[index].input)
    del graph.output[:]
    # OpenCV 4.10 demands a shape, and then ignores it. ONNX Runtime infers the type and the shape.
    typed = onnx.helper.make_tensor_value_info(tensor, onnx.TensorProto.FLOAT, [])
    graph.output.append(typed if for_opencv else onnx.ValueInfoProto(name=tensor))
    return bytes(model.SerializeToString())
