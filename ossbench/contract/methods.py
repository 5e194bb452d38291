"""Descriptions of methods. The runner fits copies; these objects never change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from pydantic import Field

from ossbench.contract import kinds
from ossbench.contract.hooks import STAGES
from ossbench.contract.needs import method_needs, needs


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """One component for each stage; None skips the stage.

    With `mirror`, an image's descriptor is the mean of its own and its mirror image's.
    """

    detector: kinds.Detector | None = None
    landmarks: kinds.LandmarkFinder | kinds.LandmarkLookup | None = None
    pose: kinds.PoseEstimator | None = None
    preprocess: kinds.Preprocessor | None = None
    descriptor: kinds.Descriptor | None = None
    normalize: kinds.Normalizer | None = None
    metric: kinds.Metric | None = None
    pool: kinds.Pool | None = None
    similarity: kinds.Similarity | None = None
    score_norm: kinds.ScoreNorm | None = None
    classifier: kinds.AnyClassifier | None = None
    mirror: bool = False

    def stages(self) -> Iterator[tuple[str, Any]]:
        return ((s, getattr(self, s)) for s in STAGES if getattr(self, s) is not None)

    def stages_needing(self, helper: str) -> dict[str, bool]:
        """The stages that need "pose" or "landmarks", each with whether it is required."""
        found = {}
        for stage, component in self.stages():
            both = (needs(component), method_needs(component, "transform"))
            if required := [needed[helper] for needed in both if helper in needed]:
                found[stage] = any(required)
        return found

    askers = stages_needing  # Its released name.

    def trimmed(self) -> Self:
        """The pipeline without a pose or landmarks stage that nothing needs."""
        posed = self if self.stages_needing("pose") else replace(self, pose=None)
        return posed if posed.stages_needing("landmarks") else replace(posed, landmarks=None)


@dataclass(frozen=True)
class Stack:
    """The classifier learns from the systems' decisions on people whom they did not train on.

    The systems are fitted once for each inner split, and a test pair gets the mean of those fits.
    A system without a classifier of its own gives its similarity scores.
    """

    inner_splits: Annotated[int, Field(ge=2)] = 3


@dataclass(frozen=True)
class Concat:
    """All the systems' similarity scores, side by side, are the inputs of the classifier."""


@dataclass(frozen=True, kw_only=True)
class Hybrid:
    """Several pipelines, joined by one classifier."""

    systems: Mapping[str, Pipeline]
    classifier: kinds.AnyClassifier | None
    fusion: Stack | Concat = field(default_factory=Stack)


Method = Pipeline | Hybrid


def is_stacked(method: Method) -> bool:
    return isinstance(method, Hybrid) and isinstance(method.fusion, Stack)


def systems_of(method: Method) -> dict[str, Pipeline]:
    """The pipelines as they run; a lone one is called ""."""
    if isinstance(method, Pipeline):
        return {"": method.trimmed()}
    return {
        name: (system if is_stacked(method) else replace(system, classifier=None)).trimmed()
        for name, system in method.systems.items()
    }


def with_systems(method: Method, systems: Mapping[str, Pipeline]) -> Method:
    return systems[""] if isinstance(method, Pipeline) else replace(method, systems=systems)


def components_of(method: Method) -> list[Any]:
    own = [component for system in systems_of(method).values() for _, component in system.stages()]
    return [*own, method.classifier] if isinstance(method, Hybrid) else own
