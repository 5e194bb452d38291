"""Evaluates one method on one dataset under one protocol."""

import time
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from ossbench.contract.category import category
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.measure import Measure
from ossbench.contract.methods import Method, components_of
from ossbench.contract.notes import collected_notes, note
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import explaining_classes
from ossbench.measures.intervals import Intervals
from ossbench.measures.measuring import measure_scores, measures_from
from ossbench.measures.result import Result
from ossbench.measures.scores import AllPairScores, PairScores, Scores, SearchScores
from ossbench.protocols.audit import audit_plan, people_of
from ossbench.protocols.copies import identical, report_copies
from ossbench.protocols.indices import distinct
from ossbench.protocols.plan import Plan, Split, Terms, terms_of
from ossbench.protocols.shapes import AllPairs, Pairs, Search
from ossbench.protocols.transfer import trained_elsewhere
from ossbench.runner.compatibility import runnable
from ossbench.runner.context import Context
from ossbench.runner.engine import Engine
from ossbench.runner.features.contact_sheet import with_faces
from ossbench.runner.features.near_copies import near_copies
from ossbench.runner.item_facts import groups_of, with_facts
from ossbench.runner.provenance import dataset_key, image_folder, rows_key, versions
from ossbench.runner.running import fit_method, score_tests
from ossbench.runner.schedule import schedules
from ossbench.storage.cache.keys import component_key, key

_SCORES_OF = {Pairs: PairScores, AllPairs: AllPairScores, Search: SearchScores}


class Setting(NamedTuple):
    """What an evaluation has settled. `sources` are the parts that may declare outside data."""

    context: Context
    plan: Plan
    terms: Terms
    measures: list[Measure]
    sources: list[object]


