"""Inner splits whose tests have the shape of a split's own, for choosing among methods.

They are made of training rows alone. Of the real test they take the layout, never an image.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.protocols.audit import audit_inner, audit_within, people_of
from ossbench.protocols.indices import members
from ossbench.protocols.people import inner_splits
from ossbench.protocols.plan import Plan, Split, Training
from ossbench.protocols.shapes import AllPairs, Pairs, Search, Test

USUAL_COUNT = 3
_MOST_IMAGES, _MOST_OF_A_PERSON = 2000, 20  # In a test that compares all with all.
_EPISODES = 50  # Of each inner split.

Rng = np.random.Generator


def rehearsals(
    dataset: Dataset, plan: Plan, real: Sequence[Split], count: int | None, seed: int
) -> list[Split]:
    """For the splits of one fold, which share a training. Each inner split is a fold of its own."""
    training, test, rng = real[0].training, real[0].test, np.random.default_rng([seed, 5])
    if not len(training.rows):
        raise UserError(
            "This protocol fits nothing, so it has no training part to choose on. Give it one, "
            "with more than one fold or with train_on=NAME."
        )
    if isinstance(test, Search) and np.isin(test.rows_of(test.gallery), training.rows).all():
        splits = _within_gallery(training, test, count or USUAL_COUNT)
    else:
        splits = []
        for fold, inner in enumerate(_held_out(dataset, plan, training, count, seed), 1):
            people = _unseen_people(dataset, plan, training, inner.training, rng)
            alike = (like for split in real for like in _like(split.test, people, dataset.y, rng))
            splits += [Split(inner.training, own, fold) for own in list(alike) or [inner.test]]
    audit_within(dataset, plan, training, splits)
    return splits


def _held_out(
    dataset: Dataset, plan: Plan, training: Training, count: int | None, seed: int
) -> Sequence[Split]:
    try:
        splits = inner_splits(dataset, training, count or USUAL_COUNT, seed)
    except UserError as error:
        if count is None:
            return _held_out(dataset, plan, training, 2, seed)
        cure = "use fewer inner splits" if count > 2 else "use more folds"
        raise UserError(
            f"A training part cannot be cut into {count} sets of different people. Add classes "
            f"with two images, or {cure}."
        ) from error
    audit_inner(dataset, plan, training, splits)
    return splits


def _unseen_people(
    dataset: Dataset, plan: Plan, whole: Training, part: Training, rng: Rng
) -> list[Ints]:
    """The rows of each labelled person whom `part` leaves out of `whole`, all in a random order."""
    person, rows = people_of(dataset, plan), np.sort(whole.rows)
    rows = rng.permutation(rows[~np.isin(person[rows], person[part.all_rows])])
    people = members(dataset.y[rows])
    return [rows[people[i]] for i in rng.permutation(len(people))]


def _like(test: Test, people: list[Ints], y: Ints, rng: Rng) -> Iterator[Test]:
    """Nothing where the inner split's own list of pairs must serve."""
    if isinstance(test, Pairs) or len(people) < 2 or max(map(len, people)) < 2:
        return
    if isinstance(test, Search) and test.by_class:
        yield from _episodes(test, people, y, rng)
        return
    rows = _some_rows(people)
    if isinstance(test, AllPairs):
        yield AllPairs(items=rows, y=y[rows])
        return
    gallery = probes = rows
    if _strangers(test) and not np.isin(test.probes, test.gallery).any():  # An open set.
        repeated = [rows[own] for own in members(y[rows]) if len(own) > 1]
        gallery = np.array([own[0] for own in repeated[::2]])
        probes = np.setdiff1d(rows, gallery)
    yield Search(gallery=gallery, gallery_y=y[gallery], probes=probes, probe_y=y[probes])


def _strangers(test: Search) -> bool:
    return not np.isin(test.probe_y, test.gallery_y).all()


def _some_rows(people: list[Ints]) -> Ints:
    """People with a single image fill at most half of a test that has to be cut."""
    several = np.concatenate([own[:_MOST_OF_A_PERSON] for own in people if len(own) > 1])
    single = np.array([own[0] for own in people if len(own) == 1], np.int64)
    single = single[: max(_MOST_IMAGES // 2, _MOST_IMAGES - len(several))]
    return np.sort(np.concatenate([several[: _MOST_IMAGES - len(single)], single]))


def _episodes(test: Search, people: list[Ints], y: Ints, rng: Rng) -> Iterator[Search]:
    """With the test's ways, shots and queries, as far as the people allow."""
    ways = len(np.unique(test.gallery_y))
    shots, queries = len(test.gallery) // ways, max(len(test.probes) // ways, 1)
    able = [own for own in people if len(own) > shots]
    if len(able) < 2:
        raise UserError(
            f"An inner split holds out {len(able)} classes with {shots + 1} images, and an episode "
            "needs 2. Add training classes, or use fewer inner splits."
        )
    for _ in range(_EPISODES):
        drawn = [rng.permutation(able[i]) for i in rng.permutation(len(able))[:ways]]
        known = np.concatenate([own[:shots] for own in drawn])
        asked = np.concatenate([own[shots : shots + queries] for own in drawn])
        yield Search(
            gallery=known, gallery_y=y[known], probes=asked, probe_y=y[asked], by_class=True
        )


def _within_gallery(training: Training, test: Search, count: int) -> list[Split]:
    """Where the gallery is the training set, each class's images take turns as its probes."""
    classes = [own for own in members(test.gallery_y) if len(own) > 1]
    if not classes or test.templates is not None:
        raise UserError(
            "Choosing on a gallery needs 2 images of a class in it. Raise protocol.gallery, or "
            "choose on another dataset with train_on=NAME."
        )
    count, splits = min(count, max(map(len, classes))), []
    for turn in range(count):
        asked = np.concatenate([own[turn::count] for own in classes])
        kept = ~np.isin(training.rows, test.gallery[asked])
        negatives = ~np.isin(training.background, test.gallery[asked])
        rest = Training(
            rows=training.rows[kept],
            y=None if training.y is None else training.y[kept],
            background=training.background[negatives],
            background_y=None if (known := training.background_y) is None else known[negatives],
        )
        search = Search(
            gallery=np.delete(test.gallery, asked),
            gallery_y=np.delete(test.gallery_y, asked),
            probes=test.gallery[asked],
            probe_y=test.gallery_y[asked],
            by_class=test.by_class,
        )
        splits.append(Split(rest, search, turn + 1))
    return splits
