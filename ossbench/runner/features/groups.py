"""Which systems and trainings share one table of features. One is made at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import learns, needs
from ossbench.protocols.indices import distinct
from ossbench.protocols.plan import Training
from ossbench.runner.context import Context
from ossbench.runner.features.extraction import Extraction
from ossbench.runner.features.images import LazyImages
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.guard import checked
from ossbench.runner.training_data import TrainingData
from ossbench.storage.cache.fitted import stored
from ossbench.storage.cache.keys import component_key, key

_BEFORE_DESCRIPTOR = ("detector", "landmarks", "preprocess")

Systems = Mapping[str, Pipeline]
Demands = Mapping[int, tuple[Training, Ints]]  # By number: a training, and all the rows it serves.


class SideInformation:
    """Pose bins and landmarks of training rows, for the stages whose `fit` needs them."""

    def __init__(self, run: Context, system: Pipeline, rows: Ints) -> None:
        self.run, self.pose = run, system.pose
        extraction = Extraction(run, system, rows)
        self.measures: PerImage | None = extraction.pose_measures() if system.pose else None
        needed = any("landmarks" in needs(component) for _, component in system.stages())
        self.points = extraction.points if needed and system.landmarks else None

    def pose_bins(self, training: Training, rows: Ints) -> Array:
        assert self.measures is not None
        data = TrainingData.of(training, self.measures.take, self.measures.key_of, {})
        bins = data.fit(self.run, "pose", self.pose).predict(self.measures.take(rows))
        return checked(bins, self.run.names[rows], "pose")

    def of(self, training: Training) -> dict[str, Array]:
        side = {} if self.points is None else {"landmarks": self.points.take(training.rows)}
        if self.measures is not None:
            side["pose"] = self.pose_bins(training, training.rows)
        return side


class FeatureGroup(NamedTuple):
    """Systems, with their image stages fitted, that have the same features under some trainings."""

    systems: Systems
    sides: Mapping[str, SideInformation]
    trainings: list[int]
    extraction: Extraction
    descriptor_key: str


def image_stages_key(s: Pipeline) -> str:
    return component_key((s.detector, s.landmarks, s.preprocess, s.descriptor, s.mirror))


def feature_groups(run: Context, systems: Systems, demands: Demands) -> Iterator[FeatureGroup]:
    alike: dict[str, dict[str, Pipeline]] = defaultdict(dict)
    for name, s in systems.items():
        alike[image_stages_key(s)][name] = s
    for group in alike.values():
        first = next(iter(group.values()))
        if not any(learns(getattr(first, stage)) for stage in _BEFORE_DESCRIPTOR):
            yield from _by_descriptor(run, group, demands)
            continue
        for number, demand in demands.items():  # Each then sees other images, and shares nothing.
            stages = _fit_before_descriptor(run, first, demand[0])
            yield from _by_descriptor(run, _with(group, **stages), {number: demand})


def _with(systems: Systems, **stages: Any) -> Systems:
    return {name: replace(system, **stages) for name, system in systems.items()}


def _images_of(
    extraction: Extraction, component: object, training: Training, side: Mapping[str, Array]
) -> TrainingData:
    images = partial(LazyImages, extraction.reader(component))
    return TrainingData.of(training, images, extraction.images_key, side)


def _fit_before_descriptor(run: Context, system: Pipeline, training: Training) -> dict[str, Any]:
    fitted: dict[str, Any] = {}
    for stage in _BEFORE_DESCRIPTOR:
        component = getattr(system, stage)
        if learns(component):
            earlier, side = Extraction(run, Pipeline(**fitted), training.all_rows), {}
            if "landmarks" in needs(component) and fitted.get("landmarks"):
                side["landmarks"] = earlier.points.take(training.rows)
            component = _images_of(earlier, component, training, side).fit(run, stage, component)
        fitted[stage] = component
    return fitted


def _by_descriptor(run: Context, systems: Systems, demands: Demands) -> Iterator[FeatureGroup]:
    rows = distinct(*(rows for _, rows in demands.values()))
    sides = {name: SideInformation(run, system, rows) for name, system in systems.items()}
    name, first = next(iter(systems.items()))
    everything, identity = Extraction(run, first, rows), component_key(first.descriptor)
    if not learns(first.descriptor):
        yield FeatureGroup(systems, sides, list(demands), everything, identity)
        return
    fits: dict[str, tuple[TrainingData, list[int]]] = {}
    for number, (training, _) in demands.items():
        data = _images_of(everything, first.descriptor, training, sides[name].of(training))
        fit_key = data.key_for(first.descriptor, key(identity, run.seed))
        fits.setdefault(fit_key, (data, []))[1].append(number)
    for fit_key, (data, numbers) in fits.items():
        descriptor = stored(
            run.cache, fit_key, partial(data.fit, run, "descriptor", first.descriptor)
        )
        fitted = _with(systems, descriptor=descriptor)
        extraction = Extraction(run, fitted[name], distinct(*(demands[n][1] for n in numbers)))
        yield FeatureGroup(fitted, sides, numbers, extraction, fit_key)
