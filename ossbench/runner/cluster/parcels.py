"""A parcel is one file with a run, some work and its items.

Workers map its large arrays, so a machine holds one copy, and no worker's death loses them.
"""

import io
import mmap
import pickle
import struct
from collections.abc import Callable, Sequence
from copy import copy
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import cloudpickle

from ossbench.contract.errors import ClusterError, first_line
from ossbench.datasets.images import ImageFiles
from ossbench.runner.cluster.requirements import Requirements, SameImages
from ossbench.runner.context import Context

_MAPPED_FROM = 2**20  # Bytes.
_PLACE = struct.Struct("<Q")  # The file ends with the place of its pickles.


class Parcel(NamedTuple):
    run: Context
    work: Callable[[Any], Any]
    items: Sequence[Any]


class Answer(NamedTuple):
    """An item's value, and what the worker's copy of the run has gathered."""

    value: Any
    notes: list[str]
    timings: dict[str, float]
    thumbnails: dict[int, bytes]


class _Packer(cloudpickle.Pickler):
    """Writes the large arrays to `file`, and learns what a worker needs for the rest."""

    def __init__(self, file: BinaryIO, run: Context) -> None:
        self.body, self.requirements = io.BytesIO(), Requirements()
        self.spans = spans = list[tuple[int, int]]()
        self._run = run

        def is_small(buffer: pickle.PickleBuffer) -> bool:
            if (raw := buffer.raw()).nbytes < _MAPPED_FROM:
                return True
            start = file.seek(-file.tell() % mmap.PAGESIZE, io.SEEK_CUR)
            spans.append((start, start + file.write(raw)))
            return False

        super().__init__(self.body, buffer_callback=is_small)

    def reducer_override(self, value: Any) -> Any:
        if value is self._run.dataset.images:
            return SameImages, (_portable(value), self._run.names, self._run.digests)
        recipe = super().reducer_override(value)
        if recipe is NotImplemented:  # Otherwise its code travels with it.
            self.requirements.notice(value)
        return recipe


def _portable(images: Any) -> Any:
    """A worker has another working folder."""
    images = copy(images)
    if isinstance(images, ImageFiles):
        here = Path.cwd()
        images.paths = [str(here / path) for path in images.paths]
    return images


def write_parcel(file: Path, run: Context, work: Callable[[Any], Any], items: Any) -> None:
    with file.open("wb") as stream:
        packer = _Packer(stream, run)
        try:
            packer.dump(Parcel(run, work, items))
        except (pickle.PicklingError, TypeError) as error:
            raise _unsendable(error) from error
        place = stream.tell()
        pickle.dump((packer.requirements.stated(), packer.spans), stream)
        stream.write(packer.body.getbuffer())
        stream.write(_PLACE.pack(place))


def read_parcel(stream: BinaryIO) -> Parcel:
    """The requirements are checked first: without them, the rest may not even unpickle."""
    mapped = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
    stream.seek(*_PLACE.unpack(mapped[-_PLACE.size :]))
    stated, spans = pickle.load(stream)
    Requirements.check(stated)
    parcel: Parcel = pickle.load(stream, buffers=[mapped[start:end] for start, end in spans])
    return parcel


def write_answer(answer: Answer, run: Context) -> bytes:
    """Where it refers to the worker's run, the reader puts its own."""

    class Pickler(cloudpickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            return "run" if value is run else None

    try:
        Pickler(content := io.BytesIO()).dump(answer)
    except (pickle.PicklingError, TypeError) as error:
        raise _unsendable(error) from error
    return content.getvalue()


def read_answer(content: bytes, run: Context) -> Answer:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, _: object) -> Context:
            return run

    answer: Answer = Unpickler(io.BytesIO(content)).load()
    return answer


def _unsendable(error: Exception) -> ClusterError:
    return ClusterError(
        f"The dataset or a component cannot pass between machines ({first_line(error)}). Leave "
        "what does not pickle out in its __getstate__, or use engine=local."
    )
