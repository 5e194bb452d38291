"""How often the decisions are right, and whether that is better than chance."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

import numpy as np

from ossbench.contract.arrays import Bools, Floats
from ossbench.contract.notes import WarningNote
from ossbench.measures.rates import binomial_error
from ossbench.measures.roc_influence import of_two_means
from ossbench.measures.scores import PairScores, SearchScores, is_balanced
from ossbench.measures.variance import variance_over_splits

Decided = PairScores | SearchScores


def _rates(scores: Decided) -> dict[str, tuple[Bools, Bools]]:
    """Return, for each rate, the items that it counts and all those that it might."""
    if isinstance(scores, SearchScores):
        return {"accuracy": (scores.rank == 1, scores.same)}
    wrong = scores.accepted != scores.same
    return {
        "accuracy": (~wrong, np.ones_like(wrong)),
        "false_accept_rate": (wrong & ~scores.same, ~scores.same),
        "false_reject_rate": (wrong & scores.same, scores.same),
    }


def _trials(splits: Sequence[Decided]) -> int:
    if searches := [scores for scores in splits if isinstance(scores, SearchScores)]:
        # Repeats use the same probes again, so each probe counts once.
        return len(set(np.concatenate([s.probes[s.same] for s in searches]).tolist()))
    return sum(len(scores.same) for scores in splits)


class Accuracy:
    """The share of right decisions on pairs, with both error rates; or of probes ranked first.

    The values are `accuracy` and, for pairs, `false_accept_rate`, `false_reject_rate` and
    `balanced_accuracy`, which is 1 minus the mean of those two rates. That is the headline
    of an unbalanced list, on which a constant answer could have the highest accuracy.
    """

    accepts: tuple[type, ...] = (PairScores, SearchScores)
    needs_decisions = True
    bounds = (0, 1)
    chance: ClassVar = {"accuracy": 0.5, "balanced_accuracy": 0.5}
    lower_is_better = ("false_accept_rate", "false_reject_rate")

    def figures(self, scores: Decided) -> dict[str, float]:
        """Return the rates of one split."""
        rates = _rates(scores)
        values = {
            name: float(np.count_nonzero(counted) / np.count_nonzero(among))
            for name, (counted, among) in rates.items()
        }
        if isinstance(scores, PairScores):
            errors = values["false_accept_rate"] + values["false_reject_rate"]
            values["balanced_accuracy"] = 1 - errors / 2
        return values

    def headline(self, splits: Sequence[Decided]) -> str:
        """Return the balanced accuracy for an unbalanced list, and otherwise the accuracy."""
        lists = [scores for scores in splits if isinstance(scores, PairScores)]
        return "balanced_accuracy" if lists and not is_balanced(lists) else "accuracy"

    def by_item(self, scores: Decided, name: str) -> Floats:
        """Return 1 for each item that a rate counts, and 0 for the others among which it counts."""
        rates = _rates(scores)
        if name in rates:
            counted, among = rates[name]
            return np.where(among, counted, np.nan)
        halves = rates["accuracy"][0] / 2
        influence = of_two_means(scores.same, halves[scores.same], halves[~scores.same])
        return self.figures(scores)[name] + influence

    def pooled(self, splits: Sequence[Decided]) -> dict[str, float]:
        """Give a single split the binomial standard error, as papers on LFW's View 1 do."""
        if len(splits) > 1:
            return {}
        accuracy = self.figures(splits[0])["accuracy"]
        return {"accuracy_binomial_se": binomial_error(accuracy, _trials(splits))}

    def caveats(self, splits: Sequence[Decided], values: Mapping[str, float]) -> Iterator[str]:
        """Point out an accuracy that a guess or a constant answer would reach."""
        if searches := [scores for scores in splits if isinstance(scores, SearchScores)]:
            mates = np.concatenate([s.mates.counts / s.candidates for s in searches])
            yield from self._near_chance(splits, float(mates[mates > 0].mean()), _trials(splits))
        else:
            lists = [scores for scores in splits if isinstance(scores, PairScores)]
            yield from self._near_constant(lists)

    def _near_chance(self, splits: Sequence[Decided], chance: float, trials: int) -> Iterator[str]:
        name = self.headline(splits)
        accuracies = [self.figures(scores)[name] for scores in splits]
        error = binomial_error(chance, trials)
        if len(splits) > 1:
            error = max(error, variance_over_splits(accuracies).error)
        if np.mean(accuracies) - chance <= 2 * error:
            yield WarningNote(
                f"The {name.replace('_', ' ')} is not significantly better than chance: a guess "
                f"scores {chance:.4f}."
            )

    def _near_constant(self, splits: Sequence[PairScores]) -> Iterator[str]:
        matched = float(np.mean([scores.same.mean() for scores in splits]))
        constant = max(matched, 1 - matched)
        if is_balanced(splits):
            yield from self._near_chance(splits, constant, _trials(splits))
        else:
            # The balanced accuracy varies as much as the accuracy of so many balanced pairs.
            trials = max(round(4 * matched * (1 - matched) * _trials(splits)), 1)
            yield from self._near_chance(splits, 0.5, trials)
            yield (
                f"{matched:.1%} of the pairs are matched, so a constant answer has an accuracy of "
                f"{constant:.4f}. The balanced accuracy allows for that."
            )
        if stuck := sum(len(np.unique(scores.accepted)) == 1 for scores in splits):
            yield WarningNote(
                f"In {stuck} of {len(splits)} splits, every pair gets the same answer."
            )
