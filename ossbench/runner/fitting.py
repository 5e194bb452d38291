"""Fits the stages that learn, on the rows of one training and on nothing else."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import background_only, learns, method_needs, steps_of
from ossbench.protocols.plan import Training
from ossbench.runner.classifying import fit_pair_classifier
from ossbench.runner.context import Context
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitted import FittedPart, FittedSystem, apply_step
from ossbench.runner.training_data import TrainingData
from ossbench.storage.cache.fitted import Memo, stored
from ossbench.storage.cache.keys import component_key, key

# Lets one training's systems reuse the steps that they have alike.
Shared = dict[str, TrainingData]

_WIDE, _MOST_KEPT_VALUES = 1000, 2**23


def _output_worth_keeping(step: object, training: Training) -> bool:
    """A projection from many values to few takes far longer to compute than to read."""
    shape = np.shape(getattr(step, "components_", ()))
    if len(shape) != 2 or shape[1] < max(4 * shape[0], _WIDE):
        return False
    rows = max(len(training.rows), len(training.background))
    return bool(rows * shape[0] <= _MOST_KEPT_VALUES)


class SystemFitter:
    """Fits one pipeline on one table of features. Through `memo`, trainings share work."""

    def __init__(self, run: Context, system: Pipeline, features: PerImage, memo: Memo) -> None:
        self.run, self.system, self.features, self._memo = run, system, features, memo
        self._steps = [
            (stage, step, component_key(step))
            for stage in ("normalize", "metric")
            for step in steps_of(getattr(system, stage))
        ]
        self._similarity_key = component_key(system.similarity)

    def fit(
        self, training: Training, side: Mapping[str, Array], shared: Shared, score_pairs: bool
    ) -> tuple[FittedSystem, Floats | None]:
        """The system and, with `score_pairs`, its scores of the classifier's training pairs."""
        run, system, values = self.run, self.system, self.features.values
        (pairs, same), parts, scores = training.classifier_pairs(), [], []
        for number in range(values.shape[1]) if values.ndim == 3 else [None]:
            part, data = self._fit_part(number, training, side, shared)
            parts.append(part)
            if score_pairs and len(pairs):
                items = part.items(run, data.rows.values, run.names[training.rows])
                scores.append(part.pair_scores(run, items, pairs))
        S, classifier = np.hstack(scores) if scores else np.empty((0, 0)), system.classifier
        if score_pairs and classifier is not None:
            classifier = fit_pair_classifier(run, classifier, S, same)
        stages = Pipeline(
            detector=system.detector,
            landmarks=system.landmarks,
            preprocess=system.preprocess,
            descriptor=system.descriptor,
            pool=system.pool,
            mirror=system.mirror,
        )
        return FittedSystem(stages.trimmed(), parts, classifier), S if classifier is None else None

    def _fit_part(
        self, number: int | None, training: Training, side: Mapping[str, Array], shared: Shared
    ) -> tuple[FittedPart, TrainingData]:
        run, features, part = self.run, self.features, FittedPart(number)
        whole = number is None  # Parts make too many small fits for keys and caches to pay.
        take, key_of = (
            partial(features.take, part=number),
            features.key_of if whole else lambda _: "",
        )
        data = TrainingData.of(training, take, key_of, side, features.values.shape[-1])
        for stage, step, identity in self._steps:
            step, step_key = self._fit_stage(stage, step, identity, part, data)
            part.steps.append((stage, step))
            cache = run.cache if whole and _output_worth_keeping(step, training) else None
            data = data.through(partial(apply_step, run, stage, step), step_key, cache)
            if whole and learns(step):
                data = replace(shared.setdefault(data.rows.key, data), side=side)
        similarity = self.system.similarity
        part.similarity, _ = self._fit_stage(
            "similarity", similarity, self._similarity_key, part, data
        )
        if (norm := self.system.score_norm) is not None:
            cohort = training.cohort[: norm.cohort]
            if len(cohort) < 2:
                raise UserError(f"score_norm needs 2 negatives, and there are {len(cohort)}.")
            embedded = part.items(run, part.embed(run, features, cohort), run.names[cohort])
            part.score_norm, part.cohort = norm, embedded
        return part, data

    def _fit_stage(
        self, stage: str, component: Any, identity: str, earlier: FittedPart, data: TrainingData
    ) -> tuple[Any, str]:
        """The fitted copy and its key."""
        if not learns(component):
            return component, identity
        if earlier.part is not None:
            return data.fit(self.run, stage, component), ""
        fit_key = data.key_for(component, key(identity, self.run.seed))

        def fit() -> Any:
            summaries = self._summaries(stage, component, identity, earlier, data.training)
            return data.fit(self.run, stage, component, summaries=summaries)

        # Similarities are quick to fit and can be large, so they stay off the disk.
        kept = fit if stage == "similarity" else partial(stored, self.run.cache, fit_key, fit)
        return self._memo.get(fit_key, kept) if background_only(component) else kept(), fit_key

    def _summaries(
        self, stage: str, component: Any, identity: str, earlier: FittedPart, training: Training
    ) -> Any:
        """For the first stage that learns, one summary of each training fold."""
        able = "summaries" in method_needs(component, "fit") and not background_only(component)
        if not able or not training.blocks or any(learns(step) for _, step in earlier.steps):
            return None
        before = [step_key for _, _, step_key in self._steps[: len(earlier.steps)]]

        def summarize(rows: Ints) -> Any:
            X = earlier.embed(self.run, self.features, rows)
            with self.run.guard.stage(stage, component):
                return component.summarize(X)

        jobs = {key(identity, before, rows): partial(summarize, rows) for rows in training.blocks}
        return self._memo.get_all(jobs)
