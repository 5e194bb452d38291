"""Fits the stages that follow the descriptor, on the rows of one training and on nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.hooks import VECTOR_STAGES
from ossbench.contract.kinds import ScoreNorm
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import (
    background_only,
    learns,
    method_needs,
    steps_of,
    summaries_suffice,
)
from ossbench.protocols.copies import with_common_blocks
from ossbench.protocols.indices import distinct
from ossbench.protocols.plan import Training
from ossbench.protocols.shapes import Pairs
from ossbench.runner.classifying import fit_pair_classifier
from ossbench.runner.features.source import Features, FeatureTable
from ossbench.runner.fitted import FittedPart, FittedSystem, apply_step
from ossbench.runner.guard import calling, shuffled_order
from ossbench.runner.schedule import Fit
from ossbench.runner.scoring.applied import EmbeddedItems
from ossbench.runner.scoring.failures import acquired_pairs
from ossbench.runner.training_data import TrainingData
from ossbench.storage.cache.disk import stored
from ossbench.storage.cache.hashing import key
from ossbench.storage.cache.keys import component_key
from ossbench.storage.cache.memory import Memo

# A step's output is cached if its input has at least _WIDE values a row, and it has few in all.
_WIDE = 1000
_MOST_CACHED_VALUES = 2**23

Side = Mapping[str, Array]  # The pose bins and the landmarks of the training rows.
_ScoredPairs = tuple[Pairs, Floats]


class Fitter:
    """Fits pipelines on one table of features. Its fits share whatever work they have in common."""

    def __init__(self, table: FeatureTable, features: Features, by_gallery: bool) -> None:
        self._by_gallery = by_gallery
        self._table = table
        self._failed = features.report.not_acquired
        self._lookalike_of = features.dataset.lookalike_of
        self._seed = features.options.seed
        self._cache = features.options.cache
        self._memo = Memo()

    def fit(
        self, fit: Fit, systems: Mapping[str, tuple[Pipeline, Side]]
    ) -> Iterator[tuple[str, FittedSystem]]:
        """Yield each system's name, and the fitted system."""
        shared: dict[str, TrainingData] = {}  # Systems that start alike reuse the steps' outputs.
        for name, (system, side) in systems.items():
            classifies = system.classifier is not None and not self._by_gallery
            parts = []
            scored = []
            for index in self._table.parts:
                part, data = self._fit_part(system, index, fit.training, side, shared)
                parts.append(part)
                if classifies:
                    scored.append(self._classifier_data(part, data, fit))
            classifier = self._fit_classifier(system, scored) if classifies else system.classifier
            yield name, FittedSystem(_image_stages_and_pool(system), parts, classifier)

    def _classifier_data(self, part: FittedPart, data: TrainingData, fit: Fit) -> _ScoredPairs:
        """Return the pairs that train the classifier, and one part's scores of them.

        Stages can distort their own training pairs beyond use. A single score needs few pairs, so
        it takes those of the held-out people. Weighing several scores takes the training's.
        """
        table = self._table

        def scores_of(pairs: Ints) -> Floats:
            system = FittedSystem(Pipeline(), [part], classifier=None)
            return EmbeddedItems.of_rows(system, table, distinct(pairs)).pair_outputs(pairs)

        held_out = fit.held_out if part.part is None else None
        if isinstance(held_out, Pairs) and scores_of(held_out.pairs[:1]).size == 1:
            order = shuffled_order(len(held_out.same))
            pairs = held_out.pairs[order]
            return Pairs(pairs=pairs, same=held_out.same[order]), scores_of(pairs)
        rows = fit.training.rows
        pairs, same = fit.training.classifier_pairs()
        scores: Floats = np.empty((0, 0))
        if len(pairs):
            items = part.with_statistics(data.rows.values, table.names[rows])
            scores = part.pair_scores(items, pairs)
        return Pairs(pairs=rows[pairs], same=same), scores

    def _fit_classifier(self, system: Pipeline, scored: Sequence[_ScoredPairs]) -> Any:
        listed = scored[0][0]
        usable = acquired_pairs(self._failed, listed.pairs)
        S = np.hstack([scores for _, scores in scored])[usable]
        if learns(system.similarity) and learns(system.classifier) and S.size and not np.ptp(S):
            raise UserError(
                "The similarity gives all pairs of its own training items the same score, so a "
                "classifier cannot learn from them. Keep those items from its negatives with "
                "protocol.background=fold or, where the test only ranks, set classifier=none."
            )
        return fit_pair_classifier(system.classifier, S, listed.same[usable], self._seed)

    def _fit_part(
        self,
        system: Pipeline,
        index: int | None,
        training: Training,
        side: Side,
        shared: dict[str, TrainingData],
    ) -> tuple[FittedPart, TrainingData]:
        """Fit each stage in turn, and return the training data after the last step too."""
        table = self._table
        part = FittedPart(index)
        whole = index is None  # Parts make too many small fits for keys and caches to pay.
        key_of = table.key_of if whole else lambda rows: ""
        data = TrainingData.of(training, partial(table.take, part=index), key_of, side, table.width)
        for stage in VECTOR_STAGES:
            for unfitted in steps_of(getattr(system, stage)):
                step, step_key = self._fit_stage(stage, unfitted, part, data)
                cache = self._cache if whole and self._worth_caching(step, part, training) else None
                part.steps.append((stage, step))
                data = data.through(partial(apply_step, stage, step, table.names), step_key, cache)
                if whole and learns(step):
                    data = replace(shared.setdefault(data.rows.key, data), side=side)
        part.similarity, _ = self._fit_stage("similarity", system.similarity, part, data)
        if system.score_norm is not None:
            cohort = training.cohort[: cast(ScoreNorm, system.score_norm).cohort]
            if len(cohort) < 2:
                raise UserError(f"score_norm needs 2 negatives, and there are {len(cohort)}.")
            part.cohort = part.with_statistics(part.embed(table, cohort), table.names[cohort])
            part.score_norm = system.score_norm
        return part, data

    def _fit_stage(
        self, stage: str, component: Any, earlier: FittedPart, data: TrainingData
    ) -> tuple[Any, str]:
        """Return the fitted copy of a component, and its key."""
        if earlier.part is not None:  # A part's fits have no keys.
            fitted = data.fit(stage, component, self._seed) if learns(component) else component
            return fitted, ""
        identity = component_key(component)
        if not learns(component):
            return component, identity
        if summaries_suffice(component):  # Other stages are promised one summary for each fold.
            data = replace(data, training=with_common_blocks(data.training, self._lookalike_of))
        fit_key = data.key_for(component, key(identity, self._seed))

        def fit() -> Any:
            summaries = self._summaries(stage, component, identity, earlier, data.training)
            return data.fit(stage, component, self._seed, summaries)

        # Similarities are quick to fit and can be large, so they stay off the disk.
        cached_fit = fit if stage == "similarity" else partial(stored, self._cache, fit_key, fit)
        if background_only(component):
            return self._memo.get(fit_key, cached_fit), fit_key
        return cached_fit(), fit_key

    def _summaries(
        self, stage: str, component: Any, identity: str, earlier: FittedPart, training: Training
    ) -> Any:
        """Return a summary of each training fold, if this is the first stage that learns."""
        wanted = "summaries" in method_needs(component, "fit") and not background_only(component)
        if not wanted or not training.blocks or any(learns(step) for _, step in earlier.steps):
            return None
        earlier_keys = [component_key(step) for _, step in earlier.steps]

        def summarize(rows: Ints) -> Any:
            X = earlier.embed(self._table, rows)
            with calling(stage, component):
                return component.summarize(X)

        jobs = {key(identity, earlier_keys, b): partial(summarize, b) for b in training.blocks}
        return self._memo.get_all(jobs)

    def _worth_caching(self, step: Any, earlier: FittedPart, training: Training) -> bool:
        """Return whether the step maps many values to few, which is slower than reading them."""
        if self._cache is None or not learns(step) or self._table.width < _WIDE:
            return False
        sample = earlier.embed(self._table, training.all_rows[:8])
        with calling("metric", step):
            width = np.shape(step.transform(sample))[-1]
        rows = max(len(training.rows), len(training.background))
        narrows = bool(sample.shape[1] >= max(4 * width, _WIDE))
        return narrows and rows * width <= _MOST_CACHED_VALUES


def _image_stages_and_pool(system: Pipeline) -> Pipeline:
    """Return the stages that new items need besides the fitted parts."""
    return Pipeline(
        detector=system.detector,
        landmarks=system.landmarks,
        preprocess=system.preprocess,
        descriptor=system.descriptor,
        pool=system.pool,
        mirror=system.mirror,
    ).trimmed()
