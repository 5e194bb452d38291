"""Lists every fit that a method needs under a plan, before any image is read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.limits import check_limit
from ossbench.contract.methods import Hybrid, Method, Stack, is_stacked, systems_of
from ossbench.contract.needs import background_only, learns, needs, steps_of
from ossbench.contract.nesting import seeded
from ossbench.contract.notes import note
from ossbench.contract.traits import ClassifierTraits, ProtocolTraits
from ossbench.datasets.base import Dataset
from ossbench.protocols.audit import people_of, with_allowed_labels
from ossbench.protocols.inner_splits import TooFewPeopleError, inner_splits
from ossbench.protocols.people import with_cohort
from ossbench.protocols.plan import Plan, Split, Training
from ossbench.protocols.shapes import AllPairs, Clustering, Pairs, Search, Test
from ossbench.protocols.tuning_splits import clustering_like
from ossbench.runner.compatibility import classifies_galleries
from ossbench.runner.fits import MethodFit, SystemsFit
from ossbench.runner.options import RunOptions
from ossbench.runner.scoring.gallery import GalleryTest
from ossbench.runner.sizes import Sizes, lowered_defaults, sizes_for_part, with_sizes

# The threshold is learned on a quarter of the people, or on more where they are too few for that.
_THRESHOLD_PARTS = (4, 3, 2)


class Schedule:
    """The `fits` of a method, one for each training.

    `method` is the method as it runs, and `lowered` has the sizes that were changed in each system.
    """

    def __init__(
        self,
        dataset: Dataset,
        plan: Plan,
        protocol: ProtocolTraits,
        method: Method,
        options: RunOptions,
        tests: Mapping[Training, Sequence[Test]],
        decides_later: bool = False,
    ) -> None:
        """Schedule the fits for each training's `tests`. A model has none, and `decides_later`."""
        self.method = method
        self._dataset = dataset
        self._plan = plan
        self._labels = protocol.labels
        self._seed = options.seed
        self._by_gallery = classifies_galleries(method, protocol)
        self._systems = {name: seeded(s, options.seed) for name, s in systems_of(method).items()}

        parts = {training: self._member_splits(training) for training in tests}
        self._fitted_on = [part for members in parts.values() for part, _ in members]
        self.lowered: dict[str, Sizes] = {}
        for name, system in self._systems.items():
            self.lowered[name] = lowered_defaults(system, self._fitted_on)
            self._systems[name] = with_sizes(system, self.lowered[name])
        if isinstance(method, Hybrid):
            self.method = replace(method, systems=self._systems)
        else:
            self.method = self._systems[""]

        self.fits: list[MethodFit] = []
        for number, (training, its_tests) in enumerate(tests.items(), 1):
            self._split_name = f"split {number} of {len(tests)}"
            if len(its_tests) != 1 and len(tests) == 1:
                self._split_name = "the one training"
            method_fit = self._method_fit(parts[training], its_tests)
            decides = decides_later or any(map(self._needs_decisions, its_tests))
            if cut := [t for t in its_tests if isinstance(t, Clustering) and not t.known_count]:
                if decides:
                    raise UserError("A clustering and pair decisions cannot share one training.")
                method_fit = replace(method_fit, threshold_fit=self._cut_fit(training, cut[0]))
            elif options.threshold_from == "held_out" and decides and self._is_biased(method_fit):
                method_fit = replace(method_fit, threshold_fit=self._threshold_fit(training))
            self.fits.append(method_fit)

    def note_lowered_sizes(self) -> None:
        """Add a note if any size was lowered."""
        changes = (f"{k}={value}" for sizes in self.lowered.values() for k, value in sizes.items())
        if listed := ", ".join(dict.fromkeys(changes)):
            fewest = min(len(training.rows) for training in self._fitted_on)
            note(f"For {fewest} training images, sizes were lowered: {listed}.")

    def _disclosed(self, training: Training) -> Training:
        """Return the training as stages get it: with the allowed labels only, and with a cohort."""
        training = with_allowed_labels(training, self._labels, self._seed)
        norms: list[Any] = [system.score_norm for system in self._systems.values()]
        cohorts = [norm.cohort for norm in norms if norm is not None]
        if not cohorts:
            return training
        return with_cohort(training, max(cohorts), people_of(self._dataset, self._plan))

    def _member_splits(self, training: Training) -> list[tuple[Training, list[Test]]]:
        """Return each member's training, and under `fusion=stack` its held-out pairs."""
        fusion = self.method.fusion if isinstance(self.method, Hybrid) else None
        if self._by_gallery or not isinstance(fusion, Stack):
            return [(self._disclosed(training), [])]
        counts = [fusion.inner_splits]
        try:
            splits = inner_splits(self._dataset, self._plan, training, counts, self._seed)
        except TooFewPeopleError as error:
            fix = "Add classes with two images, or use fewer fusion.inner_splits."
            raise UserError(f"{error} {fix}") from error
        return [(self._disclosed(split.training), [split.test]) for split in splits]

    def _method_fit(
        self, parts: Sequence[tuple[Training, list[Test]]], tests: Sequence[Test]
    ) -> MethodFit:
        if self._by_gallery:
            tests = [self._gallery_test(test, parts[0][0]) for test in tests]
        concatenates = isinstance(self.method, Hybrid) and not is_stacked(self.method)
        members = [
            SystemsFit(
                self._systems,
                training,
                [*tests, *held_out],
                classifies_pairs=not self._by_gallery,
                scores_training_pairs=concatenates and not self._by_gallery,
                keep=not tests,
                name=self._split_name,
            )
            for training, held_out in parts
        ]
        return MethodFit(tests, members)

    def _gallery_test(self, test: Test, training: Training) -> GalleryTest:
        assert isinstance(test, Search)
        classifiers = [
            system.classifier or self.method.classifier for system in self._systems.values()
        ]
        for system, classifier in zip(self._systems.values(), classifiers, strict=True):
            if (
                system.similarity is not None
                and ClassifierTraits.of(classifier).needs_gallery_scores
            ):
                limit = "items in a gallery that a classifier compares with itself"
                check_limit(limit, len(test.gallery), f"The gallery of {type(classifier).__name__}")
        wants_negatives = any("background" in needs(classifier) for classifier in classifiers)
        return GalleryTest.of(test, training if wants_negatives else Training(), self._seed)

    def _needs_decisions(self, test: Test) -> bool:
        """Listed pairs get a decision. A calibrated score matters in a test of all pairs too."""
        calibrates = ClassifierTraits.of(self.method.classifier).calibrates
        return isinstance(test, Pairs) or (calibrates and type(test) is AllPairs)

    def _is_biased(self, method_fit: MethodFit) -> bool:
        """Return whether the classifier learns from images that earlier stages were fitted on."""
        if is_stacked(self.method) or not learns(self.method.classifier):
            return False
        learners = [
            step
            for system in self._systems.values()
            for stage, component in system.stages()
            for step in steps_of(component)
            if stage != "classifier" and learns(step)
        ]
        if not all(map(background_only, learners)):
            return True
        training = method_fit.members[0].training
        paired = training.rows[training.classifier_pairs()[0]]
        return bool(learners) and bool(np.isin(paired, training.background).any())

    def _held_out(self, training: Training) -> Split:
        (split,) = inner_splits(
            self._dataset, self._plan, training, _THRESHOLD_PARTS, self._seed, last_only=True
        )
        return split

    def _threshold_fit(self, training: Training) -> MethodFit:
        try:
            return self._inner_fit(training, self._held_out(training))
        except TooFewPeopleError as error:
            raise UserError(
                f"The decision threshold is learned on held-out people. {error} Add classes with "
                "two images, use more folds, or set threshold_from=training."
            ) from error

    def _cut_fit(self, training: Training, test: Clustering) -> MethodFit:
        try:
            part = self._held_out(training).training
            held_out = clustering_like(self._dataset, self._plan, training, part, test, self._seed)
        except TooFewPeopleError as error:
            raise IncompatibleError(
                f"The cut of a clustering is learned on held-out training people. {error} Use more "
                "folds or train_on=NAME, or cut at the true number of classes."
            ) from error
        return self._inner_fit(training, Split(part, held_out))

    def _inner_fit(self, training: Training, split: Split) -> MethodFit:
        """Return the fit of the same method on the part of `training` that `split` trains on."""
        whole = with_allowed_labels(training, self._labels, self._seed)
        members = []
        for member in self._method_fit(self._member_splits(split.training), [split.test]).members:
            systems = {
                name: with_sizes(system, sizes_for_part(system, whole, member.training))
                for name, system in self._systems.items()
            }
            name = f"the threshold's fit of {member.name}"
            members.append(replace(member, systems=systems, for_threshold=True, name=name))
        return MethodFit([split.test], members)
