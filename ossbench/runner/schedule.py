"""Which fits a method needs under a plan, and on what. No image is read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.contract.methods import Hybrid, Method, Stack, systems_of
from ossbench.contract.needs import background_only, learns, steps_of
from ossbench.contract.notes import note
from ossbench.protocols.audit import audit_inner, disclosed, people_of
from ossbench.protocols.people import inner_splits, with_cohort
from ossbench.protocols.plan import Plan, Split, Terms, Training
from ossbench.runner.compatibility import by_gallery
from ossbench.runner.context import Context

SMALL_TRAINING = 1000  # Images. Stages that learn from fewer tend to memorise them.


class Fit(NamedTuple):
    """A training, the numbers of the splits that share it, and its inner splits for stacking."""

    training: Training
    splits: list[int]
    inner: Sequence[Split] = ()


@dataclass(frozen=True)
class Schedule:
    method: Method
    fits: list[Fit]
    by_gallery: bool  # Its classifiers learn from each gallery, not from training pairs.

    @classmethod
    def of(
        cls, run: Context, plan: Plan, terms: Terms, method: Method, trainings: Sequence[Training]
    ) -> Self:
        """`trainings` has one for each split."""
        norms = [s.score_norm for s in systems_of(method).values() if s.score_norm is not None]
        person, gallery = people_of(run.dataset, plan), by_gallery(method, terms)

        def usable(training: Training) -> Training:
            training = disclosed(training, terms.labels, run.seed)
            if not norms:
                return training
            return with_cohort(training, max(norm.cohort for norm in norms), person)

        numbers: dict[Training, list[int]] = {}
        for number, training in enumerate(trainings):
            numbers.setdefault(training, []).append(number)
        fits = []
        for training, own in numbers.items():
            inner: Sequence[Split] = ()
            if isinstance(method, Hybrid) and isinstance(method.fusion, Stack) and not gallery:
                inner = inner_splits(run.dataset, training, method.fusion.inner_splits, run.seed)
                audit_inner(run.dataset, plan, training, inner)
            inner = [replace(split, training=usable(split.training)) for split in inner]
            fits.append(Fit(usable(training), own, inner))
        return cls(method, fits, gallery)

    def trainings(self) -> Iterator[Training]:
        """Those on which systems are fitted."""
        for fit in self.fits:
            yield from [split.training for split in fit.inner] or [fit.training]

    def misleads_classifier(self) -> bool:
        """Whether stages learn from the few images whose pairs then train the classifier."""
        if self.by_gallery or self.fits[0].inner or not learns(self.method.classifier):
            return False
        stages = (stage for system in systems_of(self.method).values() for stage in system.stages())
        learning = [
            s for name, c in stages if name != "classifier" for s in steps_of(c) if learns(s)
        ]
        training = min(self.trainings(), key=lambda training: len(training.rows))
        paired = training.rows[training.classifier_pairs()[0]]
        unseen = (
            all(map(background_only, learning)) and not np.isin(paired, training.background).any()
        )
        asked = getattr(self.method.classifier, "held_out", False)  # Whatever the size.
        return bool(learning) and not unseen and (asked or len(training.rows) < SMALL_TRAINING)


def schedules(
    run: Context, plan: Plan, terms: Terms, method: Method, trainings: Sequence[Training]
) -> tuple[Schedule, Schedule | None]:
    """The method as given and, where that would mislead its classifier, stacked on itself."""
    given = Schedule.of(run, plan, terms, method, trainings)
    if not given.misleads_classifier():
        return given, None
    # The classifier moves above the system, where it gets the same columns of scores as before.
    systems = {name: replace(s, classifier=None) for name, s in systems_of(method).items()}
    stacked = Hybrid(systems=systems, classifier=method.classifier, fusion=Stack(3))
    try:
        return given, Schedule.of(run, plan, terms, stacked, trainings)
    except UserError as error:
        note_misled(error)
        return given, None


def note_misled(cause: UserError) -> None:
    note(
        "The classifier learns from images that earlier stages were fitted on, which misleads it "
        f"here. Trust the AUC above the accuracy. Holding people out failed: {cause}"
    )
