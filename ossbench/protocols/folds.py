"""The folds of a pair list, and how to make them for a list that has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.protocols.indices import components, members, own_classes


class Fold(NamedTuple):
    """The dataset `rows` that a fold gives to training, and the indices of its `listed` pairs."""

    rows: Ints
    listed: Ints


@dataclass(frozen=True, eq=False, kw_only=True)
class PairFolds:
    """Some folds of a pair list, with all that is needed to make a training of any of them.

    `pairs` and `same` are the whole list, and `person` gives each dataset row's person. With
    `identities`, training may see who is who. With `background_fold`, the first training fold is
    the negative set. `crossed` folds share people, so a split trains only on those whom it does not
    test.
    """

    folds: Sequence[Fold]
    pairs: Ints
    same: Bools
    person: Ints
    identities: bool
    background_fold: bool
    seed: int
    crossed: bool = False


def people(y: Ints, pairs: Ints, same: Bools) -> Ints:
    """Return each row's person. Classes and images that matched pairs link are one person."""
    person = own_classes(y)
    return components(person.max() + 1, person[pairs[same]])[person]


def disjoint_folds(person: Ints, pairs: Ints, same: Bools, count: int) -> Ints | None:
    """Return each row's fold, so that no person or pair is in two, or None if that is impossible.

    People who are linked by pairs must stay together, so whole connected components are dealt out,
    the largest first, each to the fold that has the fewest pairs of its type.
    """
    component = components(person.max() + 1, person[pairs])[person]
    fold_of = np.arange(component.max() + 1) % count
    loads = np.zeros((count, 2), np.int64)
    for group in sorted(members(component[pairs[:, 0]]), key=len, reverse=True):
        load = np.bincount(same[group], minlength=2)
        fold = int(np.argmin(loads @ load))
        loads[fold] += load
        fold_of[component[pairs[group[0], 0]]] = fold
    balanced = loads.min() > 0 and loads.sum(axis=1).max() <= len(pairs) * max(0.4, 1.5 / count)
    return fold_of[component] if balanced else None


def crossed_folds(person: Ints, pairs: Ints, same: Bools, groups: int) -> Ints | None:
    """Return each pair's fold in a list whose people are all linked, or None if they are too few.

    The people are dealt into `groups`, and there is a fold for every two groups. It has the pairs
    between those two, and a share of the pairs within each. So every pair is tested once, and the
    pairs among the other groups are left to train on.
    """
    sides = person[pairs]
    paired = np.unique(sides)
    matched = np.bincount(sides[same, 0], minlength=person.max() + 1)
    rank = np.zeros(len(matched), np.int64)
    rank[paired[np.argsort(-matched[paired], kind="stable")]] = np.arange(len(paired))
    turn, group = np.divmod(rank[sides], groups)
    first, second = group.T
    # All the matched pairs of one person go to one fold.
    partner = np.where(first != second, second, (first + 1 + turn[:, 0] % (groups - 1)) % groups)
    fold = np.empty(len(pairs), np.int64)
    for number, two in enumerate(combinations(range(groups), 2)):
        tested = np.isin(first, two) & np.isin(partner, two)
        trained = ~np.any(np.isin(sides, sides[tested]), axis=1)
        if len(np.unique(same[tested])) < 2 or len(np.unique(same[trained])) < 2:
            return None
        fold[tested] = number
    return fold
