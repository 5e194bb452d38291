"""The reader for insightface's `.bin` files: a pickle of 2N encoded images and N booleans."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset, PairList
from ossbench.datasets.cells import check_list_file
from ossbench.datasets.images import EncodedImages


def _latin1(text: str, _encoding: str) -> bytes:
    return text.encode("latin-1")


def _no_bytes() -> bytes:
    return b""


class _DataUnpickler(pickle.Unpickler):
    """Builds lists, bytes and booleans, and can call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        # Python 3 writes bytes as these two calls in the protocols that Python 2 reads.
        if (module, name) == ("_codecs", "encode"):
            return _latin1
        if (module, name) in (("__builtin__", "bytes"), ("builtins", "bytes")):
            return _no_bytes
        raise pickle.UnpicklingError(f"it holds a {module}.{name}, which is not loaded")


def _unpickled(path: Path) -> tuple[list[bytes], list[bool]]:
    check_list_file(path)
    try:
        with path.open("rb") as file:
            images, same = _DataUnpickler(file, encoding="bytes").load()
        if not all(isinstance(image, bytes) for image in images):
            raise ValueError("an image is not bytes")
        if not all(isinstance(label, int) for label in same):
            raise ValueError("a label is not a boolean")
        if not same or len(images) != 2 * len(same):
            raise ValueError(f"it has {len(images)} images for {len(same)} pairs")
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise UserError(f"{path} is not a list of encoded images and booleans: {error}.") from error
    return list(images), list(same)


def read_insightface(path: Path) -> tuple[Dataset, PairList]:
    images, labels = _unpickled(path)
    check_limit("pairs in a list", len(labels), path)
    # The file repeats an image for each of its pairs; one row serves them all.
    row_of = {content: row for row, content in enumerate(dict.fromkeys(images))}
    names = [f"{path.name}/{row:07d}" for row in range(len(row_of))]
    same = np.array(labels, bool)
    # Ten folds by position, or fewer where a short file would leave a fold with one label.
    for count in range(min(10, len(same)), 0, -1):
        fold = np.arange(len(same)) * count // len(same)
        if all(len(set(same[fold == k])) == 2 for k in range(count)):
            break
    listed = PairList(
        pairs=np.array([row_of[content] for content in images]).reshape(-1, 2),
        same=same,
        fold=fold if count > 1 else None,
    )
    source = EncodedImages(list(row_of), names)
    return Dataset(names=names, labels=[None] * len(names), images=source), listed
