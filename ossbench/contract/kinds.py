"""What a component of each kind must have. docs/plugins.md lists what it may have besides.

Any stage may also have `fit`, whose signature says what it needs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from numpy.typing import ArrayLike

from ossbench.contract.arrays import Array, Floats, Image, Images, Ints

if TYPE_CHECKING:
    from ossbench.datasets.base import Dataset
    from ossbench.protocols.plan import Plan


class DatasetSource(Protocol):
    def load(self) -> Dataset:
        """It may take `cache`, a folder for downloads."""


class EvaluationProtocol(Protocol):
    def plan(self, dataset: Dataset, seed: int, /) -> Plan:
        """Choose the rows that train, and those that are tested."""


class Detector(Protocol):
    def detect(self, image: Image, /) -> ArrayLike:
        """(faces, 4) as left, top, right, bottom. The first is used, unless it is NaN."""


class LandmarkFinder(Protocol):
    def transform(self, images: Images, /) -> ArrayLike:
        """(n, points, 2) as x y; NaN where it fails. `sees_face(images)` may give a bool each."""


class LandmarkLookup(Protocol):
    def locate(self, dataset: Dataset, /) -> Floats:
        """(rows, points, 2) for every row of the dataset; NaN where they are missing."""


class PoseEstimator(Protocol):
    def transform(self, images: Images, /, *args: Any, **kwargs: Any) -> ArrayLike:
        """(n, d), without anything learned. It may take `landmarks`."""

    def predict(self, X: Floats, /) -> ArrayLike:
        """Each row's bin, after `fit`."""


class Preprocessor(Protocol):
    def transform(self, images: Images, /, *args: Any, **kwargs: Any) -> Images:
        """It may take `landmarks`."""


class Descriptor(Protocol):
    def transform(self, images: Images, /, *args: Any, **kwargs: Any) -> ArrayLike:
        """(n, d) or (n, parts, d). It may take `landmarks`."""


class Normalizer(Protocol):
    def transform(self, X: Array, /) -> ArrayLike:
        """(n, k)."""


class Metric(Protocol):
    def transform(self, X: Array, /) -> ArrayLike:
        """(n, k)."""


class Pool(Protocol):
    def pool(self, X: Array, media: Ints, /) -> ArrayLike:
        """One vector from one template's rows. Those of one video have the same `media`."""


class Similarity(Protocol):
    def pairs(self, A: Array, B: Array, /) -> ArrayLike:
        """(n,) or (n, k), higher for more alike. `matrix(A, B)` may give all (n, m) at once."""


class ScoreNorm(Protocol):
    @property
    def cohort(self) -> int:
        """The most negatives that each item is scored against."""

    def statistics(self, cohort_scores: Floats, /) -> ArrayLike:
        """From each item's scores, (n, k, cohort), to a few numbers for each, (n, k, s)."""

    def normalized(self, S: Floats, reference: Floats, probe: Floats, /) -> ArrayLike:
        """Scores (..., k), given each side's statistics, which broadcast as (..., k, s)."""


class Classifier(Protocol):
    def decision_function(self, S: Array, /) -> ArrayLike:
        """For pairs (n,), above 0 for the same person. For a gallery, one column a class."""


class ProbabilityClassifier(Protocol):
    def predict_proba(self, S: Array, /) -> ArrayLike:
        """One column a class, as in scikit-learn."""


AnyClassifier = Classifier | ProbabilityClassifier

# The methods of which a stage must have one.
STAGE_METHODS = {
    "detector": ("detect",),
    "landmarks": ("transform", "locate"),
    **dict.fromkeys(("pose", "preprocess", "descriptor", "normalize"), ("transform",)),
    "metric": ("transform", "make_steps"),
    "pool": ("pool",),
    "similarity": ("pairs", "matrix"),
    "score_norm": ("normalized",),
    "classifier": ("decision_function", "predict_proba"),
}
