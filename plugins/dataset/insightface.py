"""The reader for insightface's `.bin` files: a pickle of 2N encoded images and N booleans."""

import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ossbench import Bools, Dataset, EncodedImages, Ints, PairList, UserError, check_limit


def _bytes(content: bytes | str = b"", _encoding: str = "") -> bytes:
    if not isinstance(content, bytes | str):  # bytes(n) would allocate n of them.
        raise pickle.UnpicklingError("it holds bytes without content")
    return content.encode("latin-1") if isinstance(content, str) else content


class _Dtype:
    """Stands in for numpy.dtype, so that none of NumPy's unpickling runs."""

    def __init__(self, code: bytes | str, *_flags: object) -> None:
        self.code = _bytes(code).decode()
        if self.code not in ("u1", "b1", "i1", "i4", "i8"):
            raise pickle.UnpicklingError(f"it holds an array of '{self.code}', which is not loaded")

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.code = _bytes(state[1]).decode() + self.code


class _Array:
    """Stands in for an array or a scalar of NumPy, as its flat values."""

    values: np.ndarray = np.empty(0)

    def __init__(self, *_arguments: object) -> None:
        """Ignore the arguments, since the values arrive in `__setstate__`."""

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        *_, dtype, _order, content = state
        self.values = np.frombuffer(content, dtype.code)


def _from_buffer(content: bytes, dtype: _Dtype, *_layout: object) -> _Array:
    array = _Array()
    array.values = np.frombuffer(content, dtype.code)
    return array


def _scalar(dtype: _Dtype, content: bytes) -> object:
    return _from_buffer(content, dtype).values.item()


_STAND_INS = {
    # Python 3 writes bytes as calls in the protocols that Python 2 reads.
    "_codecs.encode": _bytes,
    "builtins.bytes": _bytes,
    "builtins.bytearray": _bytes,
    "numpy.dtype": _Dtype,
    "numpy.ndarray": _Array,
    "numpy.core.multiarray._reconstruct": _Array,
    "numpy.core.multiarray.scalar": _scalar,
    "numpy.core.numeric._frombuffer": _from_buffer,
}


class _DataUnpickler(pickle.Unpickler):
    """Builds lists, bytes, booleans and arrays of them, and can call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        usual = module.replace("__builtin__", "builtins").replace("numpy._core", "numpy.core")
        if f"{usual}.{name}" not in _STAND_INS:
            raise pickle.UnpicklingError(f"it holds a {module}.{name}, which is not loaded")
        return _STAND_INS[f"{usual}.{name}"]


def _content(image: object) -> bytes:
    if isinstance(image, _Array) and image.values.dtype == np.uint8:  # From cv2.imencode.
        return image.values.tobytes()
    if not isinstance(image, bytes | bytearray):
        raise ValueError("an image is not bytes")
    return bytes(image)


def _unpickled(path: Path) -> tuple[list[bytes], np.ndarray]:
    """Return the encoded images, two for each pair, and the pairs' labels."""
    try:
        with path.open("rb") as file:
            images, labels = _DataUnpickler(file, encoding="bytes").load()
        same = np.asarray(labels.values if isinstance(labels, _Array) else labels)
        if same.ndim != 1 or not len(same) or len(images) != 2 * len(same):
            raise ValueError(f"it has {len(images)} images for {same.size} pairs")
        return list(map(_content, images)), same
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise _refusal(path, error) from error


def _refusal(path: Path, error: Exception) -> UserError:
    cause = str(error).rstrip(".")
    return UserError(f"{path} is not a list of encoded images and booleans: {cause}.")


def _folds_by_position(same: Bools) -> Ints | None:
    """Cut ten folds, or fewer where a short file would leave a fold with one label."""
    for count in range(min(10, len(same)), 1, -1):
        fold = np.arange(len(same)) * count // len(same)
        if all(len(set(same[fold == k])) == 2 for k in range(count)):
            return fold
    return None


def read_insightface(path: Path) -> Dataset:
    """Read a `.bin` file as a dataset with a pair list and no classes. It can run no code."""
    images, labels = _unpickled(path)
    check_limit("pairs in a list", len(labels), path)
    # The file repeats an image for each of its pairs; one row serves them all.
    row_of = {content: row for row, content in enumerate(dict.fromkeys(images))}
    pairs = np.array([row_of[content] for content in images]).reshape(-1, 2)
    # Equal bytes on both sides are a copy in a published list, which is kept, so they get two rows.
    copied = np.flatnonzero(pairs[:, 0] == pairs[:, 1])
    contents = [*row_of, *(images[2 * pair] for pair in copied)]
    pairs[copied, 1] = np.arange(len(row_of), len(contents))
    names = [f"{path.name}/{row:07d}" for row in range(len(contents))]
    try:
        unfolded = PairList(pairs=pairs, same=labels)
    except UserError as error:
        raise _refusal(path, error) from error
    listed = replace(unfolded, fold=_folds_by_position(unfolded.same))
    return Dataset(
        names=names,
        labels=[None] * len(names),
        images=EncodedImages(contents, names),
        pair_list=lambda view: listed,
        notes=(f"{path.name} was read as an insightface list of images and labels.",),
    )
