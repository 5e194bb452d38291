"""Lists the fits that a method needs under a plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, cast

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.limits import check_limit
from ossbench.contract.methods import Hybrid, Method, Stack, is_stacked, systems_of
from ossbench.contract.needs import background_only, learns, needs, steps_of
from ossbench.contract.nesting import seeded
from ossbench.contract.notes import note
from ossbench.contract.traits import ClassifierTraits, ProtocolTraits, StageTraits
from ossbench.datasets.base import Dataset
from ossbench.protocols.audit import people_of, with_allowed_labels
from ossbench.protocols.copies import without_test_content
from ossbench.protocols.gallery_splits import gallery_captures, new_class_splits
from ossbench.protocols.indices import distinct
from ossbench.protocols.inner_splits import TooFewPeopleError, held_out_split, inner_splits
from ossbench.protocols.people import with_cohort, without_rows
from ossbench.protocols.plan import Plan, Training
from ossbench.protocols.shapes import AllPairs, Clustering, Pairs, Search, Test, rows_in
from ossbench.protocols.tuning_splits import clustering_like
from ossbench.runner.compatibility import classifies_galleries
from ossbench.runner.options import RunOptions
from ossbench.runner.sizes import lowered_defaults, with_sizes

_NO_NEGATIVES = Training()
_SEARCH_FIELDS = [field.name for field in fields(Search)]


@dataclass(frozen=True, eq=False, kw_only=True)
class GalleryTest(Search):
    """A search by class, with the negatives and the seed that its classifier is fitted with.

    With `labels_suffice`, the classifier learns from the gallery's labels alone. It then gets them
    in their order, so that galleries of the same sizes can share a fit. With `one_a_class`, pooling
    makes all items of a class equal, and its first stands for them.
    """

    background: Ints
    background_y: Ints | None
    seed: int
    labels_suffice: bool = False
    one_a_class: bool = False

    @cached_property
    def compared(self) -> Ints:
        """The gallery's items that probes are compared with."""
        return self.gallery[self._places]

    @property
    def compared_classes(self) -> Ints:
        """The class of each of the `compared` items, as its index among the `classes`."""
        return self.classes.searchsorted(self.gallery_y[self._places])

    @cached_property
    def _places(self) -> Ints | slice:
        if self.one_a_class:
            return self.first_of_classes
        return self.gallery_y.argsort(kind="stable") if self.labels_suffice else slice(None)

    @property
    def lists(self) -> tuple[Ints, ...]:
        """The classifier needs the negatives too."""
        return self.gallery, self.probes, self.background


@dataclass(frozen=True, eq=False)
class Fit:
    """One fit of a method's systems.

    Attributes
    ----------
    training : Training
        All that the systems see.
    tests : sequence of tests
        The plan's tests that this fit is scored on. A model has none.
    held_out : Pairs, Clustering or None
        A test of training people whom the systems do not see. It gives the threshold.
    fusion_pairs : Pairs or None
        The pairs on which a hybrid's classifier learns.
    name : str
        What errors call this fit.
    """

    training: Training
    tests: Sequence[Test]
    held_out: Test | None = None
    fusion_pairs: Pairs | None = None
    name: str = "the training"

    @property
    def all_tests(self) -> list[Test]:
        """Everything that the fitted systems are applied to."""
        inner = (self.held_out, self.fusion_pairs)
        return [*self.tests, *(test for test in inner if test is not None)]

    @property
    def rows(self) -> Ints:
        """The sorted dataset rows whose features it needs."""
        tests = self.all_tests
        pooled = [templates.rows for templates in {test.templates for test in tests} if templates]
        plain = rows_in(test for test in tests if test.templates is None)
        return distinct(self.training.all_rows, plain, *pooled)


