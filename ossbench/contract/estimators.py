"""Optional base classes for components. A plain class with the right methods works as well."""

from typing import Any, Self

from sklearn.base import BaseEstimator, TransformerMixin

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.needs import fit_with


class Stateless(BaseEstimator):
    """A base for components that learn nothing, which makes them work in scikit-learn too."""

    def fit(self, X: Any, y: Any = None) -> Self:
        """Do nothing. scikit-learn's pipelines call this, and ossbench's runner does not."""
        return self

    fit.learns_nothing = True  # type: ignore[attr-defined]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags


class Chain(TransformerMixin, BaseEstimator):
    """A base for metrics that are made of steps, such as PCA and then ITML.

    The runner fits and caches each step alone, so metrics that start alike share that work.
    """

    def make_steps(self) -> list[Any]:
        """Return new, unfitted steps, in order."""
        raise NotImplementedError

    def fit(
        self,
        X: Array,
        y: Ints | None = None,
        *,
        pairs: Ints | None = None,
        same: Bools | None = None,
        background: Array | None = None,
        background_y: Ints | None = None,
    ) -> Self:
        """Fit each step on the output of the one before, with the labels that it asks for."""
        if background is None:
            background, background_y = X, y
        self.steps_ = self.make_steps()
        for step in self.steps_:
            available = {"y": y, "pairs": pairs, "same": same, "background_y": background_y}
            fit_with(step, X, {**available, "background": background})
            X = step.transform(X)
            background = step.transform(background)
        return self

    def transform(self, X: Array) -> Floats:
        """Apply the fitted steps in order."""
        for step in self.steps_:
            X = step.transform(X)
        return X
