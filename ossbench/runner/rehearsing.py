"""One job's figure on the inner splits of each training. No test is scored here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from ossbench.contract.errors import UserError, suggest
from ossbench.contract.measure import Measure
from ossbench.contract.notes import collected_notes
from ossbench.measures.measuring import measures_from
from ossbench.measures.scores import Scores
from ossbench.measures.values import checked_values
from ossbench.protocols.plan import Plan, Split, Training
from ossbench.protocols.rehearsals import rehearsals
from ossbench.runner.evaluate import Evaluation, Setting
from ossbench.runner.provenance import rows_key
from ossbench.storage.cache.fitted import stored
from ossbench.storage.cache.keys import key

Figures = dict[str, float]


def splits_by_training(plan: Plan) -> dict[Training, list[int]]:
    """Splits that share a training share its choice."""
    numbers: dict[Training, list[int]] = {}
    for number, split in enumerate(plan.splits):
        numbers.setdefault(split.training, []).append(number)
    return numbers


class Outcome(NamedTuple):
    """A figure for each training, or None where the `problem` stopped the job."""

    figures: list[float | None]
    setting: Setting | None
    problem: UserError | None


class _UntunableError(UserError):
    """No fault of one job, so it ends the tuning."""


class Rehearsal:
    def __init__(self, count: int | None, figure: str | None, reuse: bool) -> None:
        self.figure, self.lower_is_better = figure, False
        self._count, self._reuse = count, reuse
        self._first: tuple[str, str] | None = None  # The first job's label, and its tests' key.
        self._usual: str | None = None
        self._fallback: tuple[str, ...] = ()

    def of(
        self, label: str, prepare: Callable[[Callable[[Evaluation], Evaluation]], Evaluation]
    ) -> Outcome:
        inner: list[list[Split]] = []

        def narrow(whole: Evaluation) -> Evaluation:
            inner[:] = self._inner(label, whole.setting)
            splits = [split for own in inner for split in own]
            return whole.on(splits, measures_from([*whole.setting.measures, *self._fallback]))

        try:
            evaluation = prepare(narrow)
        except _UntunableError:
            raise
        except UserError as error:
            return Outcome([], None, error)
        found, problem = self._figures_where_possible(evaluation, inner)
        values = [None if own is None else self._read(own, evaluation.setting) for own in found]
        return Outcome(values, evaluation.setting, problem)

    def _inner(self, label: str, setting: Setting) -> list[list[Split]]:
        plan, folds, run = setting.plan, setting.plan.folds, setting.context
        real = [
            [plan.splits[n] for n in numbers if folds[n] == folds[numbers[0]]]
            for numbers in splits_by_training(plan).values()
        ]
        try:
            inner = [rehearsals(run.dataset, plan, own, self._count, run.seed) for own in real]
        except UserError as error:
            raise _UntunableError(error) from error
        tests = rows_key([[split.test for split in own] for own in (plan.splits, *inner)])
        tests = key(tests, list(run.dataset.names), setting.terms.name)
        self._first = self._first or (label, tests)
        if tests != self._first[1]:
            raise _UntunableError(
                f"The jobs {self._first[0]} and {label} have different data or splits, so neither "
                "can be chosen over the other. Vary the method only."
            )
        ours, theirs = inner[0][0].test, real[0][0].test
        alike = type(ours) is type(theirs) and theirs.templates is None
        # Otherwise the inner tests are short lists of pairs, which resolve no low rate.
        self._fallback = () if alike else ("roc",)
        self._usual = plan.headline if alike else "auc"
        return inner

    def _figures_where_possible(
        self, evaluation: Evaluation, inner: Sequence[Sequence[Split]]
    ) -> tuple[Sequence[Figures | None], UserError | None]:
        """One training's images must not bar a job for another, whose test they may be."""
        try:
            return self._figures(evaluation, inner), None
        except UserError as error:
            problem = error
        found: list[Figures | None] = [None] * len(inner)
        for number, own in enumerate(inner if len(inner) > 1 else ()):
            try:
                (found[number],) = self._figures(
                    evaluation.on(own, evaluation.setting.measures), [own]
                )
            except UserError:
                continue
        return found, problem

    def _figures(self, evaluation: Evaluation, inner: Sequence[Sequence[Split]]) -> list[Figures]:
        cache = evaluation.setting.context.cache if self._reuse else None
        identity = key("rehearsal", evaluation.key, list(map(len, inner)))
        with collected_notes([]):  # They are about inner splits, not about the result.
            return stored(cache, identity, partial(_measured, evaluation, inner))

    def _read(self, figures: Mapping[str, float], setting: Setting) -> float:
        self.figure = self.figure or self._usual or next(iter(figures), "")
        if self.figure not in figures:
            raise UserError(
                f"The inner splits give no figure '{self.figure}' to choose by. "
                f"{suggest(self.figure, figures)}"
            )
        lower = (getattr(measure, "lower_is_better", ()) for measure in setting.measures)
        self.lower_is_better = any(self.figure in names for names in lower)
        return float(np.round(figures[self.figure], 12))  # So that a tie is one.


def _means(splits: Sequence[Scores], measures: Sequence[Measure]) -> Figures:
    """A measure's pooled figure counts only where the splits have none of their own."""
    means: Figures = {}
    for measure in measures:
        if not (own := [scores for scores in splits if isinstance(scores, measure.accepts)]):
            continue
        given = measure.each(own) if hasattr(measure, "each") else map(measure.figures, own)
        each = [checked_values(measure, figures) for figures in given]
        for name in dict.fromkeys(name for figures in each for name in figures):
            means[name] = float(np.mean([figures[name] for figures in each if name in figures]))
        if hasattr(measure, "pooled"):
            pooled = checked_values(measure, measure.pooled(own))
            means |= {name: value for name, value in pooled.items() if name not in means}
    return means


def _measured(evaluation: Evaluation, inner: Sequence[Sequence[Split]]) -> list[Figures]:
    scores, setting = iter(evaluation.scores()), evaluation.setting
    with setting.context.working(), setting.context.guard.stage("measures"):
        return [_means(list(islice(scores, len(own))), setting.measures) for own in inner]
