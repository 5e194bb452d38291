"""What descriptor=onnx reads from a network's file."""

import copy
import pickle
from pathlib import Path

import cv2
import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from ossbench import UserError
from support import make

IMAGE = np.random.default_rng(0).integers(0, 255, (20, 30, 3), np.uint8)
PLANES = IMAGE.transpose(2, 0, 1).ravel()


def network(shape, outputs=("features",)):
    """`features` is the input, flattened, and `logits` is its negative."""
    graph = helper.make_graph(
        [
            helper.make_node("Flatten", ["x"], ["features"]),
            helper.make_node("Neg", ["features"], ["logits"]),
        ][: 1 + ("logits" in outputs)],
        "network",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, shape)],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "d"]) for name in outputs],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)]), "net.onnx")
    return Path("net.onnx").absolute()


def described(path, **options):
    return make("descriptor", "onnx", path=path, mean=0, std=1, **options).transform([IMAGE])[0]


def test_the_size_and_layout_come_from_the_network():
    assert described(network([1, 3, 20, 30])) == pytest.approx(PLANES)
    assert described(network(["n", 20, 30, 3])) == pytest.approx(IMAGE.ravel())
    assert described(network([1, 3, 224, 224])).size == 3 * 224 * 224


@pytest.mark.parametrize(
    "setting", [{"height": 112}, {"width": 20}, {"layout": "nhwc"}, {"channels": "grey"}], ids=str
)
def test_a_contradiction_is_refused(setting):
    with pytest.raises(UserError, match=r"contradicts .* 1 × 3 × 20 × 30"):
        described(network([1, 3, 20, 30]), **setting)


def test_a_free_size_is_given_or_asked_for():
    path = network([1, 3, "height", "width"])
    assert described(path, height=20, width=30) == pytest.approx(PLANES)
    with pytest.raises(UserError, match=r"descriptor\.height=112"):
        copy.deepcopy(make("descriptor", "onnx", path=path)).check_ready()


def test_format_2_keeps_the_size_that_was_assumed():
    path = network([1, 3, "height", "width"])
    old = make("descriptor", "onnx", path=path)
    old.__setstate__(dict(vars(old)))
    assert copy.deepcopy(old).transform([IMAGE]).size == 3 * 112 * 112


def test_one_of_several_outputs_must_be_chosen():
    path = network([1, 3, 20, 30], ("features", "logits"))
    assert described(path, output="features") == pytest.approx(PLANES)
    assert described(path, output="logits") == pytest.approx(-1.0 * PLANES)
    with pytest.raises(UserError, match=r"several outputs: features .* logits"):
        described(path)
    with pytest.raises(UserError, match="no tensor 'pooled'"):
        described(path, output="pooled")


def test_an_inner_tensor_may_be_the_output():
    assert described(network([1, 3, 20, 30], ("logits",)), output="features") == pytest.approx(
        PLANES
    )


def test_format_1_keeps_its_size_and_output_with_a_warning():
    path = network([1, 3, 20, 30], ("features", "logits"))
    old = make("descriptor", "onnx", path=path, height=10, width=15, layout="nchw", mean=0, std=1)
    del old.output
    released = cv2.dnn.readNetFromONNX(str(path))
    small = cv2.resize(IMAGE, (15, 10), interpolation=cv2.INTER_AREA)
    released.setInput(small.transpose(2, 0, 1)[None].astype(np.float32))
    expected = released.forward().ravel()
    for _ in range(2):  # Also once it is saved again.
        old = pickle.loads(pickle.dumps(old))
        with pytest.warns(UserWarning, match="format 1 keeps its input of 10 × 15"):
            assert old.transform([IMAGE])[0] == pytest.approx(expected)
