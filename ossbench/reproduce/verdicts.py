"""A paper's claim as paired comparisons, and the rule that turns their intervals into a verdict."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ossbench.measures.significance import Difference

Verdict = Literal["holds", "does not hold", "inconclusive"]

MARGIN = 0.01  # The smallest difference in accuracy that matters in practice.

RULE = (
    "Each comparison has the 95% interval of a paired test. That one method is better holds if "
    f"the interval lies above 0, and otherwise does not hold if it lies below {MARGIN}. That it is "
    f"not much better holds if the interval lies below {MARGIN}, and does not if it lies above. "
    f"That two are alike holds if it lies within ±{MARGIN}, and does not if it lies outside. A "
    "claim holds if all its comparisons do, and does not if one does not. The intervals are not "
    "corrected for the number of claims."
)


def _verdict(shown: bool, refuted: bool) -> Verdict:
    if shown:
        return "holds"
    return "does not hold" if refuted else "inconclusive"


def better(difference: Difference) -> Verdict:
    """Judge the claim that the first method is better than the second."""
    return _verdict(difference.low > 0, difference.high < MARGIN)


def not_much_better(difference: Difference) -> Verdict:
    """Judge the claim that the first method is less than `MARGIN` better than the second."""
    return _verdict(difference.high < MARGIN, difference.low > MARGIN)


def alike(difference: Difference) -> Verdict:
    """Judge the claim that the two methods differ by less than `MARGIN`."""
    return _verdict(
        difference.low > -MARGIN and difference.high < MARGIN,
        difference.low > MARGIN or difference.high < -MARGIN,
    )


def overall(verdicts: Sequence[Verdict]) -> Verdict:
    """Combine verdicts: a claim holds if all its comparisons do, and fails if one fails."""
    return _verdict(set(verdicts) == {"holds"}, "does not hold" in verdicts)


class Contrast(NamedTuple):
    """A comparison of two jobs, each given by its overrides.

    A `second` that is a number is a fixed accuracy, such as chance. `paper` is the published
    accuracy of the first job minus that of the second, if there is one.
    """

    name: str
    first: str
    second: str | float
    paper: float | None = None


class Claim(NamedTuple):
    """A paper's claim, the comparisons that test it, and the rule that judges each of them."""

    text: str
    comparisons: Sequence[Contrast]
    test: Callable[[Difference], Verdict] = better
