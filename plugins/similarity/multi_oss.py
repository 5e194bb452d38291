"""Multiple one-shot scores (Taigman, Wolf and Hassner, 2009, sections 3 and 4.4)."""

from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints, Training, UserError
from ossbench_plugins.similarity.euclidean import row_dots
from ossbench_plugins.similarity.negatives import CUTOFF, Cutoff, NegativeSet
from ossbench_plugins.similarity.oss import RIDGE, OneShot


class _Reduced(NamedTuple):
    """All that Eq. 5 needs of a vector x besides its inner product with the other, which all sets
    share. A small set then forms no d-vector. With z = x − μ_A:
    """

    along_mean: Floats  # xᵀμ_A
    p: Floats  # z along the set's few axes
    own: Floats  # zᵀS_W⁺z
    length: Floats  # ‖S_W⁺z‖, or ∞ where z defines no direction


def _projections(sets: list[NegativeSet], X: Floats) -> list[Floats]:
    """X along each small set's mean and axes, from one product. Large sets get the mean alone."""
    own = [np.column_stack([s.mean, s.axes] if s.inverse is None else [s.mean]) for s in sets]
    ends = np.cumsum([columns.shape[1] for columns in own])
    projected = X.reshape(-1, X.shape[-1]) @ np.hstack(own)
    return np.split(projected.reshape(*X.shape[:-1], -1), ends[:-1], axis=-1)


def _reduced(negatives: NegativeSet, projected: Floats, squares: Floats) -> _Reduced:
    mean, c, w = negatives.mean, negatives.isotropic, negatives.weights
    along_mean, p = projected[..., 0], projected[..., 1:] - mean @ negatives.axes
    p2 = p**2
    zz = squares - 2 * along_mean + mean @ mean
    length = np.sqrt(np.maximum(c**2 * zz + p2 @ (w**2 + 2 * c * w), 0))
    defined = (zz > 1e-12 * squares) & (length > 0)
    return _Reduced(along_mean, p, c * zz + p2 @ w, np.where(defined, length, np.inf))


def _few_negatives_pairs(negatives: NegativeSet, x: _Reduced, dots: Floats) -> Floats:
    """`OneShot.pairs`, with the two sides along the first axis of `x`."""
    mean, c, w = negatives.mean, negatives.isotropic, negatives.weights
    cross = c * (dots - x.along_mean.sum(axis=0) + mean @ mean) + (x.p[0] * x.p[1]) @ w
    return np.asarray(np.mean((cross - x.own / 2) / x.length, axis=0))


def _few_negatives_matrix(negatives: NegativeSet, a: _Reduced, b: _Reduced, dots: Floats) -> Floats:
    """`OneShot.matrix`. All but the shared `dots` is one thin product."""
    mean, c, w = negatives.mean, negatives.isotropic, negatives.weights

    def as_model(x: _Reduced) -> Floats:
        bias = c * (mean @ mean - x.along_mean) - x.own / 2
        model = np.column_stack([x.p * w, np.full_like(bias, -c), bias])
        return np.asarray(model / (2 * x.length[:, None]))

    def as_probe(x: _Reduced) -> Floats:
        return np.column_stack([x.p, x.along_mean, np.ones_like(x.own)])

    scores = np.hstack([as_model(a), as_probe(a)]) @ np.hstack([as_probe(b), as_model(b)]).T
    if c:
        scores += dots * np.add.outer(c / (2 * a.length), c / (2 * b.length))
    return np.asarray(scores)


class MultiOneShot(BaseEstimator):
    """One one-shot score for each of several negative sets."""

    ridge: float
    cutoff = CUTOFF

    def _fit_sets(self, X: Array, sets: list[Ints]) -> Self:
        self.scorers_ = [OneShot(self.ridge, cutoff=self.cutoff).fit(X[rows]) for rows in sets]
        return self

    def pairs(self, A: Array, B: Array) -> Floats:
        X = np.array([A, B], np.float64)
        squares, dots = np.einsum("sij,sij->si", X, X), row_dots(*X)
        sets = [scorer.negatives_ for scorer in self.scorers_]
        scores = [
            _few_negatives_pairs(negatives, _reduced(negatives, along, squares), dots)
            if negatives.inverse is None
            else scorer.pairs(A, B)
            for scorer, negatives, along in zip(
                self.scorers_, sets, _projections(sets, X), strict=True
            )
        ]
        return np.column_stack(scores)

    def matrix(self, A: Array, B: Array) -> Floats:
        """(n, m, sets): the scores of each row of A with each row of B."""
        sides = [np.asarray(X, np.float64) for X in (A, B)]
        squares, dots = [row_dots(X, X) for X in sides], sides[0] @ sides[1].T
        scores = np.empty((len(self.scorers_), *dots.shape))
        sets = [scorer.negatives_ for scorer in self.scorers_]
        along = [_projections(sets, X) for X in sides]
        for k, scorer in enumerate(self.scorers_):
            if (negatives := scorer.negatives_).inverse is None:
                a, b = (_reduced(negatives, along[side][k], squares[side]) for side in (0, 1))
                scores[k] = _few_negatives_matrix(negatives, a, b, dots)
            else:
                scores[k] = scorer.matrix(A, B)
        return np.moveaxis(scores, 0, -1)


def _pose_sets(pose: Ints) -> list[Ints]:
    bins, sizes = np.unique(pose, return_counts=True)
    return [np.flatnonzero(pose == value) for value in bins[sizes > 1]]


class MultiOneShotByPose(MultiOneShot):
    """A one-shot score against each pose bin of the training images."""

    def __init__(self, ridge: NonNegativeFloat = RIDGE, cutoff: Cutoff = CUTOFF) -> None:
        self.ridge = ridge
        self.cutoff = cutoff

    def fit(self, X: Array, pose: Ints) -> Self:
        return self._fit_sets(X, _pose_sets(pose))


class _ByIdentity(MultiOneShot):
    def __init__(
        self,
        people: PositiveInt = 20,
        min_images: Annotated[int, Field(ge=2)] = 10,
        ridge: NonNegativeFloat = RIDGE,
        random_state: int | None = None,
        cutoff: Cutoff = CUTOFF,
    ) -> None:
        self.people = people
        self.min_images = min_images
        self.ridge = ridge
        self.random_state = random_state
        self.cutoff = cutoff

    def sizes_for(self, training: Training) -> dict[str, int]:
        sizes = np.sort(np.bincount(training.y))[::-1] if training.y is not None else np.empty(0)
        largest = sizes[sizes > 1][: self.people]
        return {"people": len(largest), "min_images": largest[-1]} if len(largest) else {}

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
