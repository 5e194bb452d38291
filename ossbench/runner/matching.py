"""Pair matching: one pipeline, or several that are fused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ossbench.arrays import Bools, Floats, Ints
from ossbench.needs import learns
from ossbench.pipeline import Hybrid, Method, Pipeline, Stack, systems_of
from ossbench.protocols.pair_splits import PairSplitter
from ossbench.protocols.splits import Split, Training, positions
from ossbench.runner.classifying import fit_pair_classifier, pair_decisions, shuffled_order
from ossbench.runner.parts import FittedPart, Job
from ossbench.runner.scheduling import run_jobs
from ossbench.runner.table import Table
from ossbench.runner.workspace import Workspace


@dataclass
class PairSystem:
    """A fitted pipeline. `stages` keeps the per-image ones, with the descriptor fitted."""

    stages: Pipeline
    parts: list[FittedPart]
    classifier: Any

    def outputs(self, space: Workspace, table: Table, pairs: Ints) -> Floats:
        """One column of decisions or, without a classifier, the similarity scores."""
        order, rows = shuffled_order(space, len(pairs)), np.unique(pairs)
        rows = rows[shuffled_order(space, len(rows))]
        places = positions(pairs[order], rows)
        scores = [
            part.pair_scores(space, part.embed(space, table, rows), places, pairs[order])
            for part in self.parts
        ]
        S = np.hstack(scores)[np.argsort(order)]
        if self.classifier is None:
            return S
        return pair_decisions(space, self.classifier, S, pairs)[:, None]


class Outcome(NamedTuple):
    test: Floats | None
    training_scores: Floats | None  # Kept only for a classifier above this system.
    system: PairSystem | None  # Kept only where there is nothing to test.


def _classifier_pairs(training: Training) -> tuple[Ints, Bools]:
    assert training.pairs is not None and training.same is not None  # noqa: PT018
    return training.pairs[training.for_classifier], training.same[training.for_classifier]


def fit_and_score(job: Job, split: Split) -> Outcome:
    space, system = job.fitter.space, job.system
    places, same = _classifier_pairs(job.training)
    pairs = job.training.rows[places]
    parts, scores = [], []
    for part, inputs in job.fit_parts():
        parts.append(part)
        scores.append(part.pair_scores(space, inputs.train.values, places, pairs))
    S, classifier = np.hstack(scores), None
    if system.classifier is not None:
        classifier = fit_pair_classifier(space, system.classifier, S, same)

    stages = Pipeline(
        landmarks=system.landmarks,
        preprocess=system.preprocess,
        descriptor=system.descriptor,
        normalize=None if learns(system.normalize) else system.normalize,
        mirror=system.mirror,
    )
    fitted = PairSystem(stages.trimmed(), parts, classifier)
    outcome = Outcome(None, S if classifier is None else None, None)
    if not len(split.test):
        return outcome._replace(system=fitted)
    return outcome._replace(test=fitted.outputs(space, job.fitter.table, split.test))


class Fused(NamedTuple):
    """One split's systems, and the classifier above them if there is one."""

    outcomes: list[Outcome]
    classifier: Any


def fit_method(
    space: Workspace,
    method: Method,
    splitter: PairSplitter,
    tested: Sequence[int | None],
    splits: Sequence[Split],
) -> list[Fused]:
    """`tested` gives each split's fold, so that a stacker's inner splits leave it out."""
    count = 0
    if isinstance(method, Hybrid) and isinstance(method.fusion, Stack):
        count = method.fusion.inner_splits
    inner = [split for fold in tested if count for split in splitter.inner(fold, count)]
    everything = [*splits, *inner]
    by_system = run_jobs(space, systems_of(method), everything, fit_and_score)
    by_split = [list(outcomes) for outcomes in zip(*by_system.values(), strict=True)]
    if isinstance(method, Pipeline):
        return [Fused(outcomes, None) for outcomes in by_split]

    fused = []
    for number, split in enumerate(splits):
        if count:
            own = range(len(splits) + number * count, len(splits) + (number + 1) * count)
            S = np.vstack([_side_by_side([o.test for o in by_split[n]]) for n in own])
            same = np.concatenate([everything[n].truth for n in own])
        else:
            S = _side_by_side([outcome.training_scores for outcome in by_split[number]])
            _, same = _classifier_pairs(split.training)
        fused.append(
            Fused(by_split[number], fit_pair_classifier(space, method.classifier, S, same))
        )
    return fused


def _side_by_side(columns: Sequence[Floats | None]) -> Floats:
    return np.hstack([values for values in columns if values is not None])


def final_scores(
    space: Workspace, classifier: Any, outputs: Sequence[Floats | None], pairs: Ints
) -> Floats:
    S = _side_by_side(outputs)
    return S[:, 0] if classifier is None else pair_decisions(space, classifier, S, pairs)
