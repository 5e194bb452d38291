"""The threshold for a false-accept rate, set on people whom the model is never fitted on."""

from typing import Any, cast

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import implements
from ossbench.contract.traits import ProtocolTraits
from ossbench.measures.operating_point import OperatingPoint
from ossbench.protocols.indices import members
from ossbench.protocols.inner_splits import TooFewPeopleError, inner_splits, people_in
from ossbench.protocols.plan import Plan, Training
from ossbench.protocols.shapes import Pairs
from ossbench.runner.features.source import Features
from ossbench.runner.fitted import FittedMethod
from ossbench.runner.scoring.new_items import apply_method

_IMAGES_A_PERSON = 10  # So that nobody dominates the rates.
_MOST_IMAGES = 4000
_MOST_IMAGES_PAIR_BY_PAIR = 400


def checked_rate(far: Any) -> float:
    """Return `far` as a float, unless it is no rate."""
    if isinstance(far, bool) or not isinstance(far, int | float | np.floating) or not 0 < far < 1:
        raise UserError(f"far={far} is not allowed: it is a rate between 0 and 1, such as 0.001.")
    return float(far)


class HeldOutPeople:
    """A third of a training's people, for the threshold. `training` is that of the others."""

    def __init__(
        self, features: Features, plan: Plan, protocol: ProtocolTraits, whole: Training, far: float
    ) -> None:
        self._features = features
        self._far = checked_rate(far)
        dataset = features.dataset
        try:
            (split,) = inner_splits(
                dataset, plan, whole, [3], features.options.seed, last_only=True
            )
        except TooFewPeopleError as error:
            raise self._too_few_people() from error
        self.training = split.training
        self._person = people_in(dataset, plan, whole)
        unseen = ~np.isin(self._person, self._person[self.training.all_rows])
        test = cast(Pairs, split.test)
        usable = unseen[test.pairs].all(axis=1)
        if len(np.unique(test.same[usable])) < 2:
            raise self._too_few_people()
        labelled = whole.rows[dataset.y[whole.rows] >= 0]
        self._rows = np.sort(labelled[unseen[labelled]])
        self._listed = None
        if "y" not in protocol.labels or not len(self._rows):
            # Without identities, only the listed pairs are known to be matched or mismatched.
            self._listed = Pairs(pairs=test.pairs[usable], same=test.same[usable])

    def operating_point(self, fitted: FittedMethod) -> OperatingPoint:
        """Score the held-out people, and return the threshold with its error rates."""
        listed = self._listed
        rows = self._sample(fitted) if listed is None else listed.items
        applied = apply_method(fitted, (self._features, rows))
        failed = list(self._features.report.failures)  # The model will refuse these.
        if listed is None:
            rows = rows[~np.isin(rows, failed)]
            S = np.vstack(applied.search(rows, rows, lambda strip, scores: scores)).T
            upper = np.triu(np.ones(S.shape, bool), 1)
            scores = S[upper].astype(np.float64)
            person = self._person[rows].astype(np.int32)
            people = np.column_stack([person[side] for side in np.nonzero(upper)])
            same = people[:, 0] == people[:, 1]
        else:
            usable = ~np.any(np.isin(listed.pairs, failed), axis=1)
            scores = applied.pair_scores(listed.pairs, self._features.names)[usable]
            people = self._person[listed.pairs[usable]]
            same = listed.same[usable]
        if same.all() or not same.any():
            raise self._too_few_people()
        return OperatingPoint.at(self._far, scores, same, people)

    def _sample(self, fitted: FittedMethod) -> Ints:
        """Return a few images each of random people, as many as can be scored in good time."""
        parts = (part for member in fitted.members for system in member for part in system.parts)
        has_matrix = all(implements(part.similarity, "matrix") for part in parts)
        most = _MOST_IMAGES if has_matrix else _MOST_IMAGES_PAIR_BY_PAIR
        rng = np.random.default_rng([self._features.options.seed, 5])
        people = members(self._person[self._rows])
        people = [rng.permutation(indices)[:_IMAGES_A_PERSON] for indices in people]
        people = [people[i] for i in rng.permutation(len(people))]
        return np.sort(self._rows[np.concatenate(people)[:most]])

    def _too_few_people(self) -> UserError:
        return UserError(
            f"far={self._far:g} holds a third of the people out of training, and there are too few "
            "for that. It needs at least 6 people with two usable images each, and many more for a "
            "useful threshold. Add people."
        )
