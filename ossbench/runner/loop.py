"""The one loop. Evaluation, tuning and `train` all fit their methods here.

It has two phases, because a hybrid's tables of features may not fit in memory together.
`fit_and_embed` takes one table at a time. `fuse_and_score` then needs only what each system kept.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ossbench.contract.blame import in_split
from ossbench.contract.errors import UserError, counted
from ossbench.contract.measure import Measure
from ossbench.contract.methods import Hybrid, Pipeline, systems_of
from ossbench.contract.nesting import seeded
from ossbench.contract.progress import Bar
from ossbench.measures.scores import Scores
from ossbench.protocols.shapes import Test
from ossbench.runner.classifying import fit_pair_classifier
from ossbench.runner.features.source import Features
from ossbench.runner.features.tables import TableGroup, table_groups
from ossbench.runner.fitted import FittedMethod, FittedSystem
from ossbench.runner.fitting import Fitter
from ossbench.runner.log import current_log
from ossbench.runner.schedule import Fit, Schedule
from ossbench.runner.scoring.applied import AppliedMethod, SystemOutput, pair_outputs
from ossbench.runner.scoring.failures import acquired_pairs, failed_items
from ossbench.runner.scoring.score import comparisons, embed_tests, score_tests
from ossbench.runner.threshold import with_new_answers, with_threshold


class AppliedSystem(NamedTuple):
    """A `fitted` system, its `outputs` for each test of its fit, and its vectors' length."""

    fitted: FittedSystem
    outputs: Mapping[Test, SystemOutput]
    dimensions: int


Applied = Mapping[Fit, Sequence[AppliedSystem]]
_Done = tuple[FittedSystem, list[SystemOutput], int]


def fit_and_score(
    schedule: Schedule, features: Features, measures: Sequence[Measure]
) -> list[list[Scores]]:
    """Return the scores of each training's tests."""
    applied = fit_and_embed(schedule, features)
    current_log().dimensions = sum(system.dimensions for system in applied[schedule.fits[0][0]])
    return fuse_and_score(schedule, applied, features, measures)


def fit_model(schedule: Schedule, features: Features) -> FittedMethod:
    """Return the method as fitted on a schedule's one training, which has no test."""
    (fits,) = schedule.fits
    applied = fit_and_embed(schedule, features)
    with in_split(fits[0].name):
        return _fuse(schedule, fits, applied, features)


def fit_and_embed(schedule: Schedule, features: Features) -> Applied:
    """Fit each system on each training, and keep of each test what scoring it will need."""
    systems = systems_of(schedule.method)
    applied: dict[Fit, dict[str, AppliedSystem]] = defaultdict(dict)
    for group in table_groups(features, systems, schedule.all_fits):
        for fit, by_name in _fit_on_one_table(group, schedule.by_gallery, features).items():
            applied[fit] |= by_name
    return {fit: [by_name[name] for name in systems] for fit, by_name in applied.items()}


def fuse_and_score(
    schedule: Schedule, applied: Applied, features: Features, measures: Sequence[Measure]
) -> list[list[Scores]]:
    """Join the systems of each training into one method, and score its tests."""
    rerank = seeded(schedule.method.rerank, features.options.seed)
    total = sum(comparisons(test) for fits in schedule.fits for test in fits[0].tests)
    bar = Bar(f"Scoring: {counted(total, 'pair')}", total)

    def scores_of(fits: Sequence[Fit]) -> list[Scores]:
        with in_split(fits[0].name):
            fitted = _fuse(schedule, fits, applied, features)
            method_for = partial(_on_test, fitted, fits, applied, features, rerank)
            scores = score_tests(method_for, fits[0].tests, features, measures, bar)
        for index, test in enumerate(fits[0].tests):
            if decider := schedule.deciders.get(test):
                scores[index] = with_new_answers(scores[index], *scores_of([decider]))
        return scores

    with bar if total else nullcontext():
        return [scores_of(fits) for fits in schedule.fits]


def _fit_on_one_table(
    group: TableGroup, by_gallery: bool, features: Features
) -> dict[Fit, dict[str, AppliedSystem]]:
    """Fit and apply the systems that share a table, which is loaded only during this call."""
    options = features.options
    table = group.load()
    failed = features.report.not_acquired
    fitter = Fitter(table, features, by_gallery)

    # A cluster sends back copies, so fits and tests travel as their indices.
    def work(index: int) -> dict[str, _Done]:
        fit = group.fits[index]
        done = {}
        with in_split(fit.name):
            for name, fitted in fitter.fit(fit, group.systems_of(fit)):
                outputs = embed_tests(fitted, table, fit.all_tests, failed)
                dimensions = fitted.dimensions(table, fit.rows)
                if fit.tests:  # The fitted stages can be large, and only a model needs them again.
                    fitted = FittedSystem(Pipeline(), [], fitted.classifier)
                done[name] = (fitted, outputs, dimensions)
        return done

    applied = {}

    def keep(index: int, done: Mapping[str, _Done]) -> None:
        fit = group.fits[index]
        applied[fit] = {
            name: AppliedSystem(fitted, dict(zip(fit.all_tests, outputs, strict=True)), dimensions)
            for name, (fitted, outputs, dimensions) in done.items()
        }

    first_system = next(iter(group.systems)) or "Fitting and testing"
    title = f"{first_system}: {counted(len(group.fits), 'fit')}"
    options.spread(work, range(len(group.fits)), keep, title)
    return applied


def _fuse(
    schedule: Schedule, fits: Sequence[Fit], applied: Applied, features: Features
) -> FittedMethod:
    """Fit what stands above the systems: a hybrid's classifier, and then the threshold."""
    method = schedule.method
    members = [[system.fitted for system in applied[fit]] for fit in fits]
    fitted = FittedMethod(members, method.classifier if isinstance(method, Hybrid) else None)

    lists = {fit: fit.fusion_pairs for fit in fits if fit.fusion_pairs is not None}
    if lists:
        inputs = [
            np.hstack([pair_outputs(system.outputs[test], test.pairs) for system in applied[fit]])
            for fit, test in lists.items()
        ]
        if len({S.shape[1] for S in inputs}) > 1:
            raise UserError(
                "The inner splits give different numbers of scores, which cannot be stacked. "
                "Give each system a classifier."
            )
        pairs = np.vstack([test.pairs for test in lists.values()])
        same = np.concatenate([test.same for test in lists.values()])
        usable = acquired_pairs(features.report.not_acquired, pairs)
        classifier = fit_pair_classifier(
            method.classifier, np.vstack(inputs)[usable], same[usable], features.options.seed
        )
        fitted = replace(fitted, classifier=classifier)

    if (held_out := fits[0].held_out) is None:
        return fitted
    on_held_out = _on_test(fitted, fits, applied, features, None, held_out)
    return with_threshold(on_held_out, held_out, method.classifier, features)


def _on_test(
    fitted: FittedMethod,
    fits: Sequence[Fit],
    applied: Applied,
    features: Features,
    rerank: object,
    test: Test,
) -> AppliedMethod:
    outputs = [[system.outputs[test] for system in applied[fit]] for fit in fits]
    report = features.report
    failed = failed_items(report.not_acquired, test) if report.lost_any else None
    return AppliedMethod(fitted, outputs, features.options.n_jobs, failed, rerank)
