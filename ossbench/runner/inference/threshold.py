"""The threshold for a false-accept rate, set on people whom the model has not seen."""

from typing import Any, cast

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.measures.operating_point import ErrorRate as ErrorRate
from ossbench.measures.operating_point import OperatingPoint as OperatingPoint
from ossbench.protocols.folds import people
from ossbench.protocols.indices import members, positions
from ossbench.protocols.people import inner_splits
from ossbench.protocols.plan import Training
from ossbench.protocols.shapes import Pairs
from ossbench.runner.context import Context
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.inference.described import Described

_IMAGES_A_PERSON = 10  # So that nobody dominates the rates.
_IMAGES, _IMAGES_PAIR_BY_PAIR = 4000, 400


def _too_few_people(far: float) -> UserError:
    return UserError(
        f"far={far:g} holds a third of the people out of training, and there are too few for that. "
        "It needs at least 6 people with two usable images each, and many more for a useful "
        "threshold; pairs must come in 3 or more folds of different people. Add people or folds."
    )


def checked_rate(far: Any) -> float:
    if isinstance(far, bool) or not isinstance(far, int | float | np.floating) or not 0 < far < 1:
        raise UserError(f"far={far} is not allowed: it is a rate between 0 and 1, such as 0.001.")
    return float(far)


class HeldOut:
    """A third of a training's people, for the threshold, and the `training` of the rest."""

    def __init__(self, run: Context, whole: Training, identities: bool, far: float) -> None:
        self._run, self._far = run, checked_rate(far)
        try:
            split = inner_splits(run.dataset, whole, 3, run.seed)[-1]
        except UserError as error:
            raise _too_few_people(far) from error
        self.training, test = split.training, cast(Pairs, split.test)
        self._person = _people(run.dataset, whole)
        self._unseen = ~np.isin(self._person, self._person[self.training.all_rows])
        clear = self._unseen[test.pairs].all(axis=1)
        if len(np.unique(test.same[clear])) < 2:
            raise _too_few_people(far)
        labelled = whole.rows[run.dataset.y[whole.rows] >= 0]
        self._rows = np.sort(labelled[self._unseen[labelled]])
        # Without identities, only the listed pairs are known to be matched or mismatched.
        paired = identities and len(self._rows)
        self._listed = None if paired else Pairs(pairs=test.pairs[clear], same=test.same[clear])

    def _sample(self, most: int) -> Ints:
        """Some images each of people drawn at random."""
        rng = np.random.default_rng([self._run.seed, 5])
        groups = [
            rng.permutation(own)[:_IMAGES_A_PERSON] for own in members(self._person[self._rows])
        ]
        groups = [groups[i] for i in rng.permutation(len(groups))]
        return np.sort(self._rows[np.concatenate(groups)[:most]])

    def operating_point(self, fits: list[list[FittedSystem]], classifier: Any) -> OperatingPoint:
        run, listed = self._run, self._listed
        parts = (part for systems in fits for system in systems for part in system.parts)
        quick = all(hasattr(part.similarity, "matrix") for part in parts)
        most = _IMAGES if quick else _IMAGES_PAIR_BY_PAIR
        rows = self._sample(most) if listed is None else np.unique(listed.pairs)
        described, items = Described(fits, classifier, (run, rows)), np.arange(len(rows))
        person = np.unique(self._person[rows], return_inverse=True)[1].astype(np.int32)
        faced = ~np.isin(rows, list(run.faces.missing))  # The model will refuse the others.
        if listed is None:
            counted = np.triu(np.outer(faced, faced), 1)
            scores = described.matrix(items, items)[counted]
            who = np.column_stack([person[side] for side in np.nonzero(counted)])
            return OperatingPoint.at(self._far, scores, who[:, 0] == who[:, 1], who)
        pairs = positions(listed.pairs, rows)
        kept = faced[pairs].all(axis=1)
        scores = described.pair_scores(pairs)[kept]
        return OperatingPoint.at(self._far, scores, listed.same[kept], person[pairs[kept]])


def _people(dataset: Dataset, training: Training) -> Ints:
    if training.pairs is None or training.same is None:
        return people(dataset.y, np.empty((0, 2), np.int64), np.empty(0, bool))
    return people(dataset.y, training.rows[training.pairs], training.same)
