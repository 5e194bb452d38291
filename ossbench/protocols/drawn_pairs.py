"""Seeded, balanced pair lists for datasets that have only labels."""

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import PairList
from ossbench.protocols.indices import members

FOLDS = 10
PAIRS_PER_FOLD = 600


def _matched(people: list[Ints], count: int, rng: np.random.Generator) -> Ints:
    """Draw distinct matched pairs from the people in turn, so that nobody dominates."""
    pairs = []
    turns = []
    for rows in (rows for rows in people if len(rows) > 1):
        total = len(rows) * (len(rows) - 1) // 2
        drawn = rng.choice(total, min(total, count), replace=False)
        i = ((1 + np.sqrt(1 + 8 * drawn)) // 2).astype(np.int64)
        pairs.append(np.column_stack([rows[drawn - i * (i - 1) // 2], rows[i]]))
        turns.append(np.arange(len(drawn)) + rng.random())
    return np.vstack(pairs)[np.argsort(np.concatenate(turns))[:count]]


def _mismatched(people: list[Ints], count: int, rng: np.random.Generator) -> Ints:
    pairs: dict[tuple[int, ...], None] = {}
    while len(pairs) < count:
        order = rng.permutation(len(people))
        for two in order[: len(order) // 2 * 2].reshape(-1, 2)[: count - len(pairs)]:
            pairs[tuple(sorted(people[p][rng.integers(len(people[p]))] for p in two))] = None
    return np.array(list(pairs))


def _capacity(people: list[Ints]) -> int:
    """Return the size of the largest balanced list that these people can give."""
    sizes = np.array([len(rows) for rows in people], np.int64)
    return int(min((sizes * (sizes - 1)).sum(), sizes.sum() ** 2 - (sizes**2).sum()))


def balanced_pairs(people: list[Ints], most: int, rng: np.random.Generator) -> tuple[Ints, Bools]:
    """Draw as many matched as mismatched pairs: `most` in all, or as many as the people allow."""
    if not (half := min(most, _capacity(people)) // 2):
        return np.empty((0, 2), np.int64), np.empty(0, bool)
    pairs = [draw(people, half, rng) for draw in (_matched, _mismatched)]
    return np.vstack(pairs), np.repeat([True, False], half)


def deal_people(y: Ints, folds: int | None, rng: np.random.Generator) -> list[list[Ints]]:
    """Deal people into folds by size, so that the folds are alike. None makes up to 10 folds."""
    people = members(y)
    people = sorted((people[i] for i in rng.permutation(len(people))), key=len, reverse=True)
    repeated = sum(len(rows) > 1 for rows in people)
    most = min(len(people) // 2, repeated)
    folds = folds or max(min(FOLDS, most), 2)
    if folds > most:
        fix = f"Set protocol.folds={most}, or add classes." if most > 1 else "Add classes."
        raise UserError(
            f"{folds} folds need {2 * folds} classes, {folds} of them with two images; the dataset "
            f"has {len(people)} and {repeated}, among {len(y)} images. {fix}"
        )
    return [people[fold::folds] for fold in range(folds)]


def draw_pairs(
    y: Ints, folds: int | None, pairs_per_fold: int | None, rng: np.random.Generator
) -> PairList:
    """Draw folds of different people, each with as many matched as mismatched pairs.

    A setting left at None takes its default, or less if the data has no more to give.
    """
    groups = deal_people(y, folds, rng)
    folds = len(groups)
    capacity = min(map(_capacity, groups))
    if pairs_per_fold and (pairs_per_fold > capacity or pairs_per_fold % 2):
        raise UserError(
            f"protocol.pairs_per_fold is {pairs_per_fold}; it must be even, and the poorest fold "
            f"allows {capacity}."
        )
    half = (pairs_per_fold or min(PAIRS_PER_FOLD, capacity)) // 2
    drawn = [balanced_pairs(group, 2 * half, rng)[0] for group in groups]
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
