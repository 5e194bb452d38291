"""The folds of a pair list, and how to make them for a list that has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.protocols.indices import components, members


class Fold(NamedTuple):
    """The dataset `rows` that a fold gives to training, and the indices of its `listed` pairs."""

    rows: Ints
    listed: Ints


@dataclass(frozen=True, eq=False, kw_only=True)
class PairFolds:
    """Some folds of a pair list, with all that is needed to make a training of any of them.

    `pairs` and `same` are the whole list, and `person` gives each dataset row's person. With
    `identities`, training may see who is who. With `background_fold`, the first training fold is
    the negative set.
    """

    folds: Sequence[Fold]
    pairs: Ints
    same: Bools
    person: Ints
    identities: bool
    background_fold: bool
    seed: int


def people(y: Ints, pairs: Ints, same: Bools) -> Ints:
    """Return each row's person. Unlabelled images that matched pairs link are one person."""
    return np.where(y >= 0, y, y.max() + 1 + components(len(y), pairs[same]))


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


def sliced_folds(same: Bools, count: int) -> Ints:
    """Return each pair's fold, which is a slice of the matched pairs and one of the mismatched."""
    fold = np.empty(len(same), np.int64)
    for kind in (same, ~same):
        fold[kind] = np.arange(kind.sum()) * count // kind.sum()
    return fold
