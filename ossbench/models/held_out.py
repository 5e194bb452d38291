"""A model's strict threshold, set on people whom its stages are never fitted on, and its units."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import implements
from ossbench.contract.methods import Method, systems_of
from ossbench.contract.traits import ClassifierTraits, ProtocolTraits
from ossbench.measures.operating_point import OperatingPoint
from ossbench.measures.rates import allowed_errors
from ossbench.measures.variance import count_couples
from ossbench.models.strangers import StrangerScores
from ossbench.protocols.captures import captures
from ossbench.protocols.indices import chunks, distinct, members
from ossbench.protocols.inner_splits import TooFewPeopleError, inner_splits, people_in
from ossbench.protocols.plan import Plan, Training
from ossbench.protocols.shapes import Pairs
from ossbench.runner.compatibility import has_given_threshold, learns_from_items
from ossbench.runner.engine import map_in_threads
from ossbench.runner.features.source import Features
from ossbench.runner.fitted import FittedMethod
from ossbench.runner.scoring.new_items import apply_method

Far = float | Literal["auto"] | None
_DEFAULT_FAR = 0.001
_FEWEST_COUPLES = 20  # On average, at most 1 in 21 new pairs beats the highest score of these.
_IMAGES_A_PERSON = 10  # So that nobody dominates the rates.
_MOST_IMAGES = 4000
_MOST_IMAGES_PAIR_BY_PAIR = 400
_REFERENCES_AT_ONCE = 256


def checked_far(far: Any) -> Far:
    """Return `far`, unless it is neither a rate, "auto" nor None."""
    if far is None or far == "auto":
        return cast(Far, far)
    if isinstance(far, bool) or not isinstance(far, int | float | np.floating) or not 0 < far < 1:
        raise UserError(
            f"far={far} is not allowed: it is auto, none, or a rate between 0 and 1, such as 0.001."
        )
    return float(far)


def sample_of_people(rows: Ints, person: Ints, most: int, seed: int) -> Ints:
    """Return at most `most` of the rows, sorted, of as many people as possible.

    Random people give two images each, for a matched pair. If that leaves room, each gives a third,
    and so on up to ten.
    """
    rng = np.random.default_rng([seed, 5])
    people = [rng.permutation(indices)[:_IMAGES_A_PERSON] for indices in members(person[rows])]
    people = [people[i] for i in rng.permutation(len(people))]
    turn = np.concatenate([np.arange(len(images)).clip(min=1) for images in people])
    return np.sort(rows[np.concatenate(people)[np.argsort(turn, kind="stable")[:most]]])


class _ListedPairs(NamedTuple):
    """Held-out `pairs` of rows, and whether each is matched."""

    pairs: Ints
    same: Bools

    def sides(self, of_rows: Array) -> Array:
        """Return the values of each pair's two rows."""
        return of_rows[self.pairs]

    def scores(self, fitted: FittedMethod, features: Features) -> Floats:
        applied = apply_method(fitted, (features, distinct(self.pairs)))
        return applied.pair_scores(self.pairs, features.names)


class _AllPairs:
    """The pairs of some `rows` that a square mask marks, which is far smaller than their list."""

    def __init__(self, rows: Ints, wanted: Bools, person: Ints) -> None:
        paired = wanted.any(axis=0) | wanted.any(axis=1)
        self._rows = rows[paired]
        self._wanted = wanted if paired.all() else wanted[np.ix_(paired, paired)]
        self.same: Bools = (person[self._rows, None] == person[self._rows])[self._wanted]

    def sides(self, of_rows: Array) -> Array:
        """Return the values of each pair's two rows."""
        values = of_rows[self._rows]
        second = np.broadcast_to(values, self._wanted.shape)[self._wanted]
        return np.column_stack([values.repeat(self._wanted.sum(axis=1)), second])

    def scores(self, fitted: FittedMethod, features: Features) -> Floats:
        def of_references(rows: slice) -> Floats:
            wanted = self._wanted[rows]
            probes = wanted.any(axis=0)
            if not probes.any():
                return np.empty(0)
            S = applied.matrix(self._rows[rows], self._rows[probes], order="F")
            return S.T[wanted[:, probes]]

        applied = apply_method(fitted, (features, self._rows))
        strips = chunks(len(self._rows), _REFERENCES_AT_ONCE)
        scores = map_in_threads(of_references, strips, features.options.n_jobs)
        return np.concatenate(scores, dtype=np.float64)


