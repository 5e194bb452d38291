"""Nested choice: each training picks a job on its inner splits, and only that job is tested."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ossbench.contract.category import category
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.measure import Measure
from ossbench.contract.methods import Method
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.measures.scores import Scores
from ossbench.runner.context import Context
from ossbench.runner.engine import Engine
from ossbench.runner.evaluate import Evaluation, Setting
from ossbench.runner.rehearsing import Rehearsal, splits_by_training
from ossbench.storage.cache.keys import key

Narrowing = Callable[[Evaluation], Evaluation]


@dataclass(frozen=True)
class Candidate:
    """`prepare(narrow)` is the job's evaluation after `narrow`, with sizes that suit its splits."""

    label: str
    settings: Mapping[str, Any]
    prepare: Callable[[Narrowing], Evaluation]


class Tuning:
    """`rehearse` every candidate, then `run`. One job's data is held at a time."""

    def __init__(
        self, inner_splits: int | None = None, figure: str | None = None, reuse: bool = True
    ) -> None:
        if inner_splits is not None and inner_splits < 2:
            raise UserError(f"Choosing needs 2 inner splits or more, not {inner_splits}.")
        self._rehearsal = Rehearsal(inner_splits, figure, reuse)
        self._start = time.perf_counter()
        self._candidates: list[Candidate] = []
        self._figures: list[list[float | None]] = []  # By candidate, then by training.
        self._sources: dict[str, list[object]] = {}
        self._timings: Counter[str] = Counter()
        self.problems: dict[str, UserError] = {}  # By label.

    def rehearse(self, candidate: Candidate) -> None:
        """A job that cannot run for a training is noted in `problems`, and not chosen there."""
        outcome = self._rehearsal.of(candidate.label, candidate.prepare)
        if outcome.problem:
            self.problems[candidate.label] = outcome.problem
        if setting := outcome.setting:
            self._candidates.append(candidate)
            self._figures.append(outcome.figures)
            self._sources[category(setting.terms.name, setting.sources)] = setting.sources
            self._timings.update(setting.context.guard.timings)

    def _merits(self) -> Any:
        """Higher is better, and −∞ stands for a job that did not run."""
        signed = np.array(self._figures, float) * (-1 if self._rehearsal.lower_is_better else 1)
        return np.where(np.isnan(signed), -np.inf, signed)

    def _choices(self) -> list[int]:
        """Each training's candidate. The earlier job wins a tie."""
        if not self._candidates or not np.isfinite(self._merits().max(axis=0)).all():
            label, problem = next(iter(self.problems.items()))
            raise UserError(f"No job can run on the inner splits. {label}: {problem}")
        return [int(job) for job in self._merits().argmax(axis=0)]

    def _whole(self, job: int) -> Evaluation:
        return self._candidates[job].prepare(lambda evaluation: evaluation)

    @property
    def key(self) -> str:
        """Equal for two tunings that must give the same result."""
        winners = [self._whole(job).key for job in sorted(set(self._choices()))]
        return key(winners, self._record(), self._problem_notes(), sorted(self._sources))

    def run(self) -> Result:
        choices = self._choices()
        wholes = {job: self._whole(job) for job in dict.fromkeys(choices)}
        first = wholes[choices[0]]
        plan, measures = first.setting.plan, first.setting.measures
        choice_of = {
            number: job
            for job, numbers in zip(choices, splits_by_training(plan).values(), strict=True)
            for number in numbers
        }
        scores: dict[int, Scores] = {}
        for job, whole in wholes.items():
            won = sorted(number for number, choice in choice_of.items() if choice == job)
            tested = whole.on([whole.setting.plan.splits[number] for number in won], measures)
            scores |= zip(won, tested.scores(), strict=True)
        result = first.result([scores[number] for number in sorted(scores)])
        by_fold = {fold: choice_of[number] for number, fold in enumerate(plan.folds)}
        return replace(
            self._with_provenance(result, [whole.setting for whole in wholes.values()]),
            chosen=[dict(self._candidates[job].settings) for job in by_fold.values()],
            tuning=self._record(),
        )

    def _with_provenance(self, result: Result, winners: Sequence[Setting]) -> Result:
        timings = self._timings.copy()
        for setting in winners:
            timings.update(setting.context.guard.timings)
        seconds = {**timings, "total": time.perf_counter() - self._start}
        notes = [note for setting in winners for note in setting.context.notes]
        notes += [*self._choice_notes(result.task), *self._problem_notes()]
        # A job that lost still took part, and so did its outside data.
        sources = [source for own in self._sources.values() for source in own]
        return replace(
            result,
            category=category(winners[0].terms.name, sources),
            notes=list(dict.fromkeys(notes)),
            timings={stage: round(value, 3) for stage, value in seconds.items()},
        )

    def _record(self) -> dict[str, Any]:
        choices = self._choices()
        wins = Counter(choices)
        jobs = [
            {"label": one.label, "settings": dict(one.settings), "wins": wins[job], "inner": own}
            for job, (one, own) in enumerate(zip(self._candidates, self._figures, strict=True))
        ]
        return {
            "figure": self._rehearsal.figure,
            "lower_is_better": self._rehearsal.lower_is_better,
            "choices": len(choices),
            "stability": max(wins.values()) / len(choices),
            "jobs": jobs,
        }

    def _choice_notes(self, task: str) -> list[str]:
        merits, notes = self._merits(), []
        if tied := int(np.sum(np.sum(merits == merits.max(axis=0), axis=0) > 1)):
            notes.append(
                f"{tied} of {merits.shape[1]} choices were ties, which the earlier job won."
            )
        if task == "pairs" and len(set(self._choices())) > 1:
            notes.append(
                "The splits chose different jobs. If their scores differ in scale, that lowers "
                "the figures that are read from the pooled ROC, but not each split's own."
            )
        return notes

    def _problem_notes(self) -> list[str]:
        labels = defaultdict(list)
        for label, problem in self.problems.items():
            labels[str(problem)].append(label)
        return [
            f"Left out of the choice where it cannot run: {own[0]}"
            f"{f' and {len(own) - 1} more' if len(own) > 1 else ''}. {cause}"
            for cause, own in labels.items()
        ]


def tune(
    dataset: Dataset,
    protocol: EvaluationProtocol,
    methods: Mapping[str, Method],
    *,
    measure: str | None = None,
    inner_splits: int | None = None,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
    engine: Engine | None = None,
    measures: Sequence[str | Measure] = (),
    train_on: Dataset | None = None,
) -> Result:
    """Like `evaluate`, but each split chooses among the named `methods` on its training part.

    `measure` is the figure to choose by. The result's `chosen` has each split's {"method": name}.
    """
    if not isinstance(methods, Mapping) or not methods:
        raise UserError('Give the methods to choose among by name: {"a": Pipeline(...), ...}.')

    def prepare(method: Method, narrow: Narrowing) -> Evaluation:
        context = Context(dataset, seed, n_jobs, cache, engine)
        return narrow(Evaluation(context, protocol, method, measures, train_on))

    tuning = Tuning(inner_splits, measure)
    for name, method in methods.items():
        tuning.rehearse(Candidate(str(name), {"method": str(name)}, partial(prepare, method)))
    return tuning.run()
