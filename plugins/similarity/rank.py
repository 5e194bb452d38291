from typing import Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints, Training, UserError
from ossbench_plugins.similarity.euclidean import squared_distances


class Rank(BaseEstimator):
    """Score a pair by minus the sum of the ranks that each image gives the other's neighbours.

    Each image ranks the negatives by Euclidean distance, and its neighbours are the nearest of
    them.

    Parameters
    ----------
    neighbours : int, default=100
        The number of nearest negatives of each image.
    negatives : int, default=2000
        The largest number of negatives, which are drawn at random.
    random_state : int or None, default=None
        The seed for the choice of negatives.

    References
    ----------
    Wolf, Hassner and Taigman, "Similarity Scores Based on Background Samples", ACCV 2009.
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
        """Allow half of the negatives as neighbours."""
        return {"neighbours": max(len(training.background) // 2, 1)}

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        """Draw the negatives from `background`, or from X if there is none."""
        candidates = X if background is None else background
        shuffled = np.random.default_rng(self.random_state).permutation(candidates)
        self.negatives_ = shuffled[: self.negatives].astype(np.float64)
        if len(self.negatives_) <= self.neighbours:
            raise UserError(
                f"Ranking {self.neighbours} neighbours needs more negatives than that; there are "
                f"{len(self.negatives_)}. Lower similarity.neighbours."
            )
        return self

    def _ranks(self, X: Array) -> tuple[Ints, Ints]:
        """Return each row's nearest negatives, and its rank, from 1, of every negative."""
        order = np.argsort(squared_distances(X, self.negatives_), axis=1)
        ranks = np.empty_like(order)
        np.put_along_axis(ranks, order, np.arange(1, order.shape[1] + 1), axis=1)
        return order[:, : self.neighbours], ranks

    def pairs(self, A: Array, B: Array) -> Floats:
        """Return minus the summed ranks for each row of A and the same row of B."""
        near_a, ranks_a = self._ranks(A)
        near_b, ranks_b = self._ranks(B)
        ranks_of_neighbours = np.take_along_axis(ranks_a, near_b, axis=1) + np.take_along_axis(
            ranks_b, near_a, axis=1
        )
        return -np.asarray(ranks_of_neighbours.sum(axis=1), np.float64)