class HeldOutPeople:
    """A third of a training's people, for the threshold. `training` is that of the others.

    It raises TooFewPeopleError if their pairs cannot give the threshold, before anything is fitted.
    """

    def __init__(
        self,
        features: Features,
        plan: Plan,
        protocol: ProtocolTraits,
        method: Method,
        whole: Training,
        far: float | Literal["auto"],
    ) -> None:
        _check_no_given_threshold(method.classifier)
        self._features = features
        self._far = far
        dataset = features.dataset
        seed = features.options.seed
        try:
            (split,) = inner_splits(dataset, plan, whole, [3], seed, last_only=True)
        except TooFewPeopleError as error:
            raise self._too_few("there are too few classes for that") from error
        self.training = split.training
        self._person = people_in(dataset, plan, whole)
        self._capture = captures(dataset)
        trained = self.training.all_rows
        unseen = ~np.isin(self._person, self._person[trained])
        unseen &= ~np.isin(self._capture, self._capture[trained])
        rows = np.sort(whole.rows[dataset.y[whole.rows] >= 0])
        if learns_from_items(method):
            rows = rows[unseen[rows]]

        self._most_images = None
        self._test: _AllPairs | _ListedPairs
        if "y" in protocol.labels and len(rows) > 0:
            self._most_images = _most(method)
            sample = sample_of_people(rows, self._person, self._most_images, seed)
            self._test = self._all_pairs(sample)
        else:  # Without identities, only the listed pairs are known to be matched or mismatched.
            test = cast(Pairs, split.test)
            usable = unseen[test.pairs].all(axis=1)
            self._test = _ListedPairs(test.pairs[usable], test.same[usable])
        self._people = self._test.sides(self._person.astype(np.int32))
        self._couples = self._check_enough(self._people, self._test.same)

    def thresholds(self, fitted: FittedMethod) -> tuple[OperatingPoint, StrangerScores]:
        """Score the held-out pairs, and return the threshold of a pair and those of searches."""
        scores = self._test.scores(fitted, self._features)
        same, people, couples = self._test.same, self._people, self._couples
        if failed := list(self._features.report.failures):  # The model will refuse these.
            has_failed = np.isin(np.arange(len(self._person)), failed)
            usable = ~self._test.sides(has_failed).any(axis=1)
            scores, same, people = scores[usable], same[usable], people[usable]
            couples = self._check_enough(people, same)
        far = _DEFAULT_FAR if self._far == "auto" else self._far
        point = OperatingPoint.at(far, scores, same, people)
        # With few pairs the threshold is their highest score, which shows no rate below this.
        point = replace(point, far=max(far, 1 / point.false_accepts.pairs))
        return point, StrangerScores.of(scores[~same] - point.threshold, couples, self._most_images)

    def _all_pairs(self, rows: Ints) -> _AllPairs:
        """Return the pairs of some sorted rows that span two captures, and train no classifier."""
        wanted = np.triu(self._capture[rows, None] != self._capture[rows], 1)
        trained = self.training.rows[self.training.classifier_pairs()[0]]
        trained = np.sort(trained[np.isin(trained, rows).all(axis=1)], axis=1)
        wanted[tuple(np.searchsorted(rows, trained).T)] = False
        return _AllPairs(rows, wanted, self._person)

    def _check_enough(self, people: Ints, same: Bools) -> int:
        """Return how many distinct pairs of people the mismatched pairs have, unless too few."""
        if same.all() or not same.any():
            raise self._too_few("they lack matched or mismatched pairs of usable images")
        mismatched = int(np.count_nonzero(~same))
        couples = count_couples(people.compress(~same, axis=0))
        if self._far == "auto" and couples < _FEWEST_COUPLES:
            raise self._too_few(f"they form {couples} of the {_FEWEST_COUPLES} pairs that it needs")
        if self._far != "auto" and not allowed_errors(self._far, mismatched):
            raise self._too_few(
                f"their {mismatched:,} mismatched pairs are too few for any rate below "
                f"{1 / mismatched:.2g}"
            )
        return couples

    def _too_few(self, reason: str) -> TooFewPeopleError:
        subject = "A strict threshold" if self._far == "auto" else f"far={self._far:g}"
        fix = "Add classes." if self._far == "auto" else "Add classes, or leave far out."
        return TooFewPeopleError(f"{subject} is set on held-out classes, and {reason}. {fix}")


def _check_no_given_threshold(classifier: Any) -> None:
    if has_given_threshold(classifier):
        raise UserError(
            "train sets the threshold itself, for the false-accept rate `far`. Drop classifier.at."
        )


def _most(method: Method) -> int:
    """Return how many images can all be compared with each other in good time."""
    similarities = (system.similarity for system in systems_of(method).values())
    has_matrix = all(implements(similarity, "matrix") for similarity in similarities)
    return _MOST_IMAGES if has_matrix else _MOST_IMAGES_PAIR_BY_PAIR


def _classifier_offset(fitted: FittedMethod) -> float | None:
    """Return what the classifier subtracts from the similarity, or None if it does more."""
    system, *others = (system for member in fitted.members for system in member)
    if others or fitted.classifier is not None or fitted.calibration is not None:
        return None
    if system.classifier is None:
        return 0.0
    if ClassifierTraits.of(system.classifier).subtracts_threshold:
        return float(system.classifier.cut)
    return None


def in_similarity_units(point: OperatingPoint, fitted: FittedMethod) -> OperatingPoint:
    """Restate a threshold on the classifier's output, if that classifier is a plain threshold."""
    return replace(point, threshold=point.threshold + (_classifier_offset(fitted) or 0.0))


def threshold_sentence(point: OperatingPoint, fitted: FittedMethod) -> str:
    """Say where the threshold lies, and on which value."""
    value = "the classifier's output" if _classifier_offset(fitted) is None else "the similarity"
    return (
        f"A pair matches where {value} is above {point.threshold:.7g}. "
        "The model's score is the excess."
    )
