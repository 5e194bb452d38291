"""Tiny grey versions of a dataset's images, by which a picture that was saved again is found."""

from collections import deque
from contextlib import suppress

import cv2
import numpy as np

from ossbench.contract.arrays import Array, Image, Ints
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import UnreadableImageError

SIDE = 12


class Thumbnails:
    """They are made as the run reads its images, so that no file is decoded for them alone."""

    def __init__(self, dataset: Dataset) -> None:
        self._images = dataset.images
        self._made: dict[int, bytes] = {}
        self._new: deque[int] = deque()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_new": deque()}

    def take_new(self) -> dict[int, bytes]:
        """Those made since the last call, for a copy in another process to `add`."""
        rows = []
        with suppress(IndexError):
            while True:
                rows.append(self._new.pop())
        return {row: self._made[row] for row in rows}

    def add(self, made: dict[int, bytes]) -> None:
        self._made.update(made)

    def keep(self, row: int, image: Image) -> None:
        if row not in self._made:
            grey: Array = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
            while min(grey.shape) >= 6 * SIDE:  # Halving is far quicker than a mean over areas.
                grey = cv2.resize(grey, (grey.shape[1] // 2, grey.shape[0] // 2))
            self._made[row] = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA).tobytes()
            self._new.append(row)

    def _one(self, row: int) -> Array:
        assert self._images is not None
        if row not in self._made:
            try:
                self.keep(row, self._images.read(row, False))
            except UnreadableImageError:  # The method has done without its pixels.
                return np.zeros(SIDE * SIDE, np.uint8)
        return np.frombuffer(self._made[row], np.uint8)

    def of(self, rows: Ints) -> Array:
        return np.array([self._one(row) for row in rows.tolist()])
