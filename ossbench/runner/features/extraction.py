"""The per-image stages: landmarks, preprocessing, descriptors and pose measures."""

import hashlib
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import asks, learns
from ossbench.runner.features.images import (
    ImageReader,
    MarkedImage,
    mirrored,
    same_size,
    transformed,
)
from ossbench.runner.features.per_image import PerImage, tabulate
from ossbench.runner.workspace import Workspace
from ossbench.storage.cache.keys import component_key, key


class Extraction:
    """The images `rows` of the workspace's dataset, seen through one pipeline's image stages."""

    def __init__(self, space: Workspace, system: Pipeline, rows: Ints) -> None:
        self.space, self.system, self.rows = space, system, rows

    @cached_property
    def _found_points(self) -> PerImage | None:
        """Landmarks in the coordinates of the original images."""
        source, space = self.system.landmarks, self.space
        if source is None:
            return None
        ids = space.digests(self.rows)
        if hasattr(source, "locate"):
            return PerImage(self.rows, ids, source.locate(space.dataset)[self.rows], "")

        def detect(rows: Ints) -> Array:
            found = []
            for views in ImageReader(space, _colour(source)).batches(rows):
                with space.stage("landmarks"):
                    found.append(transformed(source, views))
            return np.concatenate(found)

        return tabulate(space, "landmarks", component_key(source), self.rows, ids, detect)

    def _ids(self, with_points: bool) -> Array:
        ids = self.space.digests(self.rows)
        if not with_points or self._found_points is None:
            return ids
        points = self._found_points.values.reshape(len(ids), -1).astype(np.float32)
        joined = b"".join(map(_sha256, np.hstack([ids, points.view(np.uint8)])))
        return np.frombuffer(joined, np.uint8).reshape(ids.shape)

    def viewer(self, component: Any) -> ImageReader:
        preprocess = self.system.preprocess
        asked = any("landmarks" in asks(stage, "transform") for stage in (preprocess, component))
        points = self._found_points if asked else None
        return ImageReader(self.space, _colour(component), preprocess, points)

    def _describe(
        self, stage: str, component: Any, views: list[MarkedImage], mirror: bool
    ) -> Array:
        try:
            with self.space.stage(stage, component):
                values = np.asarray(transformed(component, views))
        except ValueError as error:
            if isinstance(error, UserError) or same_size(views):
                raise
            raise UserError(
                f"The {stage} failed on images of different sizes. Use preprocess=resize."
            ) from error
        if values.ndim not in (2, 3) or not values.size:
            raise UserError(f"The {stage} gave shape {values.shape}, not (n, d) or (n, parts, d).")
        if mirror:
            other = self._describe(stage, component, list(map(mirrored, views)), False)
            values = (values.astype(np.float32) + other) / 2
        return values if values.itemsize <= 4 else values.astype(np.float32)

    def _tabulate(
        self, stage: str, component: Any, identity: str, mirror: bool = False, **options: Any
    ) -> PerImage:
        viewer = self.viewer(component)
        ids = self._ids(viewer.points is not None)
        if viewer.points is not None:
            self._count_failures()

        def compute(rows: Ints) -> Array:
            batches = viewer.batches(rows)
            values = [self._describe(stage, component, views, mirror) for views in batches]
            return self.space.checked(np.concatenate(values), rows, stage)

        recipe = key(component_key(self.system.preprocess), identity, mirror)
        return tabulate(self.space, stage, recipe, self.rows, ids, compute, **options)

    @cached_property
    def points(self) -> PerImage:
        """Landmarks in the coordinates of the preprocessed images; NaN where they failed."""
        viewer = ImageReader(self.space, False, self.system.preprocess, self._found_points)

        def compute(rows: Ints) -> Array:
            return np.array([points for views in viewer.batches(rows) for _, points in views])

        recipe = key("landmarks", component_key(self.system.preprocess))
        return tabulate(self.space, "alignment", recipe, self.rows, self._ids(True), compute)

    def _count_failures(self) -> None:
        failed = self.rows[np.isnan(self.points.values).any(axis=(1, 2))]
        if len(failed):
            self.space.note(
                f"Landmarks or alignment failed for {len(failed)} of {len(self.rows)} images, "
                f"such as {self.space.dataset.names[failed[0]]}. They are kept, unaligned."
            )

    def pose_measures(self) -> PerImage:
        return self._tabulate("pose", self.system.pose, component_key(self.system.pose))

    def _normalized(self, values: Array, rows: Ints) -> Array:
        normalize = self.system.normalize
        if normalize is None or learns(normalize):
            return values
        with self.space.stage("normalize", normalize):
            flat = np.asarray(normalize.transform(values.reshape(-1, values.shape[-1])))
        return self.space.checked(flat.reshape(*values.shape[:-1], -1), rows, "normalize stage")

    def features(self, descriptor: Any, identity: str) -> PerImage:
        """The descriptor's values, normalised unless that stage must first be fitted."""
        space, system = self.space, self.system
        if space.dataset.vectors is not None:
            rows = np.random.default_rng(space.seed).permutation(self.rows)
            vectors = space.checked(space.dataset.vectors[rows], rows, "dataset")
            values = self._normalized(vectors, rows)[np.argsort(rows)]
            table = PerImage(self.rows, self._ids(False), values, "vectors")
        else:
            finish = self._normalized
            table = self._tabulate("descriptor", descriptor, identity, system.mirror, finish=finish)
        return replace(table, recipe=key(table.recipe, component_key(system.normalize)))

    def images_key(self, rows: Ints) -> str:
        """A key for the preprocessed images that a descriptor is fitted on."""
        ids = self._ids(self.viewer(self.system.descriptor).points is not None)
        return key(component_key(self.system.preprocess), ids[np.searchsorted(self.rows, rows)])


def _colour(component: Any) -> bool:
    return bool(getattr(component, "colour", False))


def _sha256(data: Array) -> bytes:
    return hashlib.sha256(data.tobytes()).digest()
