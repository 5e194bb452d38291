"""Per-image values on disk, found by the images' content.

Each batch is one file that appears whole or not at all, so a killed run keeps what it finished.
"""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.storage.atomic import atomic_path, clear_partials
from ossbench.storage.cache.writing import cache_lock, optional_write


class Shards:
    """A disk cache of one stage's values for each image, such as descriptors or landmarks.

    `folder` belongs to one configuration of the stage, and lasts until `ossbench clean` removes it.
    Values are found by the hash of the image's content, so any subset, order or dataset of the same
    images reuses them. `stored` would key the whole table, so that one new image would mean
    computing all again.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lock the folder, so that other runs wait for these values instead of computing them."""
        with cache_lock(self.folder / "lock"):
            clear_partials(self.folder)
            yield

    def files(self) -> list[Path]:
        """Return the files of all finished batches."""
        return sorted(self.folder.glob("*.npz"))

    @staticmethod
    def read(file: Path, wanted: dict[bytes, list[int]]) -> tuple[list[int], Array] | None:
        """Return the positions and values of the wanted images that a file has, or else None.

        `wanted` maps an image's hash to its positions in the caller's table. A damaged file is
        deleted.
        """
        try:
            with file.open("rb") as stream, np.load(stream) as shard:
                ids = [image_id.tobytes() for image_id in shard["ids"]]
                found = [
                    (row, position)
                    for row, image_id in enumerate(ids)
                    for position in wanted.get(image_id, ())
                ]
                if not found:
                    return None
                values = shard["values"][[row for row, _ in found]]
        except Exception:  # The checksum or a header is wrong, so the caller computes it again.
            with optional_write():
                file.unlink(missing_ok=True)
            return None
        with suppress(OSError):
            file.touch()  # `ossbench clean` goes by the last use.
        return [position for _, position in found], values

    def write(self, ids: Array, values: Array) -> None:
        """Store one batch of values, with the hash of each row's image in `ids`."""
        target = self.folder / f"{uuid.uuid4().hex}.npz"
        with optional_write(), atomic_path(target) as scratch, scratch.open("wb") as stream:
            np.savez(stream, ids=ids, values=values)
