"""Information-Theoretic Metric Learning (Davis, Kulis, Jain, Sra and Dhillon, 2007)."""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from ossbench import Array, Bools, Chain, Floats, Ints, UserError
from ossbench_plugins.compiled import compiled
from ossbench_plugins.metric.constraints import draw_constraints
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import DIMENSIONS, PCA, StartsWithPCA, as_floats
from ossbench_plugins.metric.wccn import WithinWhitening
from ossbench_plugins.normalize.l2 import L2

_BLOCK = 64

Bounds = Literal["pooled", "separate"]


@compiled(fastmath=True)
def _project_block(
    G: Floats, sign: Floats, slack: Floats, dual: Floats, gamma: float
) -> tuple[Floats, Floats]:
    """Projects onto a block's constraints in turn, knowing only G = V A Vᵀ of their differences.

    Each projection is A += β(Av)(Av)ᵀ, and each Av is a mix of the rows of the block's first VA.
    The result is the mixes and the β of the projections that change A.
    `slack` and `dual` are updated in place.
    """
    size, count = len(G), 0
    rows, beta = np.empty((size, 2 * size)), np.empty(size)  # A row of G, then its mix.
    for k in range(size):
        row = rows[count]
        for x in range(size):
            row[x], row[size + x] = G[k, x], x == k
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
    change = np.empty_like(A)
    for first in range(0, len(V), _BLOCK):
        at = slice(first, first + _BLOCK)
        U = V[at] @ A
        mix, beta = _project_block(U @ V[at].T, sign[at], slack[at], dual[at], gamma)
        if len(beta):
            Av = mix @ U
            np.dot(Av.T, beta.reshape(-1, 1) * Av, change)
            for i in range(len(A)):
                for j in range(len(A)):
                    A[i, j] += change[i, j]


def bregman_projections(
    V: Floats, same: Bools, bounds: Floats, gamma: float, sweeps: int
) -> Floats:
    """The Mahalanobis matrix A after projecting onto each constraint, in the order given.

    Row i of V is a pair's difference v, and asks for vᵀAv ≤ bounds[0] if matched, or else for
    vᵀAv ≥ bounds[1]. The large products have V's precision.
    """
    A, dual = np.eye(V.shape[1], dtype=V.dtype), np.zeros(len(V))
    sign, slack = np.where(same, 1.0, -1.0), np.where(same, *bounds.astype(float))
    for _ in range(sweeps):
        _sweep(A, np.ascontiguousarray(V), sign, slack, dual, gamma)
    return np.asarray(A, float)


class ITMLStep(LinearMap):
    """ITML without the PCA. `n_dropped_` counts the constraints between identical vectors."""

    bounds: Bounds = "pooled"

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
            near, far = distances[same], distances[~same]
        return np.array(
            [np.percentile(near, self.percentile), np.percentile(far, 100 - self.percentile)]
        )

    def fit(
        self, X: Array, y: Ints | None = None, pairs: Ints | None = None, same: Bools | None = None
    ) -> Self:
        X, rng = as_floats(X), np.random.default_rng(self.random_state)
        if y is not None:
            pairs, same = draw_constraints(np.asarray(y), self.count, rng)
        if pairs is None or same is None:
            raise UserError("ITML needs identities, or pairs and their labels.")

        # All matched pairs first would need many more sweeps to converge.
        order = rng.permutation(len(pairs))
        V = X[pairs[order, 0]] - X[pairs[order, 1]]
        distances = np.einsum("ij,ij->i", V, V, dtype=np.float64)
        # Equal inputs can differ by rounding after PCA.
        distinct = distances > 1e-10 * distances.mean()
        self.n_dropped_ = int((~distinct).sum())
        if not distinct.any():
            raise UserError("ITML cannot learn: the two vectors of every pair are identical.")

        same = same[order][distinct]
        self.bounds_ = self._bounds(distances[distinct], same)
        A = bregman_projections(V[distinct], same, self.bounds_, float(self.gamma), self.sweeps)
        values, vectors = np.linalg.eigh(A)
        self.components_ = (vectors * np.sqrt(np.maximum(values, 0))).T
        return self


class ITML(StartsWithPCA, Chain):
    """PCA, then a Mahalanobis metric that draws matched pairs together and pushes others apart.

    With identities it draws `constraints` pairs of each type; otherwise it takes the given pairs.
    With `whiten` it starts from vectors that are whitened within a person and of length 1.
    The two bounds are percentiles of all the pairs' distances, or with `bounds=separate` the lower
    of the matched pairs' and the upper of the others'.
    """

    bounds: Bounds = "pooled"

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
        settings = (self.gamma, self.percentile, self.sweeps, self.constraints, self.random_state)
        start = [WithinWhitening(0.0), L2()] if self.whiten else []
        return [PCA(self.n_components), *start, ITMLStep(*settings, self.bounds)]
