"""The core's own check of a plan, whichever protocol made it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any, get_args

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.contract.needs import LABELS
from ossbench.contract.notes import note, warn
from ossbench.datasets.base import Dataset
from ossbench.protocols.indices import distinct, own_classes, positions
from ossbench.protocols.plan import Plan, Relation, Split, Training
from ossbench.protocols.shapes import AllPairs, Clustering, Pairs, Search, Test, rows_in
from ossbench.readers.spelling import parse_label

TRAINED_ON = "trained_on"  # The column that marks the training items of the model behind vectors.


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise UserError(f"The protocol's plan is refused: {fault}.")


def _within(size: int, *arrays: Ints) -> bool:
    return all(not rows.size or 0 <= rows.min() <= rows.max() < size for rows in arrays)


def _overlap(first: Ints, second: Ints) -> bool:
    """Return whether a number is in both. For an episode, `np.isin` takes ten times as long."""
    return not set(first.tolist()).isdisjoint(second.tolist())


def people_of(dataset: Dataset, plan: Plan) -> Ints:
    """Return each row's person."""
    return own_classes(dataset.y) if plan.person is None else plan.person


def _check_training(training: Training, size: int) -> None:
    rows = training.rows
    _require(_within(size, rows, training.background), "a training row is not in the dataset")
    _require(len(distinct(rows)) == len(rows), "a training row is listed twice")
    _require(_within(len(rows), training.classifier_pairs()[0]), "pairs must index training rows")
    blocks = np.concatenate(training.blocks) if training.blocks else rows
    _require(np.array_equal(np.sort(blocks), np.sort(rows)), "blocks must divide the training rows")


def _pairs_within(groups: Ints) -> int:
    sizes = np.unique(groups, axis=0, return_counts=True)[1]
    return int(sizes @ (sizes - 1)) // 2


def _has_a_mate(test: Search) -> bool:
    """Return whether any probe is compared with an item of its class."""
    known = np.flatnonzero(np.isin(test.probe_y, test.gallery_y) & (test.probe_y >= 0))
    return any(
        np.any((test.gallery_y == test.probe_y[at]) & ~test.left_out(slice(at, at + 1)))
        for at in known
    )


def _repeats_a_class(test: Search) -> bool:
    """Return whether any probe's class has another item in the gallery, compared or not."""
    sizes = np.bincount(
        test.gallery_y[test.gallery_y >= 0], minlength=test.probe_y.max(initial=0) + 1
    )
    known = test.probe_y >= 0
    return bool(np.any(sizes[test.probe_y[known]] > np.isin(test.probes[known], test.gallery)))


def _check_test(test: object, size: int) -> None:
    if isinstance(test, Pairs):
        items = [test.pairs]
        _require(0 < test.same.sum() < len(test.same), "a test lacks matched or mismatched pairs")
    elif isinstance(test, AllPairs):
        items = [test.items]
        matched = _pairs_within(own_classes(test.y))
        mismatched = math.comb(len(test.y), 2) - matched
        if test.group is not None:
            matched -= _pairs_within(np.column_stack([own_classes(test.y), test.group]))
        _require(len(np.unique(test.items)) == len(test.items), "a test item is listed twice")
        _require(matched and mismatched, "a test lacks matched or mismatched pairs")
        if isinstance(test, Clustering):
            check_limit(
                "items in a clustering", len(test.items), f"A fold of {len(test.items):,} items"
            )
        else:
            check_limit("matched pairs in a test", matched, "A test of all pairs")
    elif isinstance(test, Search):
        items = [test.gallery, test.probes]
        if not test.by_class and not _has_a_mate(test):
            elsewhere = " from another camera or session" if _repeats_a_class(test) else ""
            raise UserError(f"No query has a mate{elsewhere}, so there is nothing to find.")
        if not test.by_class and not np.ptp(np.r_[test.gallery_y, test.probe_y]):
            raise UserError("The search has only one class, so every answer is right. Add classes.")
        if test.by_class:
            _require(_overlap(test.gallery_y, test.probe_y), "no probe has a mate")
            _require(test.gallery_y.min() >= 0, "a gallery of classes has an item without one")
            _require(test.probe_group is None, "a search by class cannot leave comparisons out")
    else:
        raise UserError(
            f"A test is Pairs, AllPairs, Clustering or Search, not {type(test).__name__}."
        )
    count = size if test.templates is None else len(test.templates.names)
    _require(_within(count, *items), "a test item is not in the dataset")
    if test.templates is not None:
        _require(_within(size, test.templates.rows), "a template's row is not in the dataset")


def _enrolled_and_tested(test: Test) -> tuple[Ints, Ints]:
    """Return the rows of a gallery of classes, which may train, and the rows that may not."""
    if not (isinstance(test, Search) and test.by_class):
        return np.empty(0, np.int64), test.rows_of(test.items)
    gallery = test.rows_of(test.gallery)
    probes = test.rows_of(test.probes)
    _require(not _overlap(gallery, probes), "a probe is among the enrolled images")
    return gallery, probes


