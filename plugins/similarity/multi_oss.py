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
    """The terms of a vector x that the one-shot score against a small negative set needs.

    The only other term is the inner product of the two vectors, which all sets share. A small set
    therefore forms no vector of full length. Below, z = x − μ_A.
    """

    along_mean: Floats  # xᵀμ_A
    p: Floats  # z along the set's few axes
    quadratic: Floats  # zᵀS_W⁺z
    length: Floats  # ‖S_W⁺z‖, or ∞ where z defines no direction


def _projections(sets: list[NegativeSet], X: Floats) -> list[Floats]:
    """Project X onto each set's mean and, for small sets, its axes, in one product."""
    directions = [
        np.column_stack(
            [negatives.mean, negatives.axes] if negatives.inverse is None else [negatives.mean]
        )
        for negatives in sets
    ]
    ends = np.cumsum([columns.shape[1] for columns in directions])
    projected = X.reshape(-1, X.shape[-1]) @ np.hstack(directions)
    return np.split(projected.reshape(*X.shape[:-1], -1), ends[:-1], axis=-1)


def _reduced(negatives: NegativeSet, projected: Floats, squares: Floats) -> _Reduced:
    mean = negatives.mean
    c = negatives.isotropic
    w = negatives.weights
    along_mean = projected[..., 0]
    p = projected[..., 1:] - mean @ negatives.axes
    p2 = p**2
    zz = squares - 2 * along_mean + mean @ mean
    length = np.sqrt(np.maximum(c**2 * zz + p2 @ (w**2 + 2 * c * w), 0))
    defined = (zz > 1e-12 * squares) & (length > 0)
    return _Reduced(along_mean, p, c * zz + p2 @ w, np.where(defined, length, np.inf))


def _few_negatives_pairs(negatives: NegativeSet, x: _Reduced, dots: Floats) -> Floats:
    """Compute `OneShot.pairs` from reduced terms, whose first axis holds the two sides."""
    mean = negatives.mean
    c = negatives.isotropic
    w = negatives.weights
    cross = c * (dots - x.along_mean.sum(axis=0) + mean @ mean) + (x.p[0] * x.p[1]) @ w
    return np.asarray(np.mean((cross - x.quadratic / 2) / x.length, axis=0))


def _few_negatives_matrix(negatives: NegativeSet, a: _Reduced, b: _Reduced, dots: Floats) -> Floats:
    """Compute `OneShot.matrix` from reduced terms, with the shared `dots` and one thin product."""
    mean = negatives.mean
    c = negatives.isotropic
    w = negatives.weights

    def as_model(x: _Reduced) -> Floats:
        bias = c * (mean @ mean - x.along_mean) - x.quadratic / 2
        model = np.column_stack([x.p * w, np.full_like(bias, -c), bias])
        return np.asarray(model / (2 * x.length[:, None]))

    def as_probe(x: _Reduced) -> Floats:
        return np.column_stack([x.p, x.along_mean, np.ones_like(x.quadratic)])

    scores = np.hstack([as_model(a), as_probe(a)]) @ np.hstack([as_probe(b), as_model(b)]).T
    if c:
        scores += dots * np.add.outer(c / (2 * a.length), c / (2 * b.length))
    return np.asarray(scores)


