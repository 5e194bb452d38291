"""Runs pipelines over splits, with one table of features in memory at a time."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.hooks import STAGES
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import learns, needs
from ossbench.protocols.splits import Split, Training
from ossbench.runner.features.extraction import Extraction
from ossbench.runner.features.images import LazyImages
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitting import Fitter, Inputs, inputs_from
from ossbench.runner.parts import Job
from ossbench.runner.workspace import Workspace
from ossbench.storage.cache.fitted import stored
from ossbench.storage.cache.keys import component_key, key

R = TypeVar("R")

_BEFORE_DESCRIPTOR = ("landmarks", "preprocess")


def rows_of(splits: Sequence[Split]) -> Ints:
    used = [rows for s in splits for rows in (s.training.rows, s.training.background, s.test)]
    return np.flatnonzero(np.bincount(np.concatenate([np.ravel(rows) for rows in used])))


class SideInformation:
    """Pose bins and landmarks of training rows, for the stages whose `fit` asks for them."""

    def __init__(self, space: Workspace, system: Pipeline, rows: Ints) -> None:
        self.space, self.pose = space, system.pose
        extraction = Extraction(space, system, rows)
        self.measures: PerImage | None = extraction.pose_measures() if system.pose else None
        asked = any("landmarks" in needs(component) for _, component in system.stages())
        self.points = extraction.points if asked and system.landmarks else None

    def of(self, training: Training) -> dict[str, Array]:
        side = {}
        if self.points is not None:
            side["landmarks"] = self.points.take(training.rows)
        if self.measures is not None:
            inputs = inputs_from(training, self.measures.take, self.measures.key_of, {})
            bins = inputs.fit(self.space, "pose", self.pose).predict(inputs.train.values)
            side["pose"] = self.space.checked(bins, training.rows, "pose")
        return side


def _features_key(system: Pipeline) -> str:
    stages = (system.landmarks, system.preprocess, system.descriptor, system.normalize)
    return component_key((*stages, system.mirror))


def run_jobs(
    space: Workspace,
    systems: Mapping[str, Pipeline],
    splits: Sequence[Split],
    work: Callable[[Job, Split], R],
) -> dict[str, list[R]]:
    """The result of `work` for each system on each split."""
    alike: dict[str, dict[str, Pipeline]] = defaultdict(dict)
    for name, system in systems.items():
        system = replace(system, **{s: space.seeded(getattr(system, s)) for s in STAGES})
        alike[_features_key(system)][name] = system
    results: dict[str, list[R]] = {}
    for group in alike.values():
        first = next(iter(group.values()))
        if not any(learns(getattr(first, stage)) for stage in _BEFORE_DESCRIPTOR):
            results |= _run_group(space, group, splits, work)
            continue
        for split in splits:  # Each split then sees other images, and shares nothing.
            stages = _fit_before_descriptor(space, first, split)
            fitted = {name: replace(system, **stages) for name, system in group.items()}
            for name, values in _run_group(space, fitted, [split], work).items():
                results.setdefault(name, []).extend(values)
    return {name: results[name] for name in systems}


def _fit_before_descriptor(space: Workspace, system: Pipeline, split: Split) -> dict[str, Any]:
    fitted: dict[str, Any] = {}
    for stage in _BEFORE_DESCRIPTOR:
        component = getattr(system, stage)
        if learns(component):
            earlier = Extraction(space, Pipeline(**fitted), split.training.all_rows)
            side = {}
            if "landmarks" in needs(component) and fitted.get("landmarks"):
                side["landmarks"] = earlier.points.take(split.training.rows)
            images = partial(LazyImages, earlier.viewer(component))
            inputs = inputs_from(split.training, images, earlier.images_key, side)
            component = inputs.fit(space, stage, component)
        fitted[stage] = component
    return fitted


def _run_group(
    space: Workspace,
    systems: dict[str, Pipeline],
    splits: Sequence[Split],
    work: Callable[[Job, Split], R],
) -> dict[str, list[R]]:
    """Systems that have the same features."""
    rows = rows_of(splits)
    sides = {name: SideInformation(space, system, rows) for name, system in systems.items()}
    name, first = next(iter(systems.items()))
    results: dict[int, list[R]] = {}

    for identity, (inputs, numbers) in _by_descriptor(space, first, splits, sides[name]).items():
        descriptor = first.descriptor
        if inputs is not None:
            fit = partial(inputs.fit, space, "descriptor", descriptor)
            descriptor = stored(space.cache, identity, fit)
        extraction = Extraction(space, first, rows_of([splits[n] for n in numbers]))
        fitted = {name: replace(system, descriptor=descriptor) for name, system in systems.items()}
        fitter = Fitter(space, extraction.features(descriptor, identity))
        run = partial(_run_split, fitter, fitted, sides, work)
        title = f"{name or 'Fitting and testing'}: {len(numbers)} splits"
        results.update(
            zip(numbers, space.map(run, [splits[n] for n in numbers], title), strict=True)
        )
        del fitter, run  # Free this table before the next is made.
    return {name: [results[n][i] for n in range(len(splits))] for i, name in enumerate(systems)}


def _run_split(
    fitter: Fitter,
    systems: dict[str, Pipeline],
    sides: dict[str, SideInformation],
    work: Callable[[Job, Split], R],
    split: Split,
) -> list[R]:
    training, shared = split.training, dict[str, Inputs]()
    return [
        work(Job(system, fitter, training, sides[name].of(training), shared), split)
        for name, system in systems.items()
    ]


def _by_descriptor(
    space: Workspace, system: Pipeline, splits: Sequence[Split], side: SideInformation
) -> dict[str, tuple[Inputs | None, list[int]]]:
    """The splits that share each fitted descriptor, and what it is fitted on."""
    identity = component_key(system.descriptor)
    if not learns(system.descriptor):
        return {identity: (None, list(range(len(splits))))}
    extraction = Extraction(space, system, rows_of(splits))
    images = partial(LazyImages, extraction.viewer(system.descriptor))
    groups: dict[str, tuple[Inputs | None, list[int]]] = {}
    for number, split in enumerate(splits):
        inputs = inputs_from(split.training, images, extraction.images_key, side.of(split.training))
        fit_key = inputs.key_for(system.descriptor, key(identity, space.seed))
        groups.setdefault(fit_key, (inputs, []))[1].append(number)
    return groups
