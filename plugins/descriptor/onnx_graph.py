"""What an ONNX file declares. OpenCV runs a network at any size, and does not tell these."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ossbench import UserError

Shape = tuple[int | None, ...]  # None for an axis of any length.


class Graph(NamedTuple):
    """`tensors` has every value that a node computes, in order."""

    inputs: dict[str, Shape]
    outputs: dict[str, Shape]
    tensors: list[str]


def shape_text(shape: Shape) -> str:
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
    if any(tensor.data_location == tensor.EXTERNAL for tensor in model.graph.initializer):
        raise UserError(
            f"{path} keeps its weights in another file. Join them in Python, with "
            "onnx.save(onnx.load(OLD), NEW), or export with external_data=False."
        )
    return model


@lru_cache(maxsize=16)
def graph_of(path: Path, _changes: tuple[int, ...]) -> Graph:
    graph = _parsed(path).graph
    weights = {tensor.name for tensor in graph.initializer}  # Old files list them as inputs.
    inputs = _shapes(value for value in graph.input if value.name not in weights)
    return Graph(inputs, _shapes(graph.output), [name for n in graph.node for name in n.output])


def ending_at(path: Path, tensor: str) -> bytes:
    """The network with only the nodes that lead to `tensor`, which is its one output."""
    import onnx

    model = _parsed(path)
    graph, needed = model.graph, {tensor}
    for place in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[place].output):
            del graph.node[place]
        else:
            needed.update(graph.node[place].input)
    del graph.output[:]
    # OpenCV 4.10 demands a shape, and then ignores it.
    graph.output.append(onnx.helper.make_tensor_value_info(tensor, onnx.TensorProto.FLOAT, []))
    return bytes(model.SerializeToString())
