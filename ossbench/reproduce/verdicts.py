"""A paper's claim as paired comparisons, and the rule that turns their intervals into a verdict."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ossbench.measures.significance import Difference

Verdict = Literal["holds", "does not hold", "cannot be told"]

MARGIN = 0.01  # The least difference in accuracy that counts as a gain of note.

RULE = (
    "Each comparison has the 95% interval of a paired test. That one method is better holds if "
    f"the interval lies above 0, and otherwise does not hold if it lies below {MARGIN}. That it is "
    f"not much better holds if the interval lies below {MARGIN}, and does not if it lies above. "
    f"That two are alike holds if it lies within ±{MARGIN}, and does not if it lies outside. A "
    "claim holds if all its comparisons do, and does not if one does not. The intervals are not "
    "corrected for the number of claims."
)


def _verdict(shown: bool, refuted: bool) -> Verdict:
    return "holds" if shown else "does not hold" if refuted else "cannot be told"


def better(d: Difference) -> Verdict:
    return _verdict(d.low > 0, d.high < MARGIN)


def not_much_better(d: Difference) -> Verdict:
    return _verdict(d.high < MARGIN, d.low > MARGIN)


def alike(d: Difference) -> Verdict:
    return _verdict(d.low > -MARGIN and d.high < MARGIN, d.low > MARGIN or d.high < -MARGIN)


def overall(verdicts: Sequence[Verdict]) -> Verdict:
    return _verdict(set(verdicts) == {"holds"}, "does not hold" in verdicts)


class Versus(NamedTuple):
    """Two jobs' overrides, and the paper's accuracy of the first less that of the second.

    A `second` that is a number is a fixed accuracy, such as chance.
    """

    name: str
    first: str
    second: str | float
    paper: float | None = None


class Claim(NamedTuple):
    """`test` says what is claimed of each comparison's first job."""

    text: str
    comparisons: Sequence[Versus]
    test: Callable[[Difference], Verdict] = better