def _tested_rows_of_trained_people(
    dataset: Dataset, person: Ints, training: Training, tests: Iterable[Test]
) -> Iterator[Ints]:
    """Check a training and its tests, and yield the tested rows whose person also trains."""
    _check_training(training, len(dataset))
    trained = training.all_rows
    person_trains = np.isin(person, person[trained])
    for test in tests:
        _check_test(test, len(dataset))
        enrolled, tested = _enrolled_and_tested(test)
        tested = tested[person_trains[tested]]
        if not len(tested):
            continue
        both = tested[np.isin(tested, trained)]
        if len(both):
            _require(False, f"the test image {dataset.names[both[0]]} is in both training and test")
        yield tested[np.isin(person[tested], person[trained[~np.isin(trained, enrolled)]])]


def audit(dataset: Dataset, plan: Plan, splits: Sequence[Split]) -> None:
    """Refuse splits that are malformed or leak, whether they are the plan's or inner ones."""
    person = people_of(dataset, plan)
    shared: list[Ints] = [np.empty(0, np.int64)]
    for training, its_splits in groupby(splits, attrgetter("training")):
        tests = (split.test for split in its_splits)
        shared += _tested_rows_of_trained_people(dataset, person, training, tests)
    rows = np.concatenate(shared)
    if not len(rows):
        return
    example = (dataset.names if dataset.y[rows[0]] < 0 else dataset.labels)[rows[0]]
    count = len(np.unique(person[rows]))
    found = f"Classes that are in both training and test: {count:,}, such as {example}."
    if plan.disjoint_people:
        message = f"{found} The splits promise to keep them apart."
        if plan.uses_lists:
            message += " Correct the lists, or give the pairs alone as dataset.pairs."
        raise UserError(message)
    if splits is plan.splits:
        warn(f"{found} That can raise the score.")


def _refuse_seen_vectors(dataset: Dataset, tested: Ints) -> None:
    marks = dataset.columns[TRAINED_ON]
    if seen := [row for row in tested.tolist() if parse_label(marks[row] or "")]:
        raise UserError(
            f"{len(seen):,} of the tested vectors, such as {dataset.names[seen[0]]}, come from a "
            f"model that was trained on their classes, as the column '{TRAINED_ON}' says. Embed "
            "other classes, or benchmark the method on the images, which refits it for each fold."
        )


def audit_plan(dataset: Dataset, plan: Plan, tests_only: bool = False) -> None:
    """Refuse a plan that is malformed or leaks. With `tests_only`, its trainings are ignored."""
    _require(isinstance(plan, Plan), "`plan` must return an ossbench.Plan")
    _require(plan.splits and plan.measures, "it has no split or no measure")
    _require(plan.relation in get_args(Relation), f"relation must be one of {get_args(Relation)}")
    # `person` may join two labels but not divide one, unless templates have their own labels.
    if plan.person is not None and not all(split.test.templates for split in plan.splits):
        known = np.column_stack([dataset.y, plan.person])[dataset.y >= 0]
        _require(
            len(np.unique(known, axis=0)) == len(np.unique(known[:, 0])),
            "`person` contradicts the dataset's labels",
        )
    if TRAINED_ON in dataset.columns:
        _refuse_seen_vectors(dataset, plan.tested_rows)
    if tests_only:
        nothing = Training()
        plan = replace(plan, splits=[Split(nothing, split.test) for split in plan.splits])
    audit(dataset, plan, plan.splits)
    listed = [split.test.pairs for split in plan.splits if isinstance(split.test, Pairs)]
    if self_pairs := sum(int(np.sum(pairs[:, 0] == pairs[:, 1])) for pairs in listed):
        note(f"Test pairs of an image with itself, which any method gets right: {self_pairs:,}.")


def audit_inner(dataset: Dataset, plan: Plan, training: Training, inner: Sequence[Split]) -> None:
    """Refuse inner splits that leak, or that use rows outside `training`."""
    audit(dataset, plan, inner)
    allowed = training.all_rows
    for split in inner:
        used = np.concatenate([split.training.all_rows, rows_in([split.test])])
        _require(np.isin(used, allowed).all(), "an inner split uses rows outside its training")


def with_allowed_labels(training: Training, labels: Sequence[str], seed: int) -> Training:
    """Return the training with only the allowed `labels`, in an order that reveals no others."""
    withheld: dict[str, Any] = {name: None for name in LABELS if name not in labels}
    training = replace(training, **withheld)
    if "y" in labels or (np.diff(training.rows) < 0).any():
        return training
    rng = np.random.default_rng(seed)
    rows = rng.permutation(training.rows)
    pairs = None if training.pairs is None else positions(training.rows[training.pairs], rows)
    background = (
        rng.permutation(training.background)
        if training.background_y is None
        else training.background
    )
    return replace(training, rows=rows, pairs=pairs, background=background)
