"""Turns folds into splits. This is where identities and test images are kept from training."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import PairList
from ossbench.protocols.folds import disjoint_folds, people
from ossbench.protocols.indices import members, positions
from ossbench.protocols.plan import Split, Training
from ossbench.protocols.shapes import Pairs


class Fold(NamedTuple):
    rows: Ints  # The images that it gives to training.
    listed: Ints  # Its places in the pair list.


def _joined(folds: Sequence[Fold]) -> Fold:
    rows, listed = zip(*folds, strict=True)
    return Fold(np.unique(np.concatenate(rows)), np.concatenate(listed))


class PairSplitter:
    def __init__(
        self, y: Ints, listed: PairList, identities: bool, background_fold: bool, seed: int
    ) -> None:
        assert listed.fold is not None
        self.listed, self.seed = listed, seed
        self.identities, self.background_fold = identities, background_fold
        self.person = people(y, listed.pairs, listed.same)
        self.notes = list(listed.notes)
        self.folds = self._folds(members(listed.fold))
        last = len(self.folds) - 1
        self.tested = [last] if listed.last_fold_only else list(range(last + 1))

        shown = np.concatenate([np.unique(listed.pairs[fold.listed]) for fold in self.folds])
        if shared := int((np.bincount(shown) > 1).sum()):
            self.notes.append(
                f"{shared} images are in several folds. Each split keeps its test images, and the "
                "pairs that hold them, out of training."
            )
        known = (y[listed.pairs] >= 0).all(axis=1)
        if wrong := int((known & (np.equal(*y[listed.pairs].T) != listed.same)).sum()):
            self.notes.append(f"The labels of {wrong} pairs contradict their images' classes.")

    def _folds(self, places: list[Ints]) -> list[Fold]:
        shown = [np.unique(self.listed.pairs[listed]) for listed in places]
        if not self.identities:
            return list(map(Fold, shown, places))
        row_fold = self.listed.row_fold
        if row_fold is None:
            self.notes.append("No list of people: training uses the people whom its pairs name.")
            fold_of = np.full(self.person.max() + 1, -1)
            for fold, rows in enumerate(shown):
                named = np.unique(self.person[rows])
                # A person who is in several folds gives only the listed images.
                fold_of[named] = np.where(fold_of[named] == -1, fold, -2)
            row_fold = fold_of[self.person]
        return [
            Fold(np.union1d(rows, np.flatnonzero(row_fold == fold)), listed)
            for fold, (rows, listed) in enumerate(zip(shown, places, strict=True))
        ]

    def training_folds(self, tested: int | None) -> list[Fold]:
        """The folds after the tested one, in a circle. With None, all that may ever train."""
        if tested is None:
            return self.folds[:-1] if self.listed.last_fold_only else self.folds
        return self._without(self.folds[tested + 1 :] + self.folds[:tested], self.folds[tested])

    def outer(self) -> list[Split]:
        return [self._split(self.training_folds(k), self.folds[k]) for k in self.tested]

    def _inner(self, folds: list[Fold], count: int) -> list[Split]:
        """Splits of one split's training folds."""
        folds = self._at_least(count, folds)
        splits = []
        for part in range(count):
            held_out = _joined(folds[part::count])
            rest = [fold for i, fold in enumerate(folds) if i % count != part]
            splits.append(self._split(self._without(rest, held_out), held_out))
        return splits

    def _split(self, training: list[Fold], test: Fold) -> Split:
        pairs, same = self.listed.pairs[test.listed], self.listed.same[test.listed]
        return Split(self.training(training), Pairs(pairs=pairs, same=same))

    def _without(self, folds: list[Fold], test: Fold) -> list[Fold]:
        tested = np.zeros(len(self.person), bool)
        tested[self.listed.pairs[test.listed]] = True
        kept = []
        for rows, listed in folds:
            listed = listed[~tested[self.listed.pairs[listed]].any(axis=1)]
            rows = rows[~tested[rows]] if self.identities else np.unique(self.listed.pairs[listed])
            kept.append(Fold(rows, listed))
        return kept

    def _at_least(self, count: int, folds: list[Fold]) -> list[Fold]:
        """The folds, or if they are too few, as in View 1, finer person-disjoint ones."""
        if len(folds) >= count:
            return folds
        rows, listed = _joined(folds)
        pairs, same = self.listed.pairs[listed], self.listed.same[listed]
        for finer in range(max(count, 9), count - 1, -1):
            fold = disjoint_folds(self.person, pairs, same, finer)
            if fold is not None:
                return [
                    Fold(rows[fold[rows] == k], listed[fold[pairs[:, 0]] == k])
                    for k in range(finer)
                ]
        raise UserError(
            f"These settings need {count} person-disjoint training folds; there are {len(folds)}, "
            "which cannot be divided. Use more folds, or fewer fusion.inner_splits."
        )

    def _shuffled(self, values: Ints) -> Ints:
        # Rows are sorted by name and lists by person, so either order would tell identities.
        return np.random.default_rng(self.seed).permutation(values)

    def training(self, folds: list[Fold]) -> Training:
        inner = partial(self._inner, folds)
        if self.background_fold:
            folds = self._at_least(2, folds)
        rows, listed = map(self._shuffled, _joined(folds))
        same = self.listed.same[listed]
        background, for_classifier = rows, np.ones(len(listed), bool)
        if self.background_fold:
            background = self._shuffled(folds[0].rows)
            for_classifier = ~np.isin(listed, folds[0].listed)
        if len(np.unique(same[for_classifier])) < 2:
            raise UserError(
                "Without the test images, a split has no matched or no mismatched training pair. "
                "Use a list whose folds share fewer images."
            )
        y = np.unique(self.person[rows], return_inverse=True)[1] if self.identities else None
        blocks = tuple(self._shuffled(fold.rows) for fold in folds if len(fold.rows))
        return Training(
            rows=rows,
            y=y,
            pairs=positions(self.listed.pairs[listed], rows),
            same=same,
            for_classifier=for_classifier,
            background=background,
            background_y=None if y is None else y[positions(background, rows)],
            blocks=blocks if sum(map(len, blocks)) == len(rows) else (),
            inner=inner,
        )
