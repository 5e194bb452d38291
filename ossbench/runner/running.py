"""Follows a schedule: fit the systems, fit the classifier above them, then score each test."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import islice
from typing import Any, NamedTuple, cast

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure
from ossbench.contract.methods import Hybrid, systems_of
from ossbench.contract.needs import needs
from ossbench.contract.nesting import seeded
from ossbench.contract.notes import note
from ossbench.contract.progress import Bar
from ossbench.measures.scores import Scores
from ossbench.protocols.plan import Training
from ossbench.protocols.shapes import AllPairs, Pairs, Test
from ossbench.runner.classifying import fit_pair_classifier
from ossbench.runner.context import Context
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.schedule import Fit, Schedule, note_misled
from ossbench.runner.scoring.all_pairs import AllPairsScorer
from ossbench.runner.scoring.gallery import GalleryScorer
from ossbench.runner.scoring.listed import LONG_LIST, ListScorer, LongListScorer
from ossbench.runner.scoring.scorer import Outputs, Scorer
from ossbench.runner.scoring.search import SearchScorer
from ossbench.runner.tasks import Outcome, Task, run_tasks


class FittedMethod(NamedTuple):
    """Each of `members` is one fit of all the systems; they are kept only if nothing is tested."""

    members: list[list[FittedSystem]]
    classifier: Any
    tested: Mapping[int, tuple[Scorer[Any], Outputs]]  # By split.


class Running:
    def __init__(
        self, run: Context, schedule: Schedule, tests: Sequence[Test], measures: Sequence[Measure]
    ) -> None:
        self.run, self.schedule, self.tests, self.measures = run, schedule, tests, measures
        method = schedule.method
        self._classifier = method.classifier if isinstance(method, Hybrid) else None

    def _scorer(self, test: Test, training: Training) -> Scorer[Any]:
        """The one place where the runner branches on a test's shape."""
        common = (training, self._classifier, self.measures)
        if isinstance(test, Pairs):
            listed = LongListScorer if len(test.pairs) > LONG_LIST else ListScorer
            return listed(self.run, test, *common)
        if isinstance(test, AllPairs):
            return AllPairsScorer(self.run, test, *common)
        if not self.schedule.by_gallery:
            return SearchScorer(self.run, test, *common)
        method = self.schedule.method
        classifiers = [method.classifier, *(s.classifier for s in systems_of(method).values())]
        wanted = any("background" in needs(classifier) for classifier in classifiers)
        return GalleryScorer(self.run, test, *common, wanted and len(training.background) > 0)

    def _tasks(self, fit: Fit) -> list[Task]:
        scorers = [self._scorer(self.tests[n], fit.training) for n in fit.splits if self.tests]
        on_pairs, keep = not self.schedule.by_gallery, not self.tests
        if not fit.inner:
            concatenated = on_pairs and self._classifier is not None
            return [Task(fit.training, scorers, on_pairs, concatenated, keep)]
        # An inner split's systems score the outer tests too, which never train anything.
        held_out = [ListScorer(self.run, cast(Pairs, s.test), s.training) for s in fit.inner]
        return [Task(own.training, [*scorers, own], True, False, keep) for own in held_out]

    def _fused(self, fit: Fit, tasks: list[Task], members: list[list[Outcome]]) -> FittedMethod:
        classifier = None
        if fit.inner:
            each = [np.hstack([o.outputs[-1] for o in member]) for member in members]
            if len({own.shape[1] for own in each}) > 1:
                raise UserError(
                    "The inner splits give different numbers of scores, which cannot be stacked. "
                    "Give each system a classifier."
                )
            S = np.vstack(each)
            same = np.concatenate([task.scorers[-1].test.same for task in tasks])
            classifier = fit_pair_classifier(self.run, self._classifier, S, same)
        elif tasks[0].keep_pair_scores:
            S = np.hstack([o.pair_scores for o in members[0] if o.pair_scores is not None])
            same = fit.training.classifier_pairs()[1]
            classifier = fit_pair_classifier(self.run, self._classifier, S, same)
        tested = {
            number: (tasks[0].scorers[i], [[o.outputs[i] for o in member] for member in members])
            for i, number in enumerate(fit.splits if self.tests else ())
        }
        systems = [[o.system for o in member if o.system] for member in members]
        return FittedMethod(systems, classifier, tested)

    def fit(self) -> list[FittedMethod]:
        run, fits = self.run, self.schedule.fits
        systems = {n: seeded(s, run.seed) for n, s in systems_of(self.schedule.method).items()}
        tasks = [self._tasks(fit) for fit in fits]
        done = iter(run_tasks(run, systems, [task for own in tasks for task in own]))
        each = zip(fits, tasks, strict=True)
        return [self._fused(fit, own, list(islice(done, len(own)))) for fit, own in each]


def fit_method(
    run: Context,
    given: Schedule,
    held_out: Schedule | None,
    tests: Sequence[Test] = (),
    measures: Sequence[Measure] = (),
) -> list[FittedMethod]:
    if held_out is None:
        return Running(run, given, tests, measures).fit()
    try:
        fitted = Running(run, held_out, tests, measures).fit()
    except UserError as error:  # Sizes that the user set may need all the training images.
        fitted = Running(run, given, tests, measures).fit()
        note_misled(error)
        return fitted
    asked = getattr(given.method.classifier, "held_out", False)
    note(
        f"The {'' if asked else 'training set is small, so the '}classifier learns from held-out "
        f"people, and each score is the mean of {len(fitted[0].members)} fits."
    )
    return fitted


def score_tests(fitted: Sequence[FittedMethod]) -> list[Scores]:
    """In the order of the splits."""
    work = {n: (*tested, one.classifier) for one in fitted for n, tested in one.tested.items()}
    total = sum(scorer.streamed for scorer, _, _ in work.values())
    bar = Bar(f"Scoring: {total:,} pairs", total)
    with bar if total else nullcontext():
        each = (work[number] for number in sorted(work))
        return [scorer.scores(outputs, top, bar.advance) for scorer, outputs, top in each]
