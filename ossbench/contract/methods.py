"""Descriptions of methods. The runner fits copies; these objects never change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from pydantic import Field

from ossbench.contract.hooks import STAGES
from ossbench.contract.needs import asks, needs


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """One component for each stage; None skips the stage.

    With `mirror`, an image's descriptor is the mean of its own and its mirror image's.
    """

    landmarks: Any = None
    pose: Any = None
    preprocess: Any = None
    descriptor: Any = None
    normalize: Any = None
    metric: Any = None
    similarity: Any = None
    classifier: Any = None
    mirror: bool = False

    def stages(self) -> Iterator[tuple[str, Any]]:
        return ((s, getattr(self, s)) for s in STAGES if getattr(self, s) is not None)

    def askers(self, helper: str) -> dict[str, bool]:
        """The stages that ask for "pose" or "landmarks", each with whether it must have them."""
        found = {}
        for stage, component in self.stages():
            wishes = [
                w[helper] for w in (needs(component), asks(component, "transform")) if helper in w
            ]
            if wishes:
                found[stage] = any(wishes)
        return found

    def trimmed(self) -> Self:
        """The pipeline without a pose or landmarks stage that nothing asks for."""
        posed = self if self.askers("pose") else replace(self, pose=None)
        return posed if posed.askers("landmarks") else replace(posed, landmarks=None)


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
    """Several pipelines, joined by one classifier of pairs."""

    systems: Mapping[str, Pipeline]
    classifier: Any
    fusion: Stack | Concat = field(default_factory=Stack)


Method = Pipeline | Hybrid


def systems_of(method: Method) -> dict[str, Pipeline]:
    """The pipelines as they run; a lone one is called ""."""
    if isinstance(method, Pipeline):
        return {"": method.trimmed()}
    stacked = isinstance(method.fusion, Stack)
    return {
        name: (system if stacked else replace(system, classifier=None)).trimmed()
        for name, system in method.systems.items()
    }


def components_of(method: Method) -> list[Any]:
    own = [component for system in systems_of(method).values() for _, component in system.stages()]
    return [*own, method.classifier] if isinstance(method, Hybrid) else own
