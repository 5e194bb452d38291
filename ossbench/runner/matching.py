"""Pair matching: one pipeline, or several that are fused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.methods import Hybrid, Method, Pipeline, Stack, systems_of
from ossbench.contract.needs import learns
from ossbench.protocols.pair_splits import PairSplitter
from ossbench.protocols.splits import Split, Training, positions
from ossbench.runner.classifying import fit_pair_classifier, pair_decisions, shuffled_order
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.parts import FittedPart, Job
from ossbench.runner.scheduling import run_jobs
from ossbench.runner.workspace import Workspace


@dataclass
class PairSystem:
    """A fitted pipeline. `stages` keeps the per-image ones, with the descriptor fitted."""

    stages: Pipeline
    parts: list[FittedPart]
    classifier: Any

    def outputs(self, space: Workspace, table: PerImage, pairs: Ints) -> Floats:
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
    test: Floats
    training_scores: Floats | None  # Kept only for a classifier above this system.
    system: PairSystem | None


def _classifier_pairs(training: Training) -> tuple[Ints, Bools]:
    assert training.pairs is not None and training.same is not None  # noqa: PT018
    return training.pairs[training.for_classifier], training.same[training.for_classifier]


def _fit_and_score(keep: bool, job: Job, split: Split) -> Outcome:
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
    test: Floats = np.empty((0, 0))
    if len(split.test):
        test = fitted.outputs(space, job.fitter.table, split.test)
    return Outcome(test, S if classifier is None else None, fitted if keep else None)


class Fitted(NamedTuple):
    """A method on one split. Each of its `members` is one fit of all its systems."""

    members: list[list[PairSystem]]
    test_outputs: list[Floats]
    classifier: Any


def _run(
    space: Workspace, method: Method, splits: Sequence[Split], keep: bool
) -> list[tuple[Outcome, ...]]:
    by_system = run_jobs(space, systems_of(method), splits, partial(_fit_and_score, keep))
    return list(zip(*by_system.values(), strict=True))


def _kept(outcomes: Sequence[Outcome]) -> list[PairSystem]:
    return [outcome.system for outcome in outcomes if outcome.system]


def fit_method(
    space: Workspace,
    method: Method,
    splitter: PairSplitter,
    splits: Mapping[int | None, Split],
    keep: bool = False,
) -> list[Fitted]:
    """`splits` are keyed by their tested fold. The fitted systems are dropped unless `keep`."""
    if isinstance(method, Hybrid) and isinstance(method.fusion, Stack):
        count = method.fusion.inner_splits
        inner = {fold: splitter.inner(fold, count) for fold in splits}
        # An inner split's systems also score the outer test pairs, which never train anything.
        extended = [
            replace(split, test=np.vstack([split.test, splits[fold].test]))
            for fold in splits
            for split in inner[fold]
        ]
        done = iter(_run(space, method, extended, keep))
        return [_stacked(space, method, own, list(islice(done, count))) for own in inner.values()]

    fitted = []
    outer = list(splits.values())
    for split, outcomes in zip(outer, _run(space, method, outer, keep), strict=True):
        classifier = None
        if isinstance(method, Hybrid):
            S = np.hstack([o.training_scores for o in outcomes if o.training_scores is not None])
            _, same = _classifier_pairs(split.training)
            classifier = fit_pair_classifier(space, method.classifier, S, same)
        test = np.hstack([outcome.test for outcome in outcomes])
        fitted.append(Fitted([_kept(outcomes)], [test], classifier))
    return fitted


def _stacked(
    space: Workspace, method: Hybrid, inner: Sequence[Split], members: Sequence[Sequence[Outcome]]
) -> Fitted:
    held_out, test = [], []
    for split, outcomes in zip(inner, members, strict=True):
        size = len(split.test)
        held_out.append(np.hstack([outcome.test[:size] for outcome in outcomes]))
        test.append(np.hstack([outcome.test[size:] for outcome in outcomes]))
    same = np.concatenate([split.truth for split in inner]).astype(bool)
    classifier = fit_pair_classifier(space, method.classifier, np.vstack(held_out), same)
    return Fitted(list(map(_kept, members)), test, classifier)


def final_scores(
    space: Workspace, classifier: Any, outputs: Sequence[Floats], pairs: Ints
) -> Floats:
    """From each member's outputs for some pairs to one score a pair."""
    S = np.mean(outputs, axis=0)
    return S[:, 0] if classifier is None else pair_decisions(space, classifier, S, pairs)
