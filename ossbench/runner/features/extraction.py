"""The per-image stages: landmarks, preprocessing, descriptors and pose measures."""

import hashlib
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import method_needs
from ossbench.contract.notes import note
from ossbench.runner.context import Context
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

_VECTORS_AT_ONCE = 10_000


class Extraction:
    """The images `rows` of the run's dataset, seen through one pipeline's image stages."""

    def __init__(self, run: Context, system: Pipeline, rows: Ints) -> None:
        self.run, self.system, self.rows = run, system, rows

    @cached_property
    def _found_points(self) -> PerImage | None:
        """Landmarks in the coordinates of the original images."""
        source, run = self.system.landmarks, self.run
        if source is None:
            return None
        ids = run.digests.of(self.rows)
        if hasattr(source, "locate"):
            return PerImage(self.rows, ids, source.locate(run.dataset)[self.rows], "")

        def detect(rows: Ints) -> Array:
            batches = ImageReader(run, _colour(source)).batches(rows)
            return np.concatenate([self._apply("landmarks", source, marked) for marked in batches])

        return tabulate(run, "landmarks", component_key(source), self.rows, ids, detect)

    def _ids(self, with_points: bool) -> Array:
        ids = self.run.digests.of(self.rows)
        if not with_points or self._found_points is None:
            return ids
        points = self._found_points.values.reshape(len(ids), -1).astype(np.float32)
        joined = b"".join(map(_sha256, np.hstack([ids, points.view(np.uint8)])))
        return np.frombuffer(joined, np.uint8).reshape(ids.shape)

    def reader(self, component: Any) -> ImageReader:
        preprocess = self.system.preprocess
        needed = any(
            "landmarks" in method_needs(stage, "transform") for stage in (preprocess, component)
        )
        points = self._found_points if needed else None
        return ImageReader(self.run, _colour(component), preprocess, points)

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
        return tabulate(self.run, stage, recipe, self.rows, ids, compute)

    @cached_property
    def points(self) -> PerImage:
        """Landmarks in the coordinates of the preprocessed images; NaN where they failed."""
        reader = ImageReader(self.run, False, self.system.preprocess, self._found_points)

        def compute(rows: Ints) -> Array:
            return np.array([points for marked in reader.batches(rows) for _, points in marked])

        recipe = key("landmarks", component_key(self.system.preprocess))
        return tabulate(self.run, "alignment", recipe, self.rows, self._ids(True), compute)

    def _count_failures(self) -> None:
        failed = self.rows[np.isnan(self.points.values).any(axis=(1, 2))]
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


def _sha256(data: Array) -> bytes:
    return hashlib.sha256(data.tobytes()).digest()
