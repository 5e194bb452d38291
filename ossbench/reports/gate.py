"""Decides whether any method is worse than the baseline, so that a regression can fail a job."""

from dataclasses import dataclass
from math import isfinite

from ossbench.contract.errors import UserError
from ossbench.reports.leaderboard import Leaderboard, PairedTest
from ossbench.reports.summaries import p_text, value_header


@dataclass(frozen=True)
class Gate:
    """The outcome of a check for regressions.

    Attributes
    ----------
    margin : float
        The loss that is tolerated, in the units of the ranking value.
    worse : dict of str to str
        For each method that fails, by name, how it differs from the baseline.
    untested : dict of str to str
        For each method that could not be tested against the baseline, the reason.
    """

    margin: float
    worse: dict[str, str]
    untested: dict[str, str]

    @property
    def passed(self) -> bool:
        """Whether every method was tested, and none is worse."""
        return not self.worse and not self.untested


def check_margin(margin: float) -> None:
    """Refuse a margin that is negative or not finite."""
    if not isfinite(margin) or margin < 0:
        raise UserError(f"The margin is {margin}. Give 0 or more, such as 0.005 for half a point.")


def _loss_text(test: PairedTest) -> str:
    return (
        f"its {value_header(test.method.ranked_by)} is worse than the baseline's by "
        f"{-test.gain:.4f} (p = {p_text(test.adjusted)})."
    )


def check_against_baseline(board: Leaderboard, margin: float) -> Gate:
    """Find the methods that are significantly worse than the baseline by more than the margin."""
    check_margin(margin)
    if not board.baselines:
        raise UserError("A check for regressions needs a baseline. Name one.")
    worse = {}
    untested = {}
    for method in board.methods:
        test = board.test_of.get(method)
        if method in board.baselines:
            if len(board.methods) == 1 and len(method.runs) > 1:
                untested[method.name] = "the runs differ only by seed, so all are the baseline."
        elif test and test.reference in board.baselines:
            if test.significant and -test.gain > margin:
                worse[method.name] = _loss_text(test)
        elif any(method.items & baseline.items for baseline in board.baselines):
            untested[method.name] = (
                f"it or the baseline has no {method.ranked_by} for each split or item."
            )
        else:
            untested[method.name] = "its test items or splits are not the baseline's."
    return Gate(margin, worse, untested)
