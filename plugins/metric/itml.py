"""Information-Theoretic Metric Learning (Davis, Kulis, Jain, Sra and Dhillon, 2007)."""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from ossbench import Array, Bools, Chain, Floats, Ints, UserError, compiled
from ossbench_plugins.metric.constraints import draw_constraints
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import DIMENSIONS, PCA, StartsWithPCA, as_floats
from ossbench_plugins.metric.wccn import WithinWhitening
from ossbench_plugins.normalize.l2 import L2

_BLOCK = 64
_PAIRS_AT_ONCE = 512

Bounds = Literal["pooled", "separate"]


@compiled(fastmath=True)
def _project_block(
    G: Floats, sign: Floats, slack: Floats, dual: Floats, gamma: float
) -> tuple[Floats, Floats]:
    """Project onto a block's constraints in turn, from G = V A Vᵀ of their differences V.

    Each projection is A += β(Av)(Av)ᵀ, and each Av is a linear combination of the rows of VA as it
    was at the start of the block. Return the coefficients and the β of the projections that change
    A. `slack` and `dual` are updated in place.
    """
    size = len(G)
    count = 0
    # Each row holds a row of G, followed by its coefficients.
    rows = np.empty((size, 2 * size))
    beta = np.empty(size)
    for k in range(size):
        row = rows[count]
        for x in range(size):
            row[x] = G[k, x]
            row[size + x] = x == k
        needed = row[k : size + k]
        for j in range(count):
            earlier = rows[j, k : size + k]
            weight = beta[j] * earlier[0]
            for x in range(size):
                needed[x] += weight * earlier[x]
        distance = row[k]
        alpha = min(dual[k], sign[k] * gamma / (gamma + 1) * (1 / distance - 1 / slack[k]))
        beta[count] = sign[k] * alpha / (1 - sign[k] * alpha * distance)
        slack[k] = 1 / (1 / slack[k] + sign[k] * alpha / gamma)
        dual[k] -= alpha
        count += alpha != 0
    return rows[:count, size:].astype(G.dtype), beta[:count].astype(G.dtype)


@compiled()
def _sweep(A: Floats, V: Floats, sign: Floats, slack: Floats, dual: Floats, gamma: float) -> None:
    """Project onto every constraint once, and update A in place after each block."""
    change = np.empty_like(A)
    for first in range(0, len(V), _BLOCK):
        block = slice(first, first + _BLOCK)
        U = V[block] @ A
        coefficients, beta = _project_block(
            U @ V[block].T, sign[block], slack[block], dual[block], gamma
        )
        if len(beta):
            Av = coefficients @ U
            np.dot(Av.T, beta.reshape(-1, 1) * Av, change)
            for i in range(len(A)):
                for j in range(len(A)):
                    A[i, j] += change[i, j]


def bregman_projections(
    V: Floats, same: Bools, bounds: Floats, gamma: float, sweeps: int
) -> Floats:
    """Return the Mahalanobis matrix A after `sweeps` passes over the constraints, in order.

    Row i of V is a pair's difference v. Its constraint is vᵀAv ≤ bounds[0] if the pair is matched,
    and vᵀAv ≥ bounds[1] if not. The large products have the precision of V.
    """
    A = np.eye(V.shape[1], dtype=V.dtype)
    dual = np.zeros(len(V))
    sign = np.where(same, 1.0, -1.0)
    slack = np.where(same, *bounds.astype(float))
    for _ in range(sweeps):
        _sweep(A, np.ascontiguousarray(V), sign, slack, dual, gamma)
    return np.asarray(A, float)


