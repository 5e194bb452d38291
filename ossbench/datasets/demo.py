import hashlib
from typing import ClassVar

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat

from ossbench.contract.arrays import Image
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset
from ossbench.datasets.painting import head_shape, paint, posed
from ossbench.storage.cache.keys import component_key

# People, and images of each: enough for identity sets, 50 classes and each kind of negatives.
_POPULATION = ((60, 10), (250, 4), (100, 2), (1000, 1))
_SHAPE, _COLOURS, _POSE, _SHOT = range(4)


class _Faces:
    """Draws each image when it is read, so that a cached run draws none."""

    def __init__(self, seed: int, shots: list[tuple[int, int]]) -> None:
        self.seed, self.shots = seed, shots
        self.code = component_key(Demo())
        points = []
        for person, shot in shots:
            traits, rng = self._rng(_SHAPE, person).normal(size=12), self._rng(_POSE, person, shot)
            points.append(posed(head_shape(traits, smile=rng.random()), rng))
        self.points = np.array(points, np.float32)

    def _rng(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, *purpose])

    def __len__(self) -> int:
        return len(self.shots)

    def read(self, row: int, colour: bool) -> Image:
        person, shot = self.shots[row]
        grey = paint(self.points[row], self._rng(_COLOURS, person), self._rng(_SHOT, person, shot))
        return np.dstack([grey] * 3) if colour else grey

    def digest(self, row: int) -> bytes:
        return hashlib.sha256(f"{self.code} {self.seed} {self.shots[row]}".encode()).digest()


class Demo:
    """Synthetic faces drawn from a seed; `size=1` gives 2,800 images of 1,410 people."""

    overrules: ClassVar[dict[str, str]] = {"landmarks": "demo"}

    def __init__(self, seed: NonNegativeInt = 0, size: PositiveFloat = 1.0) -> None:
        self.seed = seed
        self.size = size

    def load(self) -> Dataset:
        images = self.size * sum(people * each for people, each in _POPULATION)
        check_limit("images in the demo", images, f"dataset.size={self.size:g}")
        counts = [n for people, n in _POPULATION for _ in range(max(round(people * self.size), 1))]
        shots = [(person, shot) for person, count in enumerate(counts) for shot in range(count)]
        faces = _Faces(self.seed, shots)
        return Dataset(
            names=[f"face{person:05d}/face{person:05d}_{shot + 1:04d}" for person, shot in shots],
            labels=[f"face{person:05d}" for person, _ in shots],
            images=faces,
            landmarks=faces.points,
            synthetic=True,
        )
