"""descriptor=onnx with ImageNet's ResNet-18, whose weights OSSBENCH_TEST_RESNET18 names."""

import os

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from safetensors.numpy import load_file

import ossbench
from support import make, results

SIDE = 96
MEAN = (123.7, 116.3, 103.5)
STD = (58.4, 57.1, 57.4)


def resnet18(weights):
    """The graph up to the pooled features, written out so that the tests need no PyTorch."""
    nodes = []
    used = []

    def node(kind, inputs, parameters=(), **attributes):
        used.extend(parameters)
        nodes.append(
            helper.make_node(kind, [*inputs, *parameters], [f"n{len(nodes)}"], **attributes)
        )
        return nodes[-1].output[0]

    def convolve(x, conv, norm, stride):
        size = weights[f"{conv}.weight"].shape[-1]
        shape = {"kernel_shape": [size] * 2, "pads": [size // 2] * 4, "strides": [stride] * 2}
        x = node("Conv", [x], [f"{conv}.weight"], **shape)
        statistics = [
            f"{norm}.{name}" for name in ("weight", "bias", "running_mean", "running_var")
        ]
        return node("BatchNormalization", [x], statistics)

    x = node("Relu", [convolve("image", "conv1", "bn1", 2)])
    x = node("MaxPool", [x], kernel_shape=[3, 3], pads=[1] * 4, strides=[2, 2])
    for block in (f"layer{layer}.{i}" for layer in range(1, 5) for i in range(2)):
        shrinks = f"{block}.downsample.0.weight" in weights
        y = node("Relu", [convolve(x, f"{block}.conv1", f"{block}.bn1", 1 + shrinks)])
        y = convolve(y, f"{block}.conv2", f"{block}.bn2", 1)
        x = convolve(x, f"{block}.downsample.0", f"{block}.downsample.1", 2) if shrinks else x
        x = node("Relu", [node("Add", [x, y])])
    features = node("Flatten", [node("GlobalAveragePool", [x])])
    graph = helper.make_graph(
        nodes,
        "resnet18",
        [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 3, SIDE, SIDE])],
        [helper.make_tensor_value_info(features, TensorProto.FLOAT, [1, 512])],
        [numpy_helper.from_array(weights[name], name) for name in used],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)])


@pytest.mark.slow
def test_a_real_network(cli, data):
    weights = os.environ.get("OSSBENCH_TEST_RESNET18")
    if not weights:
        pytest.skip("OSSBENCH_TEST_RESNET18 does not name timm/resnet18.a1_in1k's safetensors")
    model = resnet18(load_file(weights))
    onnx.save(model, "resnet18.onnx")

    file = data / "lfw-unaligned/lfw/Aaron_Guiel/Aaron_Guiel_0001.jpg"
    image = ossbench.read_image(file, colour=True)[77:173, 77:173]
    tensor = ((image - np.array(MEAN)) / STD).transpose(2, 0, 1)[None].astype(np.float32)
    (expected,) = ReferenceEvaluator(model).run(None, {"image": tensor})
    options = {"path": "resnet18.onnx", "height": SIDE, "width": SIDE, "mean": MEAN, "std": STD}
    ours = make("descriptor", "onnx", **options).transform([image])
    np.testing.assert_allclose(ours, expected, atol=1e-3)

    options |= {"mean": list(MEAN), "std": list(STD)}
    cli(
        *("dataset=folder", f"dataset.root={data}/omniglot", "preprocess=none", "descriptor=onnx"),
        "dataset.classes=path",
        *(f"descriptor.{key}={value}" for key, value in options.items()),
        *("protocol=identification", "protocol.repeats=10", "protocol.n_negatives=50"),
    )
    (result,) = results()
    assert result.metrics["accuracy"] > 0.5
    assert result.category == "identification, labeled outside data"
