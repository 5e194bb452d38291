import numpy as np

from ossbench import Array, Floats, Stateless, UserError


class Sqrt(Stateless):
    """The square root of each value: Euclidean distance becomes Hellinger distance."""

    def transform(self, X: Array) -> Floats:
        if np.min(X) < 0:
            raise UserError(
                f"The square root needs values of at least 0, and one is {np.min(X):.3g}. "
                "Use normalize=l2 or normalize=none."
            )
        return np.sqrt(X)
