"""Tiny grey versions of a dataset's images, by which a picture that was saved again is found."""

import cv2
import numpy as np

from ossbench.contract.arrays import Array, Image, Ints
from ossbench.datasets.base import ImageSource
from ossbench.datasets.images import UnreadableImageError

SIDE = 12


class Thumbnails:
    """Thumbnails are made as a run reads its images, so that no file is decoded for them alone."""

    def __init__(self, images: ImageSource | None) -> None:
        self._images = images
        self._made: dict[int, bytes] = {}

    def keep(self, row: int, image: Image) -> None:
        """Make the thumbnail of an image that has just been read."""
        if row not in self._made:
            grey: Array = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
            while min(grey.shape) >= 6 * SIDE:  # Halving is far quicker than a mean over areas.
                grey = cv2.resize(grey, (grey.shape[1] // 2, grey.shape[0] // 2))
            self._made[row] = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA).tobytes()

    def made_of(self, rows: Ints) -> dict[int, bytes]:
        """Return the thumbnails that exist of some rows, to `add` in another process."""
        return {row: self._made[row] for row in rows.tolist() if row in self._made}

    def add(self, made: dict[int, bytes]) -> None:
        """Take thumbnails that were made elsewhere."""
        self._made.update(made)

    def of(self, rows: Ints) -> Array:
        """Return one flat thumbnail a row, reading the images that lack one."""
        return np.array([self._thumbnail(row) for row in rows.tolist()])

    def _thumbnail(self, row: int) -> Array:
        assert self._images is not None
        if row not in self._made:
            try:
                self.keep(row, self._images.read(row, False))
            except UnreadableImageError:  # The method has done without its pixels.
                return np.zeros(SIDE * SIDE, np.uint8)
        return np.frombuffer(self._made[row], np.uint8)
