"""The threshold for a false-accept rate, set on people whom the model has not seen."""

from dataclasses import dataclass
from typing import Any, Self, cast

import numpy as np
from scipy.sparse import coo_array
from scipy.special import betaincinv

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note
from ossbench.datasets.base import Dataset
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
_ENOUGH_ERRORS = 10


@dataclass(frozen=True)
class ErrorRate:
    """`low` to `high` is the 95% interval for the rate among as many other people."""

    rate: float
    low: float
    high: float
    pairs: int

    def __str__(self) -> str:
        return f"{self.rate:.3g} (95% interval {self.low:.3g} to {self.high:.3g})"


def error_rate(wrong: Bools, who: Ints) -> ErrorRate:
    """Of pairs whose two people are `who`. Pairs that share a person are not independent.

    The variance comes from each person's excess of errors. It gives the number of independent
    trials that would vary as much, for Clopper and Pearson's interval.
    """
    rate, size = float(wrong.mean()), int(who.max()) + 1
    two = who[:, 0] != who[:, 1]
    excess = np.bincount(who[:, 0], wrong - rate, size)
    excess += np.bincount(who[two, 1], wrong[two] - rate, size)
    variance = float(excess @ excess) / len(wrong) ** 2
    couples = coo_array((np.ones(len(who), bool), np.sort(who).T), (size, size)).tocsr().nnz
    trials = min(couples, rate * (1 - rate) / variance if variance else np.inf)
    trials /= 2  # The other people's rate varies as much again.
    errors = rate * trials
    low = betaincinv(errors, trials - errors + 1, 0.025) if rate > 0 else 0
    high = betaincinv(errors + 1, trials - errors, 0.975) if rate < 1 else 1
    low = low if low * len(wrong) >= 1 else 0  # Less than one error is none.
    return ErrorRate(rate, float(low), float(high), len(wrong))


@dataclass(frozen=True)
class OperatingPoint:
    """The rate `far` that was asked for, its threshold, and the errors on the held-out `people`."""

    far: float
    threshold: float
    people: int
    false_accepts: ErrorRate
    false_rejects: ErrorRate

    @classmethod
    def at(cls, far: float, scores: Floats, same: Bools, who: Ints) -> Self:
        """The lowest threshold that at most the share `far` of mismatched scores exceed."""
        if same.all() or not same.any():
            raise _too_few_people(far)
        mismatched = scores[~same]
        allowed = min(int(far * len(mismatched) * (1 + 1e-10)), len(mismatched) - 1)
        threshold = float(np.partition(mismatched, -1 - allowed)[-1 - allowed])
        if allowed < _ENOUGH_ERRORS:
            outcome = f"rests on {allowed} false accepts" if allowed else "is their highest score"
            note(
                f"{len(mismatched):,} held-out mismatched pairs are too few for far={far:g}, which "
                f"needs about {round(_ENOUGH_ERRORS / far):,}. The threshold {outcome}, and the "
                "true rate may be much higher. Add people."
            )
        distinct, who = np.unique(who, return_inverse=True)
        false_accepts = error_rate(mismatched > threshold, who[~same])
        false_rejects = error_rate(scores[same] <= threshold, who[same])
        return cls(far, threshold, len(distinct), false_accepts, false_rejects)

    def __str__(self) -> str:
        accepts, rejects = self.false_accepts, self.false_rejects
        return (
            f"The threshold for far={self.far:g} was set on {self.people:,} held-out people. "
            "Among as many others, photographed alike, expect:\n"
            f"  false-accept rate {accepts}, from {accepts.pairs:,} mismatched pairs\n"
            f"  false-reject rate {rejects}, from {rejects.pairs:,} matched pairs"
        )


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
