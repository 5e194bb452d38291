"""Images as a component sees them: read, preprocessed, and with their landmarks moved along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

import numpy as np

from ossbench.contract.arrays import Floats, Image, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.landmarks import mirror_landmarks
from ossbench.contract.needs import method_needs
from ossbench.datasets.images import UnreadableImageError
from ossbench.runner.context import Context
from ossbench.runner.features.detection import FramedImages
from ossbench.runner.features.per_image import PerImage, UnreadableBatchError

_BATCH_BYTES = 2**26

MarkedImage = tuple[Image, Floats | None]  # An image and its landmarks.


def transformed(component: Any, marked: Sequence[MarkedImage]) -> Any:
    images, points = zip(*marked, strict=True)
    batch = np.array(images) if same_size(marked) else list(images)
    if points[0] is not None and "landmarks" in method_needs(component, "transform"):
        return component.transform(batch, landmarks=np.array(points))
    return component.transform(batch)


def same_size(marked: Sequence[MarkedImage]) -> bool:
    return len({image.shape for image, _ in marked}) == 1


def mirrored(one: MarkedImage) -> MarkedImage:
    image, points = one
    if points is not None:
        points = mirror_landmarks(points, image.shape[1])
    return image[:, ::-1].copy(), points


@dataclass(frozen=True)
class ImageReader:
    run: Context
    colour: bool
    preprocess: Any = None
    points: PerImage | None = None
    framed: FramedImages | None = None

    def read(self, row: int) -> MarkedImage:
        dataset, preprocess = self.run.dataset, self.preprocess
        assert dataset.images is not None
        with self.run.guard.stage("read"):
            image = (self.framed or dataset.images).read(row, self.colour)
            if self.framed is None:
                self.run.thumbnails.keep(row, image)
        points = None if self.points is None else self.points.take(np.array([row]))[0]
        if preprocess is None:
            return image, points
        try:
            with self.run.guard.stage("preprocess"):
                result = np.ascontiguousarray(transformed(preprocess, [(image, points)])[0])
        except UserError as error:
            raise UserError(f"{dataset.names[row]}: {error}") from error
        if result.dtype != np.uint8:
            raise UserError(f"The preprocess stage gave {result.dtype}; images must stay uint8.")
        if points is not None and hasattr(preprocess, "move_landmarks"):
            points = preprocess.move_landmarks(image, points)
        elif points is not None and result.shape != image.shape:
            raise UserError(f"{type(preprocess).__name__} changes sizes, so needs move_landmarks.")
        return result, points

    def batches(self, rows: Ints) -> Iterator[list[MarkedImage]]:
        """The rows' images, in pieces small enough to hold however large the images are."""
        batch, size, problems = list[MarkedImage](), 0, list[str]()
        for row in rows.tolist():
            try:
                one = self.read(row)
            except UnreadableImageError as error:
                problems.append(str(error))
                continue
            batch.append(one)
            size += one[0].nbytes
            if size > _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        if problems:
            raise UnreadableBatchError(*problems)
        if batch:
            yield batch


class LazyImages(Sequence[Image]):
    """Training images, each read when it is needed."""

    def __init__(self, reader: ImageReader, rows: Ints) -> None:
        self._reader, self._rows = reader, rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Image: ...
    @overload
    def __getitem__(self, index: slice) -> list[Image]: ...
    def __getitem__(self, index: int | slice) -> Image | list[Image]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return self._reader.read(int(self._rows[index]))[0]
