from sklearn.base import BaseEstimator, TransformerMixin

from ossbench import Array, Floats
from ossbench_plugins.metric.pca import as_floats


class LinearMap(TransformerMixin, BaseEstimator):
    """The base of steps whose `fit` sets `components_`, the matrix G of the map x → G x."""

    components_: Floats

    def transform(self, X: Array) -> Floats:
        """Return G x for each row x. Single precision is kept."""
        X = as_floats(X)
        return X @ self.components_.T.astype(X.dtype)
