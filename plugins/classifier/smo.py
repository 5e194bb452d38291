"""One-vs-all SVMs on a kernel matrix.

A table of identification results trains about a million tiny SVMs. Through scikit-learn, the calls
would cost far more than the solving.
"""

import numpy as np

from ossbench import Floats, Ints, note
from ossbench_plugins.compiled import compiled

C_GRID = (100.0, 1e4, 10.0, 1.0, 0.1)  # For kernels of about 1. Ties go to the earlier value.
_TOLERANCE = 1e-4
_MOST_STEPS = 100_000


@compiled()
def _solve(K: Floats, diagonal: Floats, y: Floats, C: float, weights: Floats) -> tuple[float, bool]:
    """Fills in the weights y·α; gives the bias and whether it converged (Fan, Chen, Lin, 2005)."""
    lower, upper = np.minimum(y * C, 0), np.maximum(y * C, 0)
    residual = y.copy()  # y − K @ weights
    highest = lowest = 0.0
    for _ in range(_MOST_STEPS):
        i, highest = -1, -np.inf
        for t in range(len(y)):
            if residual[t] > highest and weights[t] < upper[t]:
                i, highest = t, residual[t]
        j, lowest, best_gain, step = -1, np.inf, 0.0, 0.0
        for t in range(len(y)):
            if weights[t] > lower[t]:
                lowest = min(lowest, residual[t])
                gap = highest - residual[t]
                curvature = max(diagonal[i] + diagonal[t] - 2 * K[i, t], 1e-12)
                if gap > 0 and gap * gap > best_gain * curvature:
                    j, best_gain, step = t, gap * gap / curvature, gap / curvature
        if j < 0 or highest - lowest < _TOLERANCE:
            return (highest + lowest) / 2, True
        step = min(step, upper[i] - weights[i], weights[j] - lower[j])
        weights[i] = min(weights[i] + step, upper[i])
        weights[j] = max(weights[j] - step, lower[j])
        for t in range(len(y)):
            residual[t] -= step * (K[i, t] - K[j, t])
    return (highest + lowest) / 2, False


@compiled()
def _solve_each(K: Floats, y: Ints, classes: int, C: float) -> tuple[Floats, Floats, bool]:
    weights, biases = np.zeros((classes, len(y))), np.zeros(classes)
    diagonal, all_converged = np.diag(K).copy(), True
    for c in range(classes):
        biases[c], converged = _solve(K, diagonal, np.where(y == c, 1.0, -1.0), C, weights[c])
        all_converged &= converged
    return weights, biases, all_converged


def one_vs_all(K: Floats, y: Ints, classes: int, C: float) -> tuple[Floats, Floats]:
    """Weights and biases, so that K_test @ weights.T + biases has a column for each class.

    Rows whose label is `classes` or more are negatives for every class.
    """
    weights, biases, converged = _solve_each(K, y, classes, C)
    if not converged:
        note(
            f"An SVM with C = {C:g} had not converged after {_MOST_STEPS:,} steps, so its scores "
            "are approximate. A smaller classifier.C converges sooner."
        )
    return weights, biases


def held_out_hits(K: Floats, y: Ints, C: float) -> int:
    """Right answers when the first image of each class is held out, then the second, and so on."""
    turn = np.tril(y[:, None] == y, -1).sum(axis=1)
    hits, fewest = 0, np.bincount(y).min()
    for held in range(min(fewest, 5) if fewest > 1 else 0):
        kept, test = np.flatnonzero(turn != held), np.flatnonzero(turn == held)
        weights, biases = one_vs_all(K[np.ix_(kept, kept)], y[kept], y.max() + 1, C)
        hits += np.sum(np.argmax(K[np.ix_(test, kept)] @ weights.T + biases, axis=1) == y[test])
    return hits
