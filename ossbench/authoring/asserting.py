"""Assertions for the contract checks."""

import numpy as np

from ossbench.contract.arrays import Array


def require(condition: object, problem: str) -> None:
    """Raise an AssertionError with the message `problem` unless the condition holds."""
    if not condition:
        raise AssertionError(problem)


def close(a: Array, b: Array) -> bool:
    """Return whether two arrays are equal, up to the rounding of another order of summation."""
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-4, atol=1e-4 * np.abs(b).max())
