"""Small synthetic inputs on which components are checked."""

from functools import cache, cached_property
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset

PEOPLE, EACH, DIMENSIONS = 40, 12, 24


@cache
def demo() -> Dataset:
    dataset: Dataset = installed().get("dataset", "demo").load()(size=0.05).load()
    return dataset


def clustered_vectors(noise: float = 1.0) -> Dataset:
    rng, y = np.random.default_rng(0), np.repeat(np.arange(PEOPLE), EACH)
    X = rng.normal(rng.normal(size=(PEOPLE, DIMENSIONS))[y], noise)
    names = [f"p{person:02d}/{row:03d}" for row, person in enumerate(y)]
    return Dataset(names=names, labels=[name[:3] for name in names], vectors=X, synthetic=True)


class Sample:
    """Training data with all that `fit` may ask for, and unseen inputs, for one kind of stage."""

    def __init__(self, kind: str, component: Any) -> None:
        self.kind, self.component = kind, component
        self._rng = np.random.default_rng(0)
        self._centres = self._rng.gamma(4, size=(PEOPLE, DIMENSIONS))
        self.on_images = kind in IMAGE_STAGES
        self.y = (
            np.repeat(np.arange(3), 10) if self.on_images else np.repeat(np.arange(PEOPLE), EACH)
        )
        self.classifies = getattr(component, "accepts", ("pair scores",))[0]

    def _vectors(self, y: Array) -> Array:
        """Positive, as histograms are, and clustered by person."""
        return np.asarray(self._centres[y] + self._rng.gamma(2, size=(len(y), DIMENSIONS)), "f4")

    def _faces(self, rows: range) -> tuple[Array, Array]:
        dataset, colour = demo(), bool(getattr(self.component, "colour", False))
        assert dataset.images is not None and dataset.landmarks is not None  # noqa: PT018
        images = np.array([dataset.images.read(row, colour) for row in rows])
        if self.kind in ("detector", "landmarks", "preprocess"):
            return images, dataset.landmarks[rows]
        return images[:, 50:200, 75:175].copy(), dataset.landmarks[rows] - [75, 50]

    @cached_property
    def _gallery(self) -> Array:
        return self._vectors(np.repeat(np.arange(4), 3))

    def _classifier_rows(self, y: Array) -> Array:
        if self.classifies == "pair scores":
            return self._rng.normal(y[:, None] % 2, size=(len(y), 3))
        X = self._vectors(y)
        return X if self.classifies == "features" else X @ self._gallery.T

    def training(self) -> tuple[Array, dict[str, Any]]:
        """The first argument of `fit`, and the others by name."""
        others = np.repeat(np.arange(20, PEOPLE), EACH)
        if self.kind == "classifier" and self.classifies == "pair scores":
            same = self.y % 2 == 1
            return self._classifier_rows(self.y), {"y": same, "same": same}
        if self.kind == "classifier":
            G, y = self._gallery, np.repeat(np.arange(4), 3)
            offer = {"y": y, "background": self._classifier_rows(others), "background_y": others}
            return (G if self.classifies == "features" else G @ G.T), offer

        size = len(self.y)
        X, points = self._faces(range(size)) if self.on_images else (self._vectors(self.y), None)
        pairs = np.column_stack([np.arange(size), (np.arange(size) + 5) % size])
        return X, {
            "y": self.y,
            "pairs": pairs,
            "same": self.y[pairs[:, 0]] == self.y[pairs[:, 1]],
            "background": X.copy(),
            "background_y": self.y,
            "pose": np.arange(size) % 10,
            "landmarks": self._faces(range(1))[1].repeat(size, axis=0)
            if points is None
            else points,
        }

    def unseen(self) -> tuple[Array, ...]:
        """Images and their landmarks, two sets of vectors, or what a later stage takes."""
        if self.on_images:
            return self._faces(range(30, 36))
        y = np.arange(6)
        if self.kind == "classifier":
            return (self._classifier_rows(y),)
        if self.kind == "pool":  # Six templates of four rows, two of them from one video.
            return self._vectors(y.repeat(4)).reshape(6, 4, -1), np.tile([7, 3, 3, 9], (6, 1))
        if self.kind == "score_norm":  # Three scores a pair, and each side's against a cohort.
            return self._rng.normal(size=(6, 3)), *self._rng.normal(size=(2, 6, 3, 300))
        return self._vectors(y), self._vectors(y // 2 * 2)
