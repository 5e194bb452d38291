"""Crops of large photographs, kept so that later stages need not decode the originals again."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Image
from ossbench.storage.atomic import atomic_path
from ossbench.storage.cache.writing import optional_write

_MAX_BYTES_IN_MEMORY = 2**28


class Frames:
    """A cache of the image that a detector cropped from each photograph.

    Each crop is one file in `folder`, which lasts until `ossbench clean` removes it. Without a
    folder, up to 256 MiB of crops stay in memory for the life of this object. Stages read crops one
    at a time and in any order, so `Shards`, which reads whole batches, would not do. `stored` would
    add a lock file for each image, and keeps nothing without a folder.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._in_memory: dict[str, Image] = {}

    def get(self, name: str) -> Image | None:
        """Return the crop of that name, or None if it is missing or damaged."""
        if self._folder is None:
            return self._in_memory.get(name)
        file = self._folder / f"{name}.npz"
        try:
            with file.open("rb") as stream, np.load(stream) as archive:
                frame: Image = archive["frame"]
        except Exception:  # The file is missing or damaged, so the caller crops again.
            return None
        with suppress(OSError):
            file.touch()  # `ossbench clean` goes by the last use.
        return frame

    def put(self, name: str, frame: Image) -> None:
        """Store a crop, unless there is no folder and the memory limit is reached."""
        if self._folder is not None:
            file = self._folder / f"{name}.npz"
            with optional_write(), atomic_path(file) as scratch, scratch.open("wb") as stream:
                np.savez(stream, frame=frame)
        elif len(self._in_memory) * frame.nbytes < _MAX_BYTES_IN_MEMORY:
            self._in_memory[name] = frame
