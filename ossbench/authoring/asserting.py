"""How a contract check fails."""

import numpy as np

from ossbench.contract.arrays import Array


def require(condition: object, problem: str) -> None:
    if not condition:
        raise AssertionError(problem)


def close(a: Array, b: Array) -> bool:
    """Equal but for the rounding that another order of summation brings."""
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-4, atol=1e-4 * np.abs(b).max())