class Evaluation:
    """An audited plan for a method. Its `key` is known before `run` does the work."""

    def __init__(
        self,
        context: Context,
        protocol: EvaluationProtocol,
        method: Method,
        measures: Sequence[str | Measure] = (),
        train_on: Dataset | None = None,
        group_by: str | None = None,
    ) -> None:
        self._start, self._tested = time.perf_counter(), context.dataset
        self._protocol, self._terms = protocol, terms_of(protocol, train_on is not None)
        with collected_notes(context.notes):
            self._method = runnable(method, self._terms, context.dataset.images is not None)
            plan = self._audited_plan(context, train_on is not None)
            self._groups = groups_of(context.dataset, plan, group_by)
            if train_on is not None:
                dataset, plan = trained_elsewhere(context.dataset, plan, train_on, context.seed)
                context = context.on(dataset)
            self._context, self._plan = context, plan
            self._measures = self._checked_measures(measures)
            self._schedule()
            copies = identical(self._rows, self._digests)
            report_copies(context.dataset, plan.splits, copies, "Identical images")

    def _schedule(self) -> None:
        plan, context = self._plan, self._context
        trainings = [split.training for split in plan.splits]
        self._schedules = schedules(context, plan, self._terms, self._method, trainings)
        tested = (split.test.rows_of(split.test.items) for split in plan.splits)
        self._rows = distinct(*(own.all_rows for own in set(trainings)), *tested)
        self._digests = context.digests.of(self._rows)
        self.trainings = list((self._schedules[1] or self._schedules[0]).trainings())

    @property
    def setting(self) -> Setting:
        sources = [self._context.dataset, *components_of(self._method)]
        return Setting(self._context, self._plan, self._terms, self._measures, sources)

    def on(self, splits: Sequence[Split], measures: Sequence[Measure]) -> Self:
        """The same method on other splits, which the caller has audited."""
        other = copy(self)
        other._plan, other._measures = replace(self._plan, splits=splits), list(measures)
        with collected_notes(self._context.notes):
            other._schedule()
        return other

    def _audited_plan(self, context: Context, trained_elsewhere: bool) -> Plan:
        dataset = context.dataset
        with explaining_classes(dataset):
            plan = self._protocol.plan(dataset, context.seed)
            audit_plan(dataset, plan, trained_elsewhere)
        for text in plan.notes:
            note(text)
        if dataset.list_files and not plan.uses_lists:
            note(f"protocol={self._terms.name} ignores {' and '.join(dataset.list_files)}.")
        tests = [split.test for split in plan.splits]
        if not self._terms.has_templates and any(test.templates for test in tests):
            raise UserError("A protocol whose tests have templates sets has_templates = True.")
        by_class = all(isinstance(test, Search) and test.by_class for test in tests)
        if "gallery" in self._terms.classifies and not by_class:
            raise UserError("A protocol that classifies galleries must give searches by class.")
        return plan

    def _checked_measures(self, more: Sequence[str | Measure]) -> list[Measure]:
        given = {_SCORES_OF[type(split.test)] for split in self._plan.splits}
        asked = measures_from(getattr(self._method.classifier, "measures", ()))
        apt = [measure for measure in asked if given.intersection(measure.accepts)]
        measures = measures_from(
            [*self._plan.measures, *apt, *([more] if isinstance(more, str) else more)]
        )
        for measure in measures:
            who, own = type(measure).__name__, given.intersection(measure.accepts)
            if not own:
                shapes = " and ".join(sorted(kind.__name__ for kind in given))
                raise IncompatibleError(
                    f"The measure {who} cannot take {shapes}, which protocol={self._terms.name} "
                    "gives. Drop it from `measures`."
                )
            undecided = self._method.classifier is None and PairScores in own
            if undecided and getattr(measure, "needs_decisions", False):
                raise IncompatibleError(
                    f"The measure {who} needs a trained classifier, such as classifier=linear_svm."
                )
        return measures

    @property
    def key(self) -> str:
        """Equal for two evaluations that must give the same result."""
        plan, context = self._plan, self._context
        settings = component_key((self._protocol, self._method, self._measures, context.seed))
        fits = [schedule.fits for schedule in self._schedules if schedule]
        rows = rows_key(fits, [(split.test, split.fold) for split in plan.splits], plan.person)
        stated = (plan.headline, plan.relation, plan.overlap, list(plan.notes))
        groups = [] if self._groups is None else self._groups.tolist()
        return key(settings, rows, stated, groups, dataset_key(context.dataset), self._digests)

    def run(self) -> Result:
        return self.result(self.scores())

    def scores(self) -> list[Scores]:
        context, tests = self._context, [split.test for split in self._plan.splits]
        with context.working():
            scores = score_tests(fit_method(context, *self._schedules, tests, self._measures))
        if self._method.classifier is None:
            return scores
        return [replace(s, decided=True) if isinstance(s, PairScores) else s for s in scores]

    def result(self, scores: Sequence[Scores]) -> Result:
        plan, context, dataset = self._plan, self._context, self._context.dataset
        with context.working():
            copies = near_copies(context, self._rows, self._digests)
            report_copies(dataset, plan.splits, copies, "Nearly identical images")
        person, each = people_of(dataset, plan), zip(scores, plan.splits, strict=True)
        with context.working(), context.guard.stage("measures"):
            scores = [with_facts(own, split.test, person, self._groups) for own, split in each]
            intervals = Intervals(context.seed)
            result = measure_scores(
                scores, plan.folds, self._measures, plan.headline, plan.relation, intervals
            )
        result = with_faces(context, result)
        content = key(context.names[self._rows], dataset.y[self._rows], self._digests)
        timings = {**context.guard.timings, "total": time.perf_counter() - self._start}
        return replace(
            result,
            category=category(self._terms.name, self.setting.sources),
            dataset={
                "fingerprint": content,
                "images": len(self._rows),
                "synthetic": self._tested.synthetic,
                "image_folder": image_folder(self._tested),
            },
            splits=result.splits | {"drawn": plan.drawn_pairs, "overlap": plan.overlap},
            notes=context.notes,
            versions=versions(),
            timings={stage: round(seconds, 3) for stage, seconds in timings.items()},
        )


def evaluate(
    dataset: Dataset,
    protocol: EvaluationProtocol,
    method: Method,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
    engine: Engine | None = None,
    measures: Sequence[str | Measure] = (),
    train_on: Dataset | None = None,
    group_by: str | None = None,
) -> Result:
    """Fit the method on each split's training and score its test. No `cache`, no disk use.

    `measures` add to the protocol's own. With `train_on`, all fitting is on that dataset.
    `group_by` names a column of the dataset, and gives error rates for each of its values.
    """
    context = Context(dataset, seed, n_jobs, cache, engine)
    return Evaluation(context, protocol, method, measures, train_on, group_by).run()
