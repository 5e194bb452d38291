from typing import Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints, Training, UserError
from ossbench_plugins.similarity.euclidean import squared_distances


class Rank(BaseEstimator):
    """Minus the sum of the ranks that each image gives to the other's nearest negatives.

    From Wolf et al., ACCV 2009. At most `negatives` random ones are ranked.
    """

    background_only = True

    def __init__(
        self,
        neighbours: PositiveInt = 100,
        negatives: PositiveInt = 2000,
        random_state: int | None = None,
    ) -> None:
        self.neighbours = neighbours
        self.negatives = negatives
        self.random_state = random_state

    def sizes_for(self, training: Training) -> dict[str, int]:
        return {"neighbours": max(len(training.background) // 2, 1)}

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        A = np.random.default_rng(self.random_state).permutation(
            X if background is None else background
        )
        self.negatives_ = A[: self.negatives].astype(np.float64)
        if len(self.negatives_) <= self.neighbours:
            raise UserError(
                f"Ranking {self.neighbours} neighbours needs more negatives than that; there are "
                f"{len(self.negatives_)}. Lower similarity.neighbours."
            )
        return self

    def _ranks(self, X: Array) -> tuple[Ints, Ints]:
        """Each row's nearest negatives, and the rank, from 1, that it gives to every negative."""
        order = np.argsort(squared_distances(X, self.negatives_), axis=1)
        ranks = np.empty_like(order)
        np.put_along_axis(ranks, order, np.arange(1, order.shape[1] + 1), axis=1)
        return order[:, : self.neighbours], ranks

    def pairs(self, A: Array, B: Array) -> Floats:
        (near_a, by_a), (near_b, by_b) = self._ranks(A), self._ranks(B)
        given = np.take_along_axis(by_a, near_b, axis=1) + np.take_along_axis(by_b, near_a, axis=1)
        return -np.asarray(given.sum(axis=1), np.float64)