class Schedule:
    """A method as it runs, and its fits.

    Attributes
    ----------
    method : Pipeline or Hybrid
        The method, seeded, and with sizes that its trainings support.
    lowered : dict
        For each system, the default sizes that were lowered.
    fits : list of list of Fit
        For each training of the plan, one fit or, under `fusion=stack`, one for each inner split.
    deciders : dict
        For each search that answers "new", the fit that gives this answer. The whole gallery trains
        the fit that names the probes, which leaves no unseen items for a threshold. So a fit on a
        part of it searches with the other part, and then with the probes.
    by_gallery : bool
        Whether classifiers learn from each test's gallery, and not from training pairs.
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
        """Schedule the fits for each training's `tests`.

        A model has no tests. With `decides_later`, it gets a threshold as a test of pairs would.
        """
        self.method = method
        self.by_gallery = classifies_galleries(method, protocol)
        self._dataset = dataset
        self._plan = plan
        self._labels = protocol.labels
        self._options = options
        self._decides_later = decides_later
        self._systems = systems_of(method)

        self.fits = []
        self.deciders: dict[Test, Fit] = {}
        for number, (training, its_tests) in enumerate(tests.items(), 1):
            is_shared = len(tests) == 1 and len(its_tests) != 1
            name = "the one training" if is_shared else f"split {number} of {len(tests)}"
            self.fits.append(self._fits_of(training, its_tests, name))

        trainings = [fit.training for fits in self.fits for fit in fits]
        self.lowered = {name: lowered_defaults(s, trainings) for name, s in self._systems.items()}
        systems = {
            name: with_sizes(seeded(system, options.seed), self.lowered[name])
            for name, system in self._systems.items()
        }
        if isinstance(method, Hybrid):
            self.method = replace(method, systems=systems)
        else:
            self.method = systems[""]

    @property
    def all_fits(self) -> list[Fit]:
        """The fits of all trainings."""
        return [*(fit for fits in self.fits for fit in fits), *self.deciders.values()]

    def note_lowered_sizes(self) -> None:
        """Add a note if any size was lowered."""
        changes = (f"{k}={value}" for sizes in self.lowered.values() for k, value in sizes.items())
        if listed := ", ".join(dict.fromkeys(changes)):
            fewest = min(len(fit.training.rows) for fits in self.fits for fit in fits)
            note(f"For {fewest} training images, sizes were lowered: {listed}.")

    def _fits_of(self, training: Training, tests: Sequence[Test], name: str) -> list[Fit]:
        if self.by_gallery:
            fit = self._gallery_fit(training, tests, name)
            for test in fit.tests:
                if isinstance(test, Search) and test.answers_new:
                    self.deciders[test] = self._decider(training, test)
            return [fit]
        training, held_out = self._hold_out(training, tests)
        return [
            Fit(part, tests, held_out, fusion_pairs, name)
            for part, fusion_pairs in self._fusion_splits(training)
        ]

    def _disclosed(self, training: Training) -> Training:
        """Return the training as stages get it: with the allowed labels only, and with a cohort."""
        training = with_allowed_labels(training, self._labels, self._options.seed)
        norms: list[Any] = [system.score_norm for system in self._systems.values()]
        cohorts = [norm.cohort for norm in norms if norm is not None]
        if not cohorts:
            return training
        return with_cohort(training, max(cohorts), people_of(self._dataset, self._plan))

    def _hold_out(self, training: Training, tests: Sequence[Test]) -> tuple[Training, Test | None]:
        """Return what the method is fitted on, and the test of other people for its threshold."""
        decides = self._decides_later or any(map(self._needs_decisions, tests))
        cuts = [test for test in tests if isinstance(test, Clustering) and not test.known_count]
        if cuts and decides:
            raise UserError("A clustering and pair decisions cannot share one training.")
        if cuts:
            return self._hold_out_clustering(training, cuts[0])
        if not decides or self._options.threshold_from == "training":
            return training, None
        if not self._classifier_sees_fitted_items(training):
            return training, None
        try:
            split = held_out_split(self._dataset, self._plan, training, self._options.seed)
        except TooFewPeopleError as error:
            raise UserError(
                f"The decision threshold is learned on held-out classes. {error} Add classes with "
                "two images, use more folds, or set threshold_from=training."
            ) from error
        return split.training, split.test

    def _hold_out_clustering(self, training: Training, test: Clustering) -> tuple[Training, Test]:
        dataset, plan, seed = self._dataset, self._plan, self._options.seed
        try:
            part = held_out_split(dataset, plan, training, seed).training
            return part, clustering_like(dataset, plan, training, part, test, seed)
        except TooFewPeopleError as error:
            raise IncompatibleError(
                f"The cut of a clustering is learned on held-out training classes. {error} Use "
                "more folds or train_on=NAME, or cut at the true number of classes."
            ) from error

    def _needs_decisions(self, test: Test) -> bool:
        """Listed pairs get a decision. A calibrated score matters in a test of all pairs too."""
        calibrates = ClassifierTraits.of(self.method.classifier).calibrates
        return isinstance(test, Pairs) or (calibrates and type(test) is AllPairs)

    def _classifier_sees_fitted_items(self, training: Training) -> bool:
        """Return whether the classifier learns from items that earlier stages are fitted on."""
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
        training = self._disclosed(training)
        paired = training.rows[training.classifier_pairs()[0]]
        return bool(learners) and bool(np.isin(paired, training.background).any())

    def _fusion_splits(self, training: Training) -> list[tuple[Training, Pairs | None]]:
        """Return each training of the systems, with the pairs that train a hybrid's classifier."""
        if not isinstance(self.method, Hybrid):
            return [(self._disclosed(training), None)]
        if not isinstance(self.method.fusion, Stack):
            training = self._disclosed(training)
            pairs, same = training.classifier_pairs()
            return [(training, Pairs(pairs=training.rows[pairs], same=same))]
        counts = [self.method.fusion.inner_splits]
        try:
            splits: Any = inner_splits(
                self._dataset, self._plan, training, counts, self._options.seed
            )
        except TooFewPeopleError as error:
            fix = "Add classes with two images, or use fewer fusion.inner_splits."
            raise UserError(f"{error} {fix}") from error
        return [(self._disclosed(split.training), split.test) for split in splits]

    def _gallery_fit(self, training: Training, tests: Sequence[Test], name: str) -> Fit:
        training = self._disclosed(training)
        searches = cast(Sequence[Search], tests)
        wants_negatives = False
        for system in self._systems.values():
            classifier = system.classifier or self.method.classifier
            wants_negatives |= "background" in needs(classifier)
            if system.similarity is not None:
                _check_galleries(system.similarity, classifier, searches, training)
        negatives = training if wants_negatives else _NO_NEGATIVES
        return Fit(training, [self._gallery_test(test, negatives) for test in searches], name=name)

    def _decider(self, training: Training, test: Search) -> Fit:
        splits = new_class_splits(self._dataset, training, test, self._options.seed)
        tests = [split.test for split in splits]
        (held_out,) = without_test_content(self._dataset, splits[:1])
        return self._gallery_fit(held_out.training, tests, "the fit that answers 'new'")

    def _gallery_test(self, test: Search, negatives: Training) -> GalleryTest:
        if negatives is not _NO_NEGATIVES:  # A gallery that trains is no negative set of its own.
            negatives = without_rows(negatives, test.rows_of(test.gallery))
        given = {name: getattr(test, name) for name in _SEARCH_FIELDS}
        if is_pooled := any(system.pool is not None for system in self._systems.values()):
            given["gallery_capture"] = gallery_captures(self._dataset, test)
        return GalleryTest(
            **given,
            background=negatives.background,
            background_y=negatives.background_y,
            seed=self._options.seed,
            labels_suffice=self._labels_suffice,
            # A classifier that trains on the gallery's scores counts the items.
            one_a_class=is_pooled and self._labels_suffice and test.templates is None,
        )

    @cached_property
    def _labels_suffice(self) -> bool:
        method = self.method
        if isinstance(method, Hybrid) or method.similarity is None:
            return False
        return not ClassifierTraits.of(method.classifier).needs_gallery_scores


def _check_galleries(
    similarity: object, classifier: object, tests: Sequence[Search], training: Training
) -> None:
    if StageTraits.of(similarity).needs_other_classes:
        enrolled = distinct(*(test.rows_of(test.gallery) for test in tests))
        if np.isin(enrolled, training.background).any():
            raise IncompatibleError(
                f"The similarity {type(similarity).__name__} needs negatives of other classes, "
                "and here they are the gallery. Take them from train_on=NAME."
            )
    if ClassifierTraits.of(classifier).needs_gallery_scores:
        limit = "items in a gallery that a classifier compares with itself"
        largest = max((len(test.gallery) for test in tests), default=0)
        check_limit(limit, largest, f"The gallery of {type(classifier).__name__}")
