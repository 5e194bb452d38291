"""Runs the per-image stages: detector, landmarks, preprocessing, descriptor and pose."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.blame import failure_of
from ossbench.contract.errors import UserError
from ossbench.contract.landmarks import mirror_landmarks
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import method_needs
from ossbench.contract.notes import warn
from ossbench.contract.traits import LocatorTraits, StageTraits
from ossbench.protocols.indices import chunks
from ossbench.runner.features.detection import FramedImages, framed_images
from ossbench.runner.features.images import ImageReader, MarkedImage, Transform, same_size
from ossbench.runner.features.source import Features, FeatureTable, digests_with
from ossbench.runner.features.tabulation import tabulate
from ossbench.runner.guard import calling, checked, read_only, rowwise
from ossbench.storage.cache.hashing import key
from ossbench.storage.cache.keys import component_key, declared_key
from ossbench.storage.cache.memory import recalled

_VECTORS_AT_ONCE = 10_000


def image_stages_key(system: Pipeline) -> str:
    """Return a key that is equal for pipelines that compute the same features."""
    stages = (system.detector, system.landmarks, system.preprocess, system.descriptor)
    return key(component_key(stages), system.mirror)


class Extraction:
    """Some sorted `rows` of a dataset, seen through one pipeline's image stages."""

    def __init__(self, features: Features, system: Pipeline, rows: Ints) -> None:
        self._features = features
        self._system = system
        self._rows = rows

    def descriptors(self, descriptor_key: str) -> FeatureTable:
        """Return the values of the fitted descriptor, or the dataset's own vectors."""
        features = self._features
        descriptor = self._system.descriptor
        if features.dataset.vectors is not None:
            return self._vectors(features.dataset.vectors)
        if features.report.described is None:
            features.report.described = self._rows, self.reader(descriptor).image
        ready = features.described.get(image_stages_key(self._system))
        features.described.clear()  # Only one table is in memory at a time.
        if ready is not None and np.isin(self._rows, ready.rows).all():
            return ready
        return self._tabulate("descriptor", descriptor, descriptor_key, self._system.mirror)

    def pose_values(self) -> FeatureTable:
        """Return what the pose stage measures in each image."""
        return self._tabulate("pose", self._system.pose, declared_key(self._system.pose))

    @cached_property
    def points(self) -> FeatureTable:
        """The landmarks in the coordinates of the preprocessed images, or NaN where they failed."""
        preprocess = self._system.preprocess
        reader = ImageReader(self._features, False, preprocess, self._raw_points, self._framed)

        def compute(rows: Ints) -> Array:
            return np.array([marked.points for batch in reader.batches(rows) for marked in batch])

        recipe = key("landmarks", declared_key(preprocess))
        return tabulate(self._features, "alignment", recipe, self._rows, self._marked_ids, compute)

    def reader(self, component: Any) -> ImageReader:
        """Return the reader of the images as `component` gets them."""
        preprocess = self._system.preprocess
        stages = (preprocess, component)
        needs_points = any("landmarks" in method_needs(stage, "transform") for stage in stages)
        points = self._raw_points if needs_points else None
        colour = bool(StageTraits.of(component).colour)
        return ImageReader(self._features, colour, preprocess, points, self._framed)

    def images_key(self, rows: Ints) -> str:
        """Return a key for the preprocessed images that a descriptor is fitted on."""
        ids = self._ids(self.reader(self._system.descriptor))
        return key(component_key(self._system.preprocess), ids[np.searchsorted(self._rows, rows)])

    def _vectors(self, vectors: Array) -> FeatureTable:
        features = self._features
        ids = np.zeros((len(vectors), 32), np.uint8)
        for chunk in chunks(len(self._rows), _VECTORS_AT_ONCE):
            rows = self._rows[chunk]
            checked(vectors[rows], features.names[rows], "dataset")
            ids[rows] = features.digests.of(rows)
        recipe = key("vectors", vectors.shape[1:], vectors.dtype)
        return FeatureTable(
            np.arange(len(vectors)), ids, read_only(vectors), recipe, features.names
        )

    @cached_property
    def _framed(self) -> FramedImages | None:
        detector = self._system.detector
        return None if detector is None else framed_images(self._features, detector, self._rows)

    @cached_property
    def _image_ids(self) -> Array:
        if self._framed is None:
            return self._features.digests.of(self._rows)
        return self._framed.ids(self._rows)

    @cached_property
    def _marked_ids(self) -> Array:
        points = self._raw_points
        return self._image_ids if points is None else digests_with(self._image_ids, points.values)

    def _ids(self, reader: ImageReader) -> Array:
        """Return what identifies all that the reader gives of each row."""
        return self._image_ids if reader.points is None else self._marked_ids

    @cached_property
    def _raw_points(self) -> FeatureTable | None:
        """The landmarks in the coordinates of the images or their frames, before preprocessing."""
        landmarks: Any = self._system.landmarks
        if landmarks is None:
            return None
        if not hasattr(landmarks, "locate"):
            return self._predicted_points(landmarks)
        points = landmarks.locate(self._features.dataset)[self._rows]
        if self._framed is not None:
            points = self._framed.moved(self._rows, points)
        return FeatureTable(self._rows, self._image_ids, points, "", self._features.names)

    def _predicted_points(self, finder: Any) -> FeatureTable:
        features = self._features
        # Where no detector has looked, the finder may say whether it had anything to work on.
        checks_subject = self._framed is None and hasattr(finder, "sees_face")
        reader = ImageReader(features, bool(StageTraits.of(finder).colour), framed=self._framed)

        def predict(batch: list[MarkedImage]) -> Array:
            points = _transform("landmarks", finder, batch)
            if points.ndim != 3 or points.shape[2] != 2:
                raise UserError(f"The landmarks have shape {points.shape}, not (n, points, 2).")
            seen = np.ones(len(batch))
            if checks_subject:
                with calling("landmarks"):
                    seen = np.asarray(finder.sees_face([marked.image for marked in batch]))
            return np.column_stack([seen, points.reshape(len(batch), -1)])

        def compute(rows: Ints) -> Array:
            return np.concatenate(list(map(predict, reader.batches(rows))))

        recipe = key(declared_key(finder), checks_subject)
        table = tabulate(features, "landmarks", recipe, self._rows, self._image_ids, compute)
        if not features.report.has_detector:
            features.report.locator = LocatorTraits.of(finder)
        reason = f"the landmarks' box holds no {features.report.locator.subject}"
        features.report.add_failures(self._rows[table.values[:, 0] == 0], reason)
        return replace(table, values=table.values[:, 1:].reshape(len(self._rows), -1, 2))

    def _tabulate(
        self, stage: str, component: Any, identity: str, mirror: bool = False
    ) -> FeatureTable:
        features = self._features
        reader = self.reader(component)
        if reader.points is not None:
            self._report_failed_alignment()

        def describe(batch: list[MarkedImage]) -> Array:
            values = _describe(stage, component, batch)
            if not mirror:
                return values
            mirrored = _describe(stage, component, list(map(self._mirrored, batch)))
            return np.asarray((values.astype(np.float32) + mirrored) / 2, np.float32)

        def compute(rows: Ints) -> Array:
            values = np.concatenate(list(map(describe, reader.batches(rows))))
            return checked(values, features.names[rows], stage)

        ids = self._ids(reader)
        at_once = StageTraits.of(component).images_at_once
        recipe = key(declared_key(self._system.preprocess), identity, mirror)
        make = partial(tabulate, features, stage, recipe, self._rows, ids, compute, at_once)
        table = recalled(stage, key(recipe, self._rows, ids, features.options.cache), make)
        return replace(table, names=features.names)

    def _mirrored(self, marked: MarkedImage) -> MarkedImage:
        image, points, _ = marked
        if points is not None:
            mirror = getattr(self._system.landmarks, "mirror_landmarks", mirror_landmarks)
            points = mirror(points, image.shape[1])
        return MarkedImage(image[:, ::-1].copy(), points)

    def _report_failed_alignment(self) -> None:
        failed = self._rows[np.isnan(self.points.values).any(axis=(1, 2))]
        if self._features.report.has_detector or not hasattr(self._system.landmarks, "locate"):
            self._features.report.add_failures(failed, "landmarks or alignment fail")
        if len(failed) and not self._features.report.has_detector:
            warn(
                f"Landmarks or alignment failed for {len(failed)} of {len(self._rows)} images, "
                f"such as {self._features.names[failed[0]]}. They are kept, unaligned."
            )


def _transform(stage: str, component: Any, batch: list[MarkedImage]) -> Array:
    return rowwise(stage, component, lambda at: Transform(component)(batch[at]), len(batch))


def _describe(stage: str, component: Any, batch: list[MarkedImage]) -> Array:
    """Return a descriptor's or a pose stage's values, in at most single precision."""
    try:
        values = _transform(stage, component, batch)
    except ValueError as error:
        if isinstance(error, UserError) or same_size(batch):
            raise
        failure = failure_of(error)
        detail = f"\n{failure.report(error)}" if failure else ""
        raise UserError(
            f"The {stage} failed on images of different sizes. Use preprocess=resize.{detail}"
        ) from error
    if values.ndim not in (2, 3) or not values.size:
        raise UserError(f"The {stage} gave shape {values.shape}, not (n, d) or (n, parts, d).")
    return values if values.itemsize <= 4 else values.astype(np.float32)
