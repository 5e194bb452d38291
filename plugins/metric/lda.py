from typing import Any, Self

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt

from ossbench import Array, Chain, Ints, UserError
from ossbench_plugins.metric.eigen import exact_eigenvectors
from ossbench_plugins.metric.linear import LinearMap
from ossbench_plugins.metric.pca import BackgroundPCA
from ossbench_plugins.scatter import class_means, whitening, within_covariance


class LDAStep(LinearMap):
    background_only = True

    def __init__(self, directions: int, ridge: float) -> None:
        self.directions = directions
        self.ridge = ridge

    def fit(self, X: Array, y: Ints) -> Self:
        whiten = whitening(within_covariance(X, y), self.ridge)
        means, sizes, _ = class_means(X, y)
        if len(sizes) < 2:
            raise UserError("LDA needs a negative set with two classes; it has one.")
        between = np.sqrt(sizes)[:, None] * (means - np.mean(X, axis=0)) @ whiten.T
        _, axes = exact_eigenvectors(between.T @ between, min(self.directions, len(sizes) - 1))
        self.components_ = axes.T @ whiten
        return self


class LDA(Chain):
    """PCA, then at most `directions` Fisher discriminants, both of the labelled negative set."""

    def __init__(
        self,
        n_components: PositiveInt = 150,
        directions: PositiveInt = 100,
        ridge: NonNegativeFloat = 0.01,
    ) -> None:
        self.n_components = n_components
        self.directions = directions
        self.ridge = ridge

    def make_steps(self) -> list[Any]:
        return [BackgroundPCA(self.n_components), LDAStep(self.directions, self.ridge)]