class ITMLStep(LinearMap):
    """The last step of `ITML`, which learns the metric. `count` is ITML's `constraints`.

    Attributes
    ----------
    bounds_ : array of shape (2,)
        The bounds on the squared distances of matched and of mismatched pairs.
    n_dropped_ : int
        The number of constraints that were dropped because their two vectors are identical.
    """

    bounds: Bounds = "pooled"  # For models that were saved without this parameter.

    def __init__(
        self,
        gamma: float,
        percentile: float,
        sweeps: int,
        count: int,
        random_state: int | None,
        bounds: Bounds = "pooled",
    ) -> None:
        self.gamma = gamma
        self.percentile = percentile
        self.sweeps = sweeps
        self.count = count
        self.random_state = random_state
        self.bounds = bounds

    def _bounds(self, distances: Floats, same: Bools) -> Floats:
        near = far = distances
        if self.bounds == "separate" and same.any() and not same.all():
            near = distances[same]
            far = distances[~same]
        return np.array(
            [np.percentile(near, self.percentile), np.percentile(far, 100 - self.percentile)]
        )

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        """Learn the metric from pairs drawn by the labels `y`, or else from the given pairs."""
        X = as_floats(X)
        rng = np.random.default_rng(self.random_state)
        if y is not None:
            pairs, same = draw_constraints(np.asarray(y), self.count, rng)
        if pairs is None or same is None:
            raise UserError("ITML needs identities, or pairs and their labels.")

        # With all matched pairs first, convergence would take many more sweeps.
        order = rng.permutation(len(pairs))
        V = np.empty((len(order), X.shape[1]), X.dtype)
        for start in range(0, len(V), _PAIRS_AT_ONCE):
            left, right = pairs[order[start : start + _PAIRS_AT_ONCE]].T
            np.subtract(X[left], X[right], out=V[start : start + _PAIRS_AT_ONCE])
        distances = np.einsum("ij,ij->i", V, V, dtype=np.float64)
        # Equal inputs can differ by rounding after PCA.
        distinct = distances > 1e-10 * distances.mean()
        self.n_dropped_ = int((~distinct).sum())
        if not distinct.any():
            raise UserError("ITML cannot learn: the two vectors of every pair are identical.")

        same = same[order][distinct]
        self.bounds_ = self._bounds(distances[distinct], same)
        V = V[distinct] if self.n_dropped_ else V
        A = bregman_projections(V, same, self.bounds_, float(self.gamma), self.sweeps)
        values, vectors = np.linalg.eigh(A)
        self.components_ = (vectors * np.sqrt(np.maximum(values, 0))).T
        return self


class ITML(StartsWithPCA, Chain):
    """Apply PCA, then a Mahalanobis metric that draws matched pairs together and others apart.

    Information-Theoretic Metric Learning finds the matrix A nearest to the identity, in LogDet
    divergence, under soft constraints on each pair's difference v:

        vᵀAv ≤ lower bound for a matched pair
        vᵀAv ≥ upper bound for a mismatched pair

    Parameters
    ----------
    n_components : int, default=300
        The number of dimensions that the PCA keeps.
    gamma : float, default=0.5
        The weight of the constraints. Smaller values keep A nearer to the identity.
    percentile : float, default=5.0
        The lower bound is this percentile of the pairs' squared distances, and the upper bound is
        percentile 100 minus this.
    sweeps : int, default=3
        The number of passes over the constraints.
    constraints : int, default=10000
        The number of matched pairs, and of mismatched pairs, to draw where identities are known.
        Otherwise the given pairs are used.
    whiten : bool, default=False
        If True, whiten the within-person covariance and scale the vectors to length 1 after the
        PCA.
    random_state : int or None, default=None
        The seed for drawing and shuffling the constraints.
    bounds : {"pooled", "separate"}, default="pooled"
        "pooled" takes both bounds from all pairs. "separate" takes the lower from the matched pairs
        and the upper from the mismatched pairs.

    References
    ----------
    Davis, Kulis, Jain, Sra and Dhillon, "Information-Theoretic Metric Learning", 2007.
    """

    bounds: Bounds = "pooled"  # For models that were saved without this parameter.

    def __init__(
        self,
        n_components: PositiveInt = DIMENSIONS,
        gamma: PositiveFloat = 0.5,
        percentile: Annotated[float, Field(ge=0, le=50)] = 5.0,
        sweeps: PositiveInt = 3,
        constraints: PositiveInt = 10_000,
        whiten: bool = False,
        random_state: int | None = None,
        bounds: Bounds = "pooled",
    ) -> None:
        self.n_components = n_components
        self.gamma = gamma
        self.percentile = percentile
        self.sweeps = sweeps
        self.constraints = constraints
        self.whiten = whiten
        self.random_state = random_state
        self.bounds = bounds

    def make_steps(self) -> list[Any]:
        """Return the PCA, the optional whitening and the metric learner."""
        settings = (self.gamma, self.percentile, self.sweeps, self.constraints, self.random_state)
        whitening = [WithinWhitening(0.0), L2()] if self.whiten else []
        return [PCA(self.n_components), *whitening, ITMLStep(*settings, self.bounds)]
