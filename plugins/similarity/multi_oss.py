"""Multiple one-shot scores (Taigman, Wolf and Hassner, 2009, sections 3 and 4.4)."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints, UserError
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import NegativeSet
from ossbench_plugins.similarity.oss import RIDGE, OneShot


def _few_negatives_score(
    negatives: NegativeSet, X: Floats, squares: Floats, dots: Floats
) -> Floats:
    """`OneShot.pairs` of X[0] and X[1], without forming a d-vector for each set and pair.

    Eq. 5 needs only the pair's inner products, which all sets share, and its few coordinates along
    this set's axes.
    """
    mean, c, w = negatives.mean, negatives.isotropic, negatives.weights
    projected = X @ np.column_stack([mean, negatives.axes])
    along_mean, p = projected[..., 0], projected[..., 1:] - mean @ negatives.axes
    zz = squares - 2 * along_mean + mean @ mean
    cross = c * (dots - along_mean.sum(axis=0) + mean @ mean) + (p[0] * p[1]) @ w
    own = c * zz + p**2 @ w
    length = np.sqrt(np.maximum(c**2 * zz + p**2 @ (w**2 + 2 * c * w), 0))
    defined = (zz > 1e-12 * squares) & (length > 0)
    return np.asarray(np.mean((cross - own / 2) / np.where(defined, length, np.inf), axis=0))


class MultiOneShot(BaseEstimator):
    """One one-shot score for each of several negative sets."""

    ridge: float

    def _fit_sets(self, X: Array, sets: list[Ints]) -> Self:
        self.scorers_ = [OneShot(self.ridge).fit(X[rows]) for rows in sets]
        return self

    def pairs(self, A: Array, B: Array) -> Floats:
        X = np.array([A, B], np.float64)
        squares, dots = np.einsum("sij,sij->si", X, X), row_dots(*X)
        scores = [
            _few_negatives_score(scorer.negatives_, X, squares, dots)
            if scorer.negatives_.inverse is None
            else scorer.pairs(A, B)
            for scorer in self.scorers_
        ]
        return np.column_stack(scores)


def _pose_sets(pose: Ints) -> list[Ints]:
    bins, sizes = np.unique(pose, return_counts=True)
    return [np.flatnonzero(pose == value) for value in bins[sizes > 1]]


class MultiOneShotByPose(MultiOneShot):
    """A one-shot score against each pose bin of the training images."""

    def __init__(self, ridge: NonNegativeFloat = RIDGE) -> None:
        self.ridge = ridge

    def fit(self, X: Array, pose: Ints) -> Self:
        return self._fit_sets(X, _pose_sets(pose))


class _ByIdentity(MultiOneShot):
    def __init__(
        self,
        people: PositiveInt = 20,
        min_images: Annotated[int, Field(ge=2)] = 10,
        ridge: NonNegativeFloat = RIDGE,
        random_state: int | None = None,
    ) -> None:
        self.people = people
        self.min_images = min_images
        self.ridge = ridge
        self.random_state = random_state

    def _identity_sets(self, y: Ints) -> list[Ints]:
        labels, sizes = np.unique(y, return_counts=True)
        eligible = labels[sizes >= self.min_images]
        if len(eligible) < self.people:
            raise UserError(
                f"{self.people} people with {self.min_images} or more images are needed, and the "
                f"training set has {len(eligible)}. Lower similarity.people or "
                "similarity.min_images, or use similarity=oss."
            )
        chosen = np.random.default_rng(self.random_state).permutation(eligible)[: self.people]
        return [np.flatnonzero(y == person) for person in chosen]


class MultiOneShotByIdentity(_ByIdentity):
    """A one-shot score against the images of each of some random training people."""

    def fit(self, X: Array, y: Ints) -> Self:
        return self._fit_sets(X, self._identity_sets(y))


class MultiOneShotByIdentityAndPose(_ByIdentity):
    """The scores by identity, followed by the scores by pose."""

    def fit(self, X: Array, y: Ints, pose: Ints) -> Self:
        return self._fit_sets(X, self._identity_sets(y) + _pose_sets(pose))
