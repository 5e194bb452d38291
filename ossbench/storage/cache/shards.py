"""Per-image values on disk, found by the images' content.

Each batch is one file that appears whole or not at all, so a killed run keeps what it finished.
"""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from filelock import FileLock

from ossbench.contract.arrays import Array
from ossbench.storage.atomic import PARTIAL, atomic_path


class Shards:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Others wait for this run's values instead of computing them too."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"):
            for leftover in self.folder.glob(f".*{PARTIAL}"):
                leftover.unlink()
            yield

    def files(self) -> list[Path]:
        return sorted(self.folder.glob("*.npz"))

    @staticmethod
    def read(file: Path, wanted: dict[bytes, list[int]]) -> tuple[list[int], Array] | None:
        """The places that `wanted` gives to the file's images, and their values."""
        try:
            with file.open("rb") as stream, np.load(stream) as shard:
                ids = [image.tobytes() for image in shard["ids"]]
                found = [(i, at) for i, image in enumerate(ids) for at in wanted.get(image, ())]
                if not found:
                    return None
                values = shard["values"][[i for i, _ in found]]
        except Exception:  # Its checksum, or any of its headers, is wrong: compute it again.
            file.unlink(missing_ok=True)
            return None
        with suppress(OSError):
            file.touch()  # `ossbench clean` goes by the last use.
        return [at for _, at in found], values

    def write(self, ids: Array, values: Array) -> None:
        target = self.folder / f"{uuid.uuid4().hex}.npz"
        with atomic_path(target) as scratch, scratch.open("wb") as stream:
            np.savez(stream, ids=ids, values=values)
