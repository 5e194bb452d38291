"""descriptor=transformers and descriptor=onnx against a plain batched loop over the same network.

    python benchmarks/networks.py DIR [--images N]

DIR has photographs in a folder for each class. Both sides read the files, prepare them and use all
cores. Each side has the better of two turns, after one that loads the network. ossbench's time is
that of a whole evaluation. The ONNX file is exported from timm's ResNet-18.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import PIL.Image
from measure import verdict

import ossbench
from ossbench_plugins.descriptor.onnx import Onnx
from ossbench_plugins.descriptor.transformers import Transformers

os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
BATCH = 32
SIDE = 224
DINOV2 = "facebook/dinov2-small"

Loop = Callable[[Sequence[Path]], object]


def transformers_loop() -> Loop:
    import torch
    from transformers import AutoImageProcessor, AutoModel

    prepare = AutoImageProcessor.from_pretrained(DINOV2)
    network = AutoModel.from_pretrained(DINOV2).eval()

    def describe(files: Sequence[Path]) -> object:
        images = [PIL.Image.open(file).convert("RGB") for file in files]
        with torch.inference_mode():
            return network(**prepare(images, return_tensors="pt")).pooler_output.numpy()

    return describe


def export_resnet(file: Path) -> None:
    import timm
    import torch

    network = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).eval()
    example = (torch.zeros(2, 3, SIDE, SIDE),)
    free_batch = {"x": {0: "n"}}
    torch.onnx.export(
        network, example, file, input_names=["x"], dynamic_axes=free_batch, dynamo=False
    )


def onnx_loop(file: Path) -> Loop:
    import onnxruntime

    session = onnxruntime.InferenceSession(file, providers=["CPUExecutionProvider"])

    def describe(files: Sequence[Path]) -> object:
        images = [PIL.Image.open(file).convert("RGB").resize((SIDE, SIDE)) for file in files]
        pixels = np.array(images, np.float32).transpose(0, 3, 1, 2) / 127.5 - 1
        return session.run(None, {"x": np.ascontiguousarray(pixels)})[0]

    return describe


def compared(name: str, descriptor: object, loop: Loop, files: list[Path]) -> bool:
    """Time both sides in turn, and return whether ossbench is within its target."""
    dataset = ossbench.Dataset(
        names=list(map(str, files)),
        labels=[file.parent.name for file in files],
        images=ossbench.ImageFiles(files),
    )
    method = ossbench.Pipeline(descriptor=descriptor, similarity="cosine")
    sides = {
        "ours": lambda: ossbench.evaluate(dataset, "retrieval", method),
        "loop": lambda: [loop(files[at : at + BATCH]) for at in range(0, len(files), BATCH)],
    }
    descriptor.transform([ossbench.read_image(files[0], True)])
    loop(files[:BATCH])
    seconds = dict.fromkeys(sides, np.inf)
    for side, work in [*sides.items()] * 2:
        start = time.perf_counter()
        work()
        seconds[side] = min(seconds[side], time.perf_counter() - start)
    print(f"{name}, {len(files)} images: {seconds['ours']:.1f} s; the loop {seconds['loop']:.1f} s")
    return verdict(f"{name} over the loop", seconds["ours"] / seconds["loop"], 1.15)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("root", type=Path)
    parser.add_argument("--images", type=int, default=512)
    options = parser.parse_args()
    files = sorted(options.root.rglob("*.jpg"))[: options.images]
    with TemporaryDirectory() as folder:
        export_resnet(file := Path(folder, "resnet18.onnx"))
        met = [compared("onnx", Onnx(file), onnx_loop(file), files)]
    met.append(compared("transformers", Transformers(DINOV2), transformers_loop(), files))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
