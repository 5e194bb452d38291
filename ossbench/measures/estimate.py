"""What resampling found for one value, and the 95% interval that follows from it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit, logit

from ossbench.contract.notes import collected_notes
from ossbench.measures.variance import Interval, Variance

# Measures a resampled version of the data. A value that it cannot find there is left out.
Remeasure = Callable[[Any], Mapping[str, float]]

UNBOUNDED = (-np.inf, np.inf)
_WIDEST_LOG_MARGIN = 3
_NO_WIDTH = 1e-12


def quietly(functions: Sequence[Remeasure]) -> Remeasure:
    """Join measures for resampled data. They may fail on it, and their notes are not the run's."""

    def finite_values(data: Any) -> dict[str, float]:
        values: dict[str, float] = {}
        with collected_notes([]), np.errstate(all="ignore"):
            for function in functions:
                with suppress(ValueError, ArithmeticError, LookupError):
                    values |= function(data)
        return {name: value for name, value in values.items() if np.isfinite(value)}

    # An empty context has none of the run's collectors of notes.
    return lambda data: Context().run(finite_values, data)


def has_width(ends: Interval) -> bool:
    """Return whether an interval is more than a point. If not, no spread was seen."""
    return ends[1] - ends[0] > _NO_WIDTH


def spanning(*intervals: Interval) -> Interval:
    """Return the shortest interval that contains all of these."""
    lows, highs = zip(*intervals, strict=True)
    return min(lows), max(highs)


class Estimate(NamedTuple):
    """A value with its variance and bias, and any bootstrap's percentile interval and skewness."""

    value: float
    variance: Variance
    bias: float = 0.0
    percentiles: Interval | None = None
    skewness: float = 0.0

    def interval(self, bounds: Interval, optimistic: bool) -> Interval:
        """Return the 95% interval. That of an `optimistic` value allows for its bias."""
        # Resampling sees between half and all of a bias, so the interval allows for both.
        shifts = (self.bias, 2 * self.bias) if optimistic else (0.0,)
        around = [self._around(self.value - shift, bounds) for shift in shifts]
        return spanning((self.value, self.value), self._toward_long_tail(), *around)

    def _toward_long_tail(self) -> Interval:
        """Return the reach of Johnson's interval on the side to which the value is skewed.

        A value with a long upper tail seems to vary least just when it comes out too low.
        """
        error = self.variance.error
        if not self.skewness or not error:
            return self.value, self.value
        t = self.variance.margin / error
        reach = (t + abs(self.skewness) * (2 * t**2 + 1) / 6) * error
        low, high = sorted((self.value, self.value + float(np.copysign(reach, self.skewness))))
        return low, high

    def _around(self, centre: float, bounds: Interval) -> Interval:
        """A value's spread shrinks near its bounds, so take the margin on a log or logit scale."""
        lowest, highest = bounds
        margin = self.variance.margin
        room = centre * (1 - centre / highest) if lowest == 0 else 0
        if not 0 < margin < _WIDEST_LOG_MARGIN * room:
            return self.percentiles or (centre - margin, centre + margin)
        steps = np.array([-margin, margin]) / room
        if np.isinf(highest):
            low, high = centre * np.exp(steps)
        else:
            low, high = highest * expit(logit(centre / highest) + steps)
        return float(low), float(high)
