"""Seeded, balanced pair lists for datasets that have only labels."""

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import PairList
from ossbench.protocols.splits import members

FOLDS, PAIRS_PER_FOLD = 10, 600


def _matched(people: list[Ints], count: int, rng: np.random.Generator) -> Ints:
    """Distinct pairs, taken from the people in turn, so that nobody dominates."""
    pairs, turns = [], []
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
    sizes = np.array([len(rows) for rows in people])
    return int(min((sizes * (sizes - 1)).sum(), sizes.sum() ** 2 - (sizes**2).sum()))


def draw_pairs(
    y: Ints, folds: int | None, pairs_per_fold: int | None, rng: np.random.Generator
) -> PairList:
    """Folds of different people, each with as many matched as mismatched pairs.

    A setting left at None takes its default, or less if the data has no more to give.
    """
    people = members(y)
    people = sorted((people[i] for i in rng.permutation(len(people))), key=len, reverse=True)
    repeated = sum(len(rows) > 1 for rows in people)
    most = min(len(people) // 2, repeated)
    folds = folds or max(min(FOLDS, most), 2)
    if folds > most:
        raise UserError(
            f"{folds} folds need {2 * folds} classes, {folds} of them with two images; the dataset "
            f"has {len(people)} and {repeated}. Add classes, lower protocol.folds, or give "
            "dataset.pairs."
        )
    groups = [people[fold::folds] for fold in range(folds)]
    capacity = min(map(_capacity, groups))
    if pairs_per_fold and (pairs_per_fold > capacity or pairs_per_fold % 2):
        raise UserError(
            f"protocol.pairs_per_fold is {pairs_per_fold}; it must be even, and the poorest fold "
            f"allows {capacity}."
        )
    half = (pairs_per_fold or min(PAIRS_PER_FOLD, capacity)) // 2
    drawn = [draw(group, half, rng) for group in groups for draw in (_matched, _mismatched)]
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
