"""How often the decisions are right, and whether that is better than chance."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ossbench.contract.arrays import Bools, Floats
from ossbench.contract.notes import WarningNote
from ossbench.measures.rate_intervals import rate_among
from ossbench.measures.rates import binomial_error
from ossbench.measures.roc_influence import of_two_means
from ossbench.measures.scores import PairScores, SearchScores
from ossbench.measures.variance import Interval, variance_over_splits

Decided = PairScores | SearchScores

_UNBALANCED = 0.6


def _rates(scores: Decided) -> dict[str, tuple[Bools, Bools]]:
    """Return, for each rate, the items that it counts and those among which it counts."""
    if isinstance(scores, SearchScores):
        return {"accuracy": (scores.rank == 1, scores.rank > 0)}
    wrong = scores.accepted != scores.same
    return {
        "accuracy": (~wrong, np.ones_like(wrong)),
        "false_accept_rate": (wrong, ~scores.same),
        "false_reject_rate": (wrong, scores.same),
    }


def _trials(splits: Sequence[Decided]) -> int:
    if searches := [scores for scores in splits if isinstance(scores, SearchScores)]:
        # Repeats use the same probes again, so each probe counts once.
        return len({name for scores in searches for name in scores.probes[scores.rank > 0]})
    return sum(len(scores.same) for scores in splits)


class Accuracy:
    """The share of right decisions on pairs, with both error rates; or of probes ranked first.

    The values are `accuracy` and, for pairs, `false_accept_rate`, `false_reject_rate` and
    `balanced_accuracy`, which is 1 minus the mean of those two rates.
    """

    accepts: tuple[type, ...] = (PairScores, SearchScores)
    needs_decisions = True
    bounds = (0, 1)
    lower_is_better = ("false_accept_rate", "false_reject_rate")

    def figures(self, scores: Decided) -> dict[str, float]:
        """Return the rates of one split."""
        rates = _rates(scores)
        values = {name: float(counted[among].mean()) for name, (counted, among) in rates.items()}
        if isinstance(scores, PairScores):
            errors = values["false_accept_rate"] + values["false_reject_rate"]
            values["balanced_accuracy"] = 1 - errors / 2
        return values

    def intervals(self, scores: Decided) -> dict[str, Interval]:
        """Return Wilson's intervals, which have a width even where no error was seen."""
        return {name: rate_among(scores, *rows).interval for name, rows in _rates(scores).items()}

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
        """Give a single split the binomial standard error."""
        if len(splits) > 1:
            return {}
        return {"accuracy_se": binomial_error(self.figures(splits[0])["accuracy"], _trials(splits))}

    def caveats(self, splits: Sequence[Decided], values: Mapping[str, float]) -> Iterator[str]:
        """Point out an accuracy that a guess or a constant answer would reach."""
        if searches := [scores for scores in splits if isinstance(scores, SearchScores)]:
            guesses = [
                len(ranks) / scores.candidates
                for scores in searches
                for ranks in scores.hits
                if len(ranks)
            ]
            yield from self._near_chance(splits, float(np.mean(guesses)), "a guess")
        else:
            lists = [scores for scores in splits if isinstance(scores, PairScores)]
            yield from self._near_constant(lists, values["balanced_accuracy"])
        if len(splits) == 1:
            yield "With one split, the standard error is the binomial one."

    def _near_chance(self, splits: Sequence[Decided], chance: float, rival: str) -> Iterator[str]:
        accuracies = [self.figures(scores)["accuracy"] for scores in splits]
        error = binomial_error(chance, _trials(splits))
        if len(splits) > 1:
            error = max(error, variance_over_splits(accuracies).error)
        if np.mean(accuracies) - chance <= 2 * error:
            yield WarningNote(
                "The accuracy is not significantly better than chance: "
                f"{rival} scores {chance:.4f}."
            )

    def _near_constant(self, splits: Sequence[PairScores], balanced: float) -> Iterator[str]:
        matched = float(np.mean([scores.same.mean() for scores in splits]))
        constant = max(matched, 1 - matched)
        yield from self._near_chance(splits, constant, "a constant answer")
        if constant > _UNBALANCED:
            yield (
                f"{matched:.1%} of the pairs are matched, so a constant answer scores "
                f"{constant:.4f}. The balanced accuracy is {balanced:.4f}."
            )
        if stuck := sum(len(np.unique(scores.accepted)) == 1 for scores in splits):
            yield WarningNote(
                f"In {stuck} of {len(splits)} splits, every pair gets the same answer."
            )