class MultiOneShot(BaseEstimator):
    """The base of similarities that give a one-shot score for each of several negative sets."""

    ridge: float
    cutoff = CUTOFF  # For models that were saved without this parameter.

    def _fit_sets(self, X: Array, sets: list[Ints]) -> Self:
        self.scorers_ = [OneShot(self.ridge, cutoff=self.cutoff).fit(X[rows]) for rows in sets]
        return self

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return the (pairs, sets) scores of each row of A with the same row of B."""
        X = np.array([A, B], np.float64)
        squares = np.einsum("sij,sij->si", X, X)
        dots = row_dots(*X)
        sets = [scorer.negatives_ for scorer in self.scorers_]
        scores = []
        for scorer, projected in zip(self.scorers_, _projections(sets, X), strict=True):
            negatives = scorer.negatives_
            if negatives.inverse is None:
                reduced = _reduced(negatives, projected, squares)
                scores.append(_few_negatives_pairs(negatives, reduced, dots))
            else:
                scores.append(scorer.pairs(A, B))
        return np.column_stack(scores)

    def matrix(self, A: Array, B: Array) -> Floats:
        """Return the (len(A), len(B), sets) scores of every row of A with every row of B."""
        sides = [np.asarray(X, np.float64) for X in (A, B)]
        squares = [row_dots(X, X) for X in sides]
        dots = sides[0] @ sides[1].T
        scores = np.empty((len(self.scorers_), *dots.shape))
        sets = [scorer.negatives_ for scorer in self.scorers_]
        projected = [_projections(sets, X) for X in sides]
        for k, scorer in enumerate(self.scorers_):
            negatives = scorer.negatives_
            if negatives.inverse is None:
                a, b = (_reduced(negatives, projected[side][k], squares[side]) for side in (0, 1))
                scores[k] = _few_negatives_matrix(negatives, a, b, dots)
            else:
                scores[k] = scorer.matrix(A, B)
        return np.moveaxis(scores, 0, -1)


def _pose_sets(pose: Ints) -> list[Ints]:
    bins, sizes = np.unique(pose, return_counts=True)
    return [np.flatnonzero(pose == value) for value in bins[sizes > 1]]


class MultiOneShotByPose(MultiOneShot):
    """Give one-shot scores by pose: one against each pose bin of the training images.

    Parameters
    ----------
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.
    cutoff : float, default=1e-11
        Eigenvalues up to this fraction of the largest count as zero.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    sections 3 and 4.4.
    """

    def __init__(self, ridge: NonNegativeFloat = RIDGE, cutoff: Cutoff = CUTOFF) -> None:
        self.ridge = ridge
        self.cutoff = cutoff

    def fit(self, X: Array, pose: Ints) -> Self:
        """Make a negative set of each pose bin that has at least two images."""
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
        """Return the `people` and `min_images` that the largest training classes can supply."""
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
    """Give one-shot scores by identity: one against each of some random training people.

    Parameters
    ----------
    people : int, default=20
        The number of people, each of whose images form one negative set.
    min_images : int, default=10
        The smallest number of images that a chosen person may have.
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.
    random_state : int or None, default=None
        The seed for the choice of people.
    cutoff : float, default=1e-11
        Eigenvalues up to this fraction of the largest count as zero.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    sections 3 and 4.4.
    """

    def fit(self, X: Array, y: Ints) -> Self:
        """Choose the people, and make a negative set of each person's images."""
        return self._fit_sets(X, self._identity_sets(y))


class MultiOneShotByIdentityAndPose(_ByIdentity):
    """Give the one-shot scores by identity, followed by the one-shot scores by pose.

    Parameters
    ----------
    people : int, default=20
        The number of people, each of whose images form one negative set.
    min_images : int, default=10
        The smallest number of images that a chosen person may have.
    ridge : float, default=0.1
        The fraction of its largest eigenvalue that is added to the diagonal of a negative set's
        covariance. 0 gives the papers' pseudo-inverse.
    random_state : int or None, default=None
        The seed for the choice of people.
    cutoff : float, default=1e-11
        Eigenvalues up to this fraction of the largest count as zero.

    References
    ----------
    Taigman, Wolf and Hassner, "Multiple One-Shots for Utilizing Class Label Information", 2009,
    sections 3 and 4.4.
    """

    def fit(self, X: Array, y: Ints, pose: Ints) -> Self:
        """Make a negative set of each chosen person, and then of each pose bin."""
        return self._fit_sets(X, self._identity_sets(y) + _pose_sets(pose))
