"""How often the decisions are right, and whether that says anything."""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.notes import note
from ossbench.measures.error_rates import Interval
from ossbench.measures.rate_intervals import rate_among, rate_of_probes
from ossbench.measures.rates import binomial_error
from ossbench.measures.scores import PairScores, SearchScores

_UNBALANCED = 0.6


def _note_chance(accuracies: Sequence[float], chance: float, trials: int, what: str) -> None:
    spread = np.std(accuracies, ddof=1) / len(accuracies) ** 0.5 if len(accuracies) > 1 else 0
    if np.mean(accuracies) - chance <= 2 * max(binomial_error(chance, trials), float(spread)):
        note(f"The accuracy cannot be told from chance: {what} scores {chance:.4f}.")


class Accuracy:
    """The share of right decisions on pairs, with both error rates; or of probes ranked first."""

    accepts: tuple[type, ...] = (PairScores, SearchScores)
    needs_decisions = True
    bounds = (0, 1)
    lower_is_better = ("false_accept_rate", "false_reject_rate")

    def figures(self, scores: PairScores | SearchScores) -> dict[str, float]:
        if isinstance(scores, SearchScores):
            return {"accuracy": float(np.mean(scores.rank[scores.rank > 0] == 1))}
        accepted, same = scores.accepted, scores.same
        false_accepts, false_rejects = np.mean(accepted[~same]), np.mean(~accepted[same])
        return {
            "accuracy": float(np.mean(accepted == same)),
            "false_accept_rate": float(false_accepts),
            "false_reject_rate": float(false_rejects),
            "balanced_accuracy": float(1 - (false_accepts + false_rejects) / 2),
        }

    def intervals(self, scores: PairScores | SearchScores) -> dict[str, Interval]:
        if isinstance(scores, SearchScores):
            return {"accuracy": rate_of_probes(scores, scores.rank == 1, scores.rank > 0).interval}
        wrong, same = scores.accepted != scores.same, scores.same
        return {
            "accuracy": rate_among(scores, ~wrong, np.ones_like(same)).interval,
            "false_accept_rate": rate_among(scores, wrong, ~same).interval,
            "false_reject_rate": rate_among(scores, wrong, same).interval,
        }

    def pooled(self, splits: Sequence[PairScores | SearchScores]) -> dict[str, float]:
        accuracies = [self.figures(scores)["accuracy"] for scores in splits]
        if searches := [scores for scores in splits if isinstance(scores, SearchScores)]:
            shares = [len(h) / s.candidates for s in searches for h in s.hits if len(h)]
            # Repeats use the same probes again, which is no new evidence.
            trials = len({name for s in searches for name in s.probes[s.rank > 0]})
            _note_chance(accuracies, float(np.mean(shares)), trials, "a guess")
        else:
            trials = self._note_constant(
                [s for s in splits if isinstance(s, PairScores)], accuracies
            )
        if len(splits) > 1:
            return {}
        note("With one split, the standard error is the binomial one.")
        return {"accuracy_se": binomial_error(accuracies[0], trials)}

    def _note_constant(self, splits: Sequence[PairScores], accuracies: Sequence[float]) -> int:
        matched = float(np.mean([scores.same.mean() for scores in splits]))
        constant, trials = max(matched, 1 - matched), sum(len(scores.same) for scores in splits)
        _note_chance(accuracies, constant, trials, "a constant answer")
        if constant > _UNBALANCED:
            balanced = np.mean([self.figures(scores)["balanced_accuracy"] for scores in splits])
            note(
                f"{matched:.1%} of the pairs are matched, so a constant answer scores "
                f"{constant:.4f}. The balanced accuracy is {balanced:.4f}."
            )
        if stuck := sum(len(np.unique(scores.accepted)) == 1 for scores in splits):
            note(f"In {stuck} of {len(splits)} splits, every pair gets the same answer.")
        return trials
