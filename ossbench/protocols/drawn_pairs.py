"""Seeded, balanced pair lists for datasets that have only labels."""

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import PairList
from ossbench.protocols.indices import components, members

FOLDS = 10
PAIRS_PER_FOLD = 600


def _matched(people: list[Ints], count: int, rng: np.random.Generator, capture: Ints) -> Ints:
    """Draw distinct matched pairs from the people in turn, so that nobody dominates."""
    pairs = []
    turns = []
    for rows in (rows for rows in people if len(rows) > 1):
        _, first, number = np.unique(capture[rows], return_index=True, return_inverse=True)
        order = np.argsort(first[number], kind="stable")
        # In this order, each image can be paired with all that stand before its capture.
        partners = np.searchsorted(first[number][order], first[number][order])
        ends = np.cumsum(partners)
        drawn = rng.choice(ends[-1], min(ends[-1], count), replace=False)
        i = np.searchsorted(ends, drawn, side="right")
        pairs.append(rows[order][np.column_stack([drawn - (ends - partners)[i], i])])
        turns.append(np.arange(len(drawn)) + rng.random())
    return np.vstack(pairs)[np.argsort(np.concatenate(turns))[:count]]


def _mismatched(people: list[Ints], count: int, rng: np.random.Generator, capture: Ints) -> Ints:
    pairs: dict[tuple[int, ...], None] = {}
    while len(pairs) < count:
        order = rng.permutation(len(people))
        for two in order[: len(order) // 2 * 2].reshape(-1, 2)[: count - len(pairs)]:
            left, right = sorted(people[p][rng.integers(len(people[p]))] for p in two)
            if capture[left] != capture[right]:
                pairs[left, right] = None
    return np.array(list(pairs))


def _people_and_captures(people: list[Ints], capture: Ints) -> tuple[Ints, Ints]:
    """Return the index in `people`, and the capture, of each of their rows."""
    person = np.repeat(np.arange(len(people)), [len(rows) for rows in people])
    return person, capture[np.concatenate([np.empty(0, np.int64), *people])]


def _capacity(people: list[Ints], capture: Ints) -> int:
    """Return the size of the largest balanced list that these people can give."""

    def sharing(values: Ints) -> int:
        return int(np.sum(np.unique(values, return_counts=True)[1] ** 2))

    person, capture = _people_and_captures(people, capture)
    matched = sharing(person) - sharing(capture * len(people) + person)
    return min(matched, len(person) ** 2 - sharing(capture) - matched)


def balanced_pairs(
    people: list[Ints], most: int, rng: np.random.Generator, capture: Ints
) -> tuple[Ints, Bools]:
    """Draw as many matched as mismatched pairs: `most` in all, or as many as the people allow.

    The two rows of a pair never have the same `capture`.
    """
    if not (half := min(most, _capacity(people, capture)) // 2):
        return np.empty((0, 2), np.int64), np.empty(0, bool)
    pairs = [draw(people, half, rng, capture) for draw in (_matched, _mismatched)]
    return np.vstack(pairs), np.repeat([True, False], half)


def _linked_by_copies(people: list[Ints], capture: Ints) -> Ints:
    """Number the groups of people who share an image, in the order of their first members."""
    person, capture = _people_and_captures(people, capture)
    _, first, number = np.unique(capture, return_index=True, return_inverse=True)
    group = components(len(people), np.column_stack([person, person[first[number]]]))
    # No fold could hold the many people who share a placeholder. It is kept out of training later.
    too_many = np.bincount(group)[group] > max(len(people) // 4, 2)
    leader = np.unique(group, return_index=True)[1][group]
    return np.unique(np.where(too_many, np.arange(len(people)), leader), return_inverse=True)[1]


def deal_people(
    y: Ints, folds: int | None, rng: np.random.Generator, capture: Ints
) -> list[list[Ints]]:
    """Deal people into folds by size, so that the folds are alike. None makes up to 10 folds.

    People who have a `capture` in common, which is one image under two names, stay together.
    """

    def has_pair(rows: Ints) -> bool:
        return len(rows) > 1 and bool(np.ptp(capture[rows]))

    people = members(y)
    people = [people[i] for i in rng.permutation(len(people))]
    people.sort(key=lambda rows: (has_pair(rows), len(rows)), reverse=True)
    group = _linked_by_copies(people, capture)
    groups = len(np.unique(group))
    repeated = len(np.unique(group[: sum(map(has_pair, people))]))
    most = min(groups // 2, repeated)
    folds = folds or max(min(FOLDS, most), 2)
    if folds > most:
        fix = f"Set protocol.folds={most}, or add classes." if most > 1 else "Add classes."
        raise UserError(
            f"{folds} folds need {2 * folds} classes, {folds} of them with two images; the dataset "
            f"has {groups} and {repeated}, among {len(y)} images. {fix}"
        )
    return [[people[i] for i in indices] for indices in members(group % folds)]


def draw_pairs(
    y: Ints,
    folds: int | None,
    pairs_per_fold: int | None,
    rng: np.random.Generator,
    capture: Ints | None = None,
) -> PairList:
    """Draw folds of different people, each with as many matched as mismatched pairs.

    A setting left at None takes its default, or less if the data has no more to give.
    """
    capture = np.arange(len(y)) if capture is None else capture
    groups = deal_people(y, folds, rng, capture)
    folds = len(groups)
    capacity = min(_capacity(group, capture) for group in groups)
    if pairs_per_fold and (pairs_per_fold > capacity or pairs_per_fold % 2):
        raise UserError(
            f"protocol.pairs_per_fold is {pairs_per_fold}; it must be even, and the poorest fold "
            f"allows {capacity}."
        )
    half = (pairs_per_fold or min(PAIRS_PER_FOLD, capacity)) // 2
    drawn = [balanced_pairs(group, 2 * half, rng, capture)[0] for group in groups]
    notes = [f"Drew {folds} person-disjoint folds of {2 * half} pairs from the seed."]
    if unlabelled := int(np.sum(y < 0)):
        notes.append(f"{unlabelled} images have no class, and are in no pair.")
    return PairList(
        pairs=np.vstack(drawn),
        same=np.tile(np.repeat([True, False], half), folds),
        fold=np.repeat(np.arange(folds), 2 * half),
        disjoint=True,
        notes=tuple(notes),
    )
