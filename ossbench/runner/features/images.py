"""Images as a component sees them: read, preprocessed, and with their landmarks moved along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, overload

import numpy as np
import PIL.Image

from ossbench.contract.adapters import takes_paths
from ossbench.contract.arrays import Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.needs import method_needs
from ossbench.contract.traits import StageTraits
from ossbench.datasets.images import ImageFiles, UnreadableImageError, exif_turn
from ossbench.runner.features.detection import FramedImages
from ossbench.runner.features.picture_copies import WatchedImages
from ossbench.runner.features.source import Features, FeatureTable
from ossbench.runner.features.tabulation import UnreadableBatchError
from ossbench.runner.guard import calling

_BATCH_BYTES = 2**26


class MarkedImage(NamedTuple):
    """An image with its landmarks, if they are needed, and its `file` if that shows just this."""

    image: Image
    points: Floats | None
    file: str | None = None


def _is_upright(file: str) -> bool:
    """Return whether a program that ignores EXIF would see the file as a viewer shows it."""
    with PIL.Image.open(file) as image:
        return exif_turn(image) is None


def _file_of(marked: MarkedImage, folder: str, number: int) -> str:
    """Return the image's own file or, if it has none or was changed or turned, a lossless copy."""
    if marked.file and _is_upright(marked.file):
        return marked.file
    file = f"{folder}/{number}.png"
    PIL.Image.fromarray(marked.image).save(file, compress_level=1)
    return file


class Transform:
    """Calls a component's `transform` on images, or on their files or landmarks if it asks so."""

    def __init__(self, component: Any) -> None:
        self._transform = component.transform
        self._takes_paths = StageTraits.of(component).takes_paths or takes_paths(self._transform)
        self._takes_points = "landmarks" in method_needs(component, "transform")

    def __call__(self, marked: Sequence[MarkedImage]) -> Any:
        if self._takes_paths:
            with TemporaryDirectory(prefix="ossbench-") as folder:
                return self._transform([_file_of(one, folder, i) for i, one in enumerate(marked)])
        images, points, _ = zip(*marked, strict=True)
        batch = np.array(images) if same_size(marked) else list(images)
        if points[0] is not None and self._takes_points:
            return self._transform(batch, landmarks=np.array(points))
        return self._transform(batch)


def same_size(marked: Sequence[MarkedImage]) -> bool:
    """Return whether the images can be stacked into one array."""
    return len({one.image.shape for one in marked}) == 1


@dataclass(frozen=True)
class ImageReader:
    """Reads a dataset's images, or their `framed` versions, and preprocesses them."""

    features: Features
    colour: bool
    preprocess: Any = None
    points: FeatureTable | None = None
    framed: FramedImages | None = None

    @cached_property
    def _preprocessed(self) -> Transform:
        return Transform(self.preprocess)

    def image(self, row: int) -> Image:
        """Return one preprocessed image."""
        return self.read(row).image

    def read(self, row: int) -> MarkedImage:
        """Return one preprocessed image with its landmarks."""
        assert self.features.images is not None
        with calling("read"):
            image = (self.framed or self.features.images).read(row, self.colour)
        points = None if self.points is None else self.points.take(np.array([row]))[0]
        marked = MarkedImage(image, points)
        if self.preprocess is None:
            return marked if self.framed else marked._replace(file=self._file(row))
        try:
            with calling("preprocess", self.preprocess):
                result = np.ascontiguousarray(self._preprocessed([marked])[0])
        except UserError as error:
            raise UserError(f"{self.features.names[row]}: {error}") from error
        if result.dtype != np.uint8:
            raise UserError(f"The preprocess stage gave {result.dtype}; images must stay uint8.")
        if points is not None and hasattr(self.preprocess, "move_landmarks"):
            points = self.preprocess.move_landmarks(image, points)
        elif points is not None and result.shape != image.shape:
            name = type(self.preprocess).__name__
            raise UserError(f"{name} changes sizes, so needs move_landmarks.")
        return MarkedImage(result, points)

    def _file(self, row: int) -> str | None:
        source = self.features.images
        if isinstance(source, WatchedImages):
            source = source.source
        if isinstance(source, ImageFiles) and not source.bits:
            return str(source.paths[row])
        return None

    def batches(self, rows: Ints) -> Iterator[list[MarkedImage]]:
        """Yield the rows' images in batches of bounded memory, however large the images are."""
        batch: list[MarkedImage] = []
        size = 0
        problems = []
        for row in rows.tolist():
            try:
                batch.append(self.read(row))
            except UnreadableImageError as error:
                problems.append(str(error))
                continue
            size += batch[-1].image.nbytes
            if size > _BATCH_BYTES:
                yield batch
                batch = []
                size = 0
        if problems:
            raise UnreadableBatchError(*problems)
        if batch:
            yield batch


class LazyImages(Sequence[Image]):
    """Training images, each of which is read when it is needed."""

    def __init__(self, reader: ImageReader, rows: Ints) -> None:
        self._reader = reader
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Image: ...
    @overload
    def __getitem__(self, index: slice) -> list[Image]: ...
    def __getitem__(self, index: int | slice) -> Image | list[Image]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return self._reader.image(int(self._rows[index]))
