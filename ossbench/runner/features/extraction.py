"""The per-image stages: detector, landmarks, preprocessing, descriptors and pose measures."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import method_needs
from ossbench.contract.notes import note
from ossbench.runner.context import Context
from ossbench.runner.features.detection import FramedImages, framed_images
from ossbench.runner.features.digests import digests_with
from ossbench.runner.features.images import (
    ImageReader,
    MarkedImage,
    mirrored,
    same_size,
    transformed,
)
from ossbench.runner.features.per_image import PerImage, tabulate
from ossbench.runner.guard import checked, read_only
from ossbench.storage.cache.keys import component_key, key
from ossbench.storage.cache.recent import recalled

_VECTORS_AT_ONCE = 10_000


class Extraction:
    """The images `rows` of the run's dataset, seen through one pipeline's image stages."""

    def __init__(self, run: Context, system: Pipeline, rows: Ints) -> None:
        self.run, self.system, self.rows = run, system, rows

    @cached_property
    def _framed(self) -> FramedImages | None:
        detector = self.system.detector
        return None if detector is None else framed_images(self.run, detector, self.rows)

    @cached_property
    def _image_ids(self) -> Array:
        return self._framed.ids(self.rows) if self._framed else self.run.digests.of(self.rows)

    @cached_property
    def _found_points(self) -> PerImage | None:
        """Landmarks in the coordinates of the images, or of their frames, before preprocessing."""
        source, framed, rows = self.system.landmarks, self._framed, self.rows
        if source is None:
            return None
        if hasattr(source, "locate"):
            points = source.locate(self.run.dataset)[rows]
            moved = framed.moved(rows, points) if framed else points
            return PerImage(rows, self._image_ids, moved, "")
        return self._predicted_points(source)

    def _predicted_points(self, finder: Any) -> PerImage:
        """Where no detector has looked, the finder may say whether it had a face to work on."""
        run, asked = self.run, self._framed is None and hasattr(finder, "sees_face")
        reader = ImageReader(run, _colour(finder), framed=self._framed)

        def predict(marked: list[MarkedImage]) -> Array:
            points, seen = self._apply("landmarks", finder, marked), np.ones(len(marked))
            if points.ndim != 3 or points.shape[::2] != (len(marked), 2):
                raise UserError(f"The landmarks have shape {points.shape}, not (n, points, 2).")
            if asked:
                with run.guard.stage("landmarks"):
                    seen = np.asarray(finder.sees_face([image for image, _ in marked]))
            return np.column_stack([seen, points.reshape(len(marked), -1)])

        def compute(rows: Ints) -> Array:
            return np.concatenate(list(map(predict, reader.batches(rows))))

        recipe = key(component_key(finder), asked)
        table = tabulate(run, "landmarks", recipe, self.rows, self._image_ids, compute)
        run.faces.lack(self.rows[table.values[:, 0] == 0], "the landmarks' box holds no face")
        return replace(table, values=table.values[:, 1:].reshape(len(self.rows), -1, 2))

    @cached_property
    def _marked_ids(self) -> Array:
        points = self._found_points
        return self._image_ids if points is None else digests_with(self._image_ids, points.values)

    def _ids(self, with_points: bool) -> Array:
        return self._marked_ids if with_points else self._image_ids

    def reader(self, component: Any) -> ImageReader:
        preprocess = self.system.preprocess
        needed = any(
            "landmarks" in method_needs(stage, "transform") for stage in (preprocess, component)
        )
        points = self._found_points if needed else None
        return ImageReader(self.run, _colour(component), preprocess, points, self._framed)

    def _apply(self, stage: str, component: Any, marked: list[MarkedImage]) -> Array:
        return self.run.guard.rowwise(
            stage, component, lambda at: transformed(component, marked[at])
        )

    def _describe(
        self, stage: str, component: Any, marked: list[MarkedImage], mirror: bool
    ) -> Array:
        try:
            values = self._apply(stage, component, marked)
        except ValueError as error:
            if isinstance(error, UserError) or same_size(marked):
                raise
            raise UserError(
                f"The {stage} failed on images of different sizes. Use preprocess=resize."
            ) from error
        if values.ndim not in (2, 3) or not values.size:
            raise UserError(f"The {stage} gave shape {values.shape}, not (n, d) or (n, parts, d).")
        if mirror:
            other = self._describe(stage, component, list(map(mirrored, marked)), False)
            values = (values.astype(np.float32) + other) / 2
        return values if values.itemsize <= 4 else values.astype(np.float32)

    def _tabulate(
        self, stage: str, component: Any, identity: str, mirror: bool = False
    ) -> PerImage:
        reader = self.reader(component)
        ids = self._ids(reader.points is not None)
        if reader.points is not None:
            self._count_failures()

        def compute(rows: Ints) -> Array:
            batches = reader.batches(rows)
            values = [self._describe(stage, component, marked, mirror) for marked in batches]
            return checked(np.concatenate(values), self.run.names[rows], stage)

        recipe = key(component_key(self.system.preprocess), identity, mirror)
        table = partial(tabulate, self.run, stage, recipe, self.rows, ids, compute)
        return recalled(stage, key(recipe, self.rows, ids, self.run.cache), table)

    @cached_property
    def points(self) -> PerImage:
        """Landmarks in the coordinates of the preprocessed images; NaN where they failed."""
        preprocess = self.system.preprocess
        reader = ImageReader(self.run, False, preprocess, self._found_points, self._framed)

        def compute(rows: Ints) -> Array:
            return np.array([points for marked in reader.batches(rows) for _, points in marked])

        recipe = key("landmarks", component_key(preprocess))
        return tabulate(self.run, "alignment", recipe, self.rows, self._ids(True), compute)

    def _count_failures(self) -> None:
        failed = self.rows[np.isnan(self.points.values).any(axis=(1, 2))]
        if not hasattr(self.system.landmarks, "locate"):
            self.run.faces.lack(failed, "landmarks or alignment fail")
        if len(failed):
            note(
                f"Landmarks or alignment failed for {len(failed)} of {len(self.rows)} images, "
                f"such as {self.run.dataset.names[failed[0]]}. They are kept, unaligned."
            )

    def pose_measures(self) -> PerImage:
        return self._tabulate("pose", self.system.pose, component_key(self.system.pose))

    def features(self, descriptor_key: str) -> PerImage:
        """The values of the pipeline's descriptor, which has been fitted, or the dataset's own."""
        run, system, vectors = self.run, self.system, self.run.dataset.vectors
        if vectors is None:
            if run.faces.described is None:
                run.faces.described = self.reader(system.descriptor), self.rows
            return self._tabulate("descriptor", system.descriptor, descriptor_key, system.mirror)
        ids = np.zeros((len(vectors), 32), np.uint8)
        for rows in np.array_split(self.rows, len(self.rows) // _VECTORS_AT_ONCE + 1):
            checked(vectors[rows], run.names[rows], "dataset")
            ids[rows] = run.digests.of(rows)
        return PerImage(np.arange(len(vectors)), ids, read_only(vectors), "vectors")

    def images_key(self, rows: Ints) -> str:
        """A key for the preprocessed images that a descriptor is fitted on."""
        ids = self._ids(self.reader(self.system.descriptor).points is not None)
        return key(component_key(self.system.preprocess), ids[np.searchsorted(self.rows, rows)])


def _colour(component: Any) -> bool:
    return bool(getattr(component, "colour", False))
