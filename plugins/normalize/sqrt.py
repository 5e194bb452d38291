import numpy as np

from ossbench import Array, Floats, Stateless, UserError


class Sqrt(Stateless):
    """Take the square root of each value, which turns Euclidean into Hellinger distance."""

    def transform(self, X: Array) -> Floats:
        """Return the square roots, or raise a UserError if a value is negative."""
        if np.min(X) < 0:
            raise UserError(
                f"The square root needs values of at least 0, and one is {np.min(X):.3g}. "
                "Use normalize=l2 or normalize=none."
            )
        return np.sqrt(X)
