"""Faces cut from large photographs, kept so that each later stage need not decode those again."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Image
from ossbench.storage.atomic import atomic_path

_MOST_BYTES_IN_MEMORY = 2**28


class Frames:
    """One file each in `folder`. Without a folder, the first few thousand stay in memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._held = folder, dict[str, Image]()

    def get(self, name: str) -> Image | None:
        if self._folder is None:
            return self._held.get(name)
        file = self._folder / f"{name}.npz"
        try:
            with file.open("rb") as stream, np.load(stream) as stored:
                frame: Image = stored["frame"]
        except Exception:  # It is not there, or its checksum is wrong: cut it again.
            return None
        with suppress(OSError):
            file.touch()  # `ossbench clean` goes by the last use.
        return frame

    def put(self, name: str, frame: Image) -> None:
        if self._folder is not None:
            with atomic_path(self._folder / f"{name}.npz") as scratch, scratch.open("wb") as stream:
                np.savez(stream, frame=frame)
        elif len(self._held) * frame.nbytes < _MOST_BYTES_IN_MEMORY:
            self._held[name] = frame
