"""Rates from scores. Every rate is read from a step function."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.notes import note

Roc = tuple[Floats, Floats]  # False and true rates, from (0, 0) to (1, 1).


class Exceeding(NamedTuple):
    """For each of some thresholds, how many of `total` scores lie above it, and at or above it."""

    above: Ints
    at_least: Ints
    total: int


def exceeding(ordered: Array, thresholds: Array) -> Exceeding:
    """Both arrays are sorted upward."""
    size = len(ordered)
    above, at_least = (size - np.searchsorted(ordered, thresholds, s) for s in ("right", "left"))
    return Exceeding(above, at_least, size)


class Tally:
    """`exceeding` of scores that come in sorted blocks, from any thread."""

    def __init__(self, thresholds: Floats) -> None:
        self._thresholds, self._total, self._lock = thresholds, 0, threading.Lock()
        self._counts = np.zeros((2, len(thresholds)), np.int64)
        self._between = np.zeros((2, len(thresholds) + 1), np.int64)

    def add(self, ordered: Array) -> None:
        # Most thresholds lie among a block's few highest scores, so there the search is reversed.
        low, high = np.split(ordered, [len(ordered) - len(ordered) // 64])
        reached = self._thresholds[: np.searchsorted(self._thresholds, low[-1], "right")]
        counts = exceeding(low, reached.astype(low.dtype))[:2]
        places = [np.searchsorted(self._thresholds, high, side) for side in ("left", "right")]
        with self._lock:
            self._total += len(ordered)
            self._counts[:, : len(reached)] += counts
            for between, own in zip(self._between, places, strict=True):
                np.add.at(between, own, 1)

    def counts(self) -> Exceeding:
        above, at_least = self._counts + np.cumsum(self._between[:, :0:-1], axis=1)[:, ::-1]
        return Exceeding(above, at_least, self._total)


def _rate(counts: Exceeding) -> Floats:
    steps = np.column_stack([counts.above, counts.at_least])[::-1].ravel() / max(counts.total, 1)
    return np.concatenate([[0], steps, [1]])


def roc_from(mismatched: Exceeding, matched: Exceeding) -> Roc:
    """The true rate moves only at a matched score, so counts at those give the whole curve."""
    return _rate(mismatched), _rate(matched)


def roc(matched: Array, mismatched: Array) -> Roc:
    thresholds = np.unique(matched)
    return roc_from(*(exceeding(np.sort(scores), thresholds) for scores in (mismatched, matched)))


def rate_at(false: Floats, true: Floats, most_false: Array | float) -> Floats:
    """The best true rate among thresholds whose false rate is at most `most_false`."""
    return true[np.searchsorted(false, np.multiply(most_false, 1 + 1e-10), side="right") - 1]


def rate_text(rate: float) -> str:
    return np.format_float_positional(rate)


def note_unresolved(count: int, what: str, rates: Sequence[float]) -> None:
    if unresolved := [rate_text(rate) for rate in rates if count * rate < 1 - 1e-10]:
        note(
            f"So few {what} ({count}) cannot resolve a false-accept rate of "
            f"{' or '.join(unresolved)}; the figure given is that at no false accept."
        )


def binomial_error(rate: float, trials: int) -> float:
    return float(np.sqrt(rate * (1 - rate) / trials))
