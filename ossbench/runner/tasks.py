"""Fits each system on each training, and lets it embed or score that training's tests."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ossbench.contract.arrays import Floats, Ints
from ossbench.contract.methods import Pipeline
from ossbench.protocols.indices import distinct
from ossbench.protocols.plan import Training
from ossbench.protocols.shapes import Templates
from ossbench.runner.context import Context
from ossbench.runner.features.groups import FeatureGroup, feature_groups
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.fitting import Shared, SystemFitter
from ossbench.runner.scoring.embedded import EmbeddedItems
from ossbench.runner.scoring.scorer import Scorer
from ossbench.storage.cache.fitted import Memo


class Task(NamedTuple):
    """With `fit_on_pairs`, a system's own classifier learns from the training pairs.

    With `keep_pair_scores`, the outcome has their scores, and with `keep_systems` the system.
    """

    training: Training
    scorers: Sequence[Scorer[Any]]
    fit_on_pairs: bool = False
    keep_pair_scores: bool = False
    keep_systems: bool = False

    def tested_rows(self) -> Ints:
        """Those that are items themselves."""
        return distinct(*(s.items for s in self.scorers if s.test.templates is None))

    def all_rows(self) -> Ints:
        pooled = (s.test.templates.rows for s in self.scorers if s.test.templates is not None)
        return distinct(self.training.all_rows, self.tested_rows(), *pooled)


class Outcome(NamedTuple):
    outputs: list[Any]  # One for each scorer.
    pair_scores: Floats | None
    system: FittedSystem | None


def run_tasks(
    run: Context, systems: Mapping[str, Pipeline], tasks: Sequence[Task]
) -> list[list[Outcome]]:
    """For each task, each system's outcome."""
    found: list[dict[str, Outcome]] = [{} for _ in tasks]
    demands = {number: (task.training, task.all_rows()) for number, task in enumerate(tasks)}
    for group in feature_groups(run, systems, demands):
        outcomes = _run_group(run, group, [tasks[number] for number in group.trainings])
        for number, own in zip(group.trainings, outcomes, strict=True):
            found[number] |= own
    return [[own[name] for name in systems] for own in found]


def _run_group(run: Context, group: FeatureGroup, tasks: list[Task]) -> list[dict[str, Outcome]]:
    """The group's table of features lives only as long as this call, except in a sweep."""
    features, memo = group.extraction.features(group.descriptor_key), Memo()
    fitters = {name: SystemFitter(run, s, features, memo) for name, s in group.systems.items()}
    title = f"{next(iter(fitters)) or 'Fitting and testing'}: {len(tasks)} splits"
    done: dict[int, dict[str, Outcome]] = {}

    def work(number: int) -> dict[str, Outcome]:
        return _run_task(fitters, group, tasks[number])

    run.engine.spread(run, work, range(len(tasks)), done.__setitem__, title)
    return [done[number] for number in range(len(tasks))]


def _run_task(
    fitters: Mapping[str, SystemFitter], group: FeatureGroup, task: Task
) -> dict[str, Outcome]:
    outcomes, shared = {}, Shared()
    for name, fitter in fitters.items():
        classifies = task.fit_on_pairs and fitter.system.classifier is not None
        side = group.sides[name].of(task.training)
        system, S = fitter.fit(task.training, side, shared, classifies or task.keep_pair_scores)
        outputs = _outputs(fitter.run, system, fitter.features, task)
        outcomes[name] = Outcome(outputs, S, system if task.keep_systems else None)
    return outcomes


def _outputs(run: Context, system: FittedSystem, features: PerImage, task: Task) -> list[Any]:
    @cache
    def embedded(templates: Templates | None) -> EmbeddedItems:
        return EmbeddedItems(run, system, features, templates or task.tested_rows())

    return [scorer.output(embedded(scorer.test.templates)) for scorer in task.scorers]
