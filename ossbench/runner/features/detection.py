"""The detector stage. Later stages see only a square around the face, framed as in LFW."""

from typing import Any

import cv2
import numpy as np

from ossbench.contract.arrays import Array, Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.images import UnreadableImageError
from ossbench.runner.context import Context
from ossbench.runner.features.digests import digests_with
from ossbench.runner.features.per_image import UnreadableBatchError, tabulate
from ossbench.runner.guard import read_only
from ossbench.storage.cache.frames import Frames
from ossbench.storage.cache.keys import component_key, key, storable

# The box's side, and how far its centre lies below the frame's, as shares of the frame's side.
_BOX, _DROP = 0.44, 0.022
_SIZE = 250
_SLOW_TO_DECODE = 1_000_000  # Pixels.

# What is cached of an image: the square to cut out, then the rest.
_SQUARE, (_FACES, _CHOSEN, _LARGE) = slice(3), range(3, 6)


def checked_boxes(output: Any, image: Image) -> Floats:
    """A detector's answer as (faces, 4), refused unless its first box is NaN or in the image."""
    try:
        boxes = np.asarray(output, float)
    except (TypeError, ValueError):
        boxes = np.array(np.nan)
    if not boxes.size:
        return np.empty((0, 4))
    if boxes.shape[1:] != (4,):
        raise UserError(f"The detector gave shape {boxes.shape}; it must give (faces, 4) numbers.")
    start, end, sides = boxes[0, :2], boxes[0, 2:], np.array(image.shape[1::-1])
    inside = (end - start >= 1) & (np.abs(start + end - sides) <= sides)
    if not (inside.all() or np.isnan(boxes[0]).all()):
        raise UserError(
            f"The detector gave the box {boxes[0].tolist()}. It must be left, top, right and "
            f"bottom in pixels, with its centre in the image, which is {sides[0]} × {sides[1]}."
        )
    return boxes


def _square(box: Floats | None, image: Image) -> Ints:
    """Left, top and side of the frame. Without a box it is the middle of the image."""
    height, width = image.shape[:2]
    side, x, y = min(height, width), width / 2, height / 2
    if box is not None:
        side = np.sqrt(np.prod(box[2:] - box[:2])) / _BOX
        x, y = (box[:2] + box[2:]) / 2 - [0, _DROP * side]
    return np.asarray(np.rint([x - side / 2, y - side / 2, side]), np.int64)


def _cut(image: Image, square: Array, size: int) -> Image:
    """What lies outside the image repeats its border. It is added after scaling, to save memory."""
    corner, side = square[:2].astype(int), int(square[2])
    start, end = np.maximum(corner, 0), np.minimum(corner + side, image.shape[1::-1])
    before = np.minimum(np.rint((start - corner) * size / side), size - 1).astype(int)
    inner = np.maximum(np.rint((end - corner) * size / side).astype(int) - before, 1)
    after = size - before - inner
    method = cv2.INTER_AREA if side > size else cv2.INTER_CUBIC
    region = image[start[1] : end[1], start[0] : end[0]]
    scaled = cv2.resize(region, inner.tolist(), interpolation=method)
    borders = (before[1], after[1], before[0], after[0])
    return np.asarray(cv2.copyMakeBorder(scaled, *borders, cv2.BORDER_REPLICATE), np.uint8)


class FramedImages:
    """The run's images as one detector frames them. `find` rows before using them."""

    def __init__(self, run: Context, detector: Any, recipe: str) -> None:
        assert run.dataset.images is not None
        self._run, self._detector, self._recipe = run, detector, recipe
        self._source, self._size = run.dataset.images, int(getattr(detector, "size", _SIZE))
        check_limit("pixels in a prepared image", self._size**2, "detector.size")
        self._found = np.full((len(run.dataset), _LARGE + 1), np.nan, np.float32)
        kept = run.cache and storable(recipe)
        self._frames = Frames(run.cache / "images" / key(recipe) if run.cache and kept else None)

    def find(self, rows: Ints) -> None:
        run, new = self._run, rows[np.isnan(self._found[rows, _FACES])]
        if not len(new):
            return
        table = tabulate(run, "detector", self._recipe, new, run.digests.of(new), self._detect)
        self._found[new] = table.values
        faces, chosen = table.values[:, _FACES], table.values[:, _CHOSEN] > 0
        run.faces.lack(new[faces == 0], "the detector finds no face")
        run.faces.lack(new[~chosen], "the detector finds several faces")
        run.faces.several.update(new[chosen & (faces > 1)].tolist())

    def _detect(self, rows: Ints) -> Array:
        found, problems = [], []
        for row in rows.tolist():
            try:
                found.append(self._detect_one(row))
            except UnreadableImageError as error:
                problems.append(str(error))
        if problems:
            raise UnreadableBatchError(*problems)
        return np.array(found, np.float32)

    def _detect_one(self, row: int) -> list[float]:
        run, colour = self._run, bool(getattr(self._detector, "colour", False))
        with run.guard.stage("read"):
            image = read_only(self._source.read(row, colour))
            run.thumbnails.keep(row, image)
        try:
            with run.guard.stage("detector"):
                boxes = checked_boxes(self._detector.detect(image), image)
        except UserError as error:
            raise UserError(f"{run.names[row]}: {error}") from error
        chosen = len(boxes) > 0 and not np.isnan(boxes[0]).any()
        square = _square(boxes[0] if chosen else None, image)
        if large := image.shape[0] * image.shape[1] > _SLOW_TO_DECODE:
            self._frames.put(self._name(row, square, colour), _cut(image, square, self._size))
        return [*square, len(boxes), chosen, large]

    def _name(self, row: int, square: Array, colour: bool) -> str:
        return key(self._run.digests.of(np.array([row])), square.astype(int).tolist(), colour)

    def read(self, row: int, colour: bool) -> Image:
        square = self._found[row, _SQUARE]
        if not self._found[row, _LARGE]:
            return _cut(self._source.read(row, colour), square, self._size)
        name = self._name(row, square, colour)
        if (frame := self._frames.get(name)) is None:
            frame = _cut(self._source.read(row, colour), square, self._size)
            self._frames.put(name, frame)
        return frame.copy()

    def ids(self, rows: Ints) -> Array:
        """They stand for the frames' content, as digests do for the images'."""
        cuts = np.column_stack([self._found[rows, _SQUARE], np.full(len(rows), self._size)])
        return digests_with(self._run.digests.of(rows), cuts)

    def moved(self, rows: Ints, points: Floats) -> Floats:
        """From the coordinates of the whole images to those of their frames."""
        square = self._found[rows, None, _SQUARE]
        return np.asarray((points - square[..., :2] + 0.5) * self._size / square[..., 2:] - 0.5)


def framed_images(run: Context, detector: Any, rows: Ints) -> FramedImages:
    """A run scans each image once, however many systems and splits have this detector."""
    recipe = component_key(detector)
    if recipe not in run.faces.framed:
        run.faces.framed[recipe] = FramedImages(run, detector, recipe)
    images = run.faces.framed[recipe]
    images.find(rows)
    return images
