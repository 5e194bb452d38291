"""The interval of an error rate, where pairs that share a person are not independent.

It is Wilson's interval, for the number of independent trials that would have the same variance
as the rate has over people. Only the errors are listed, so it serves any number of pairs.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.measures.variance import (
    TAIL,
    Interval,
    couple_keys,
    sum_by_person,
    t_quantile,
    variance_over_people,
)


class Trials(NamedTuple):
    """Pairs, counted by person and by couple of people. A matched pair's couple is one person."""

    total: int
    by_person: Ints
    of_couples: Callable[[Ints], Ints]  # From `couple_keys` to those couples' counts.
    squares: float  # The sum of the couples' squared counts.
    squares_apart: float  # The same sum over the couples of two different people.

    @classmethod
    def listed(cls, pair_people: Ints, people: int) -> "Trials":
        """Count the pairs whose two people are the rows of `pair_people`."""
        keys, counts = np.unique(couple_keys(pair_people, people), return_counts=True)
        squares = np.square(counts, dtype=float)
        squares_apart = squares[keys % (people + 1) > 0].sum()

        def of_couples(wanted: Ints) -> Ints:
            return counts[np.searchsorted(keys, wanted)]

        by_person = sum_by_person(pair_people, people)
        return cls(len(pair_people), by_person, of_couples, squares.sum(), squares_apart)

    @classmethod
    def all_mismatched(cls, person: Ints, people: int) -> "Trials":
        """Count every pair of two items whose `person` differs."""
        items = np.bincount(person, minlength=people)
        by_person = items * (len(person) - items)
        squared = np.square(items, dtype=float)
        squares = (squared.sum() ** 2 - squared @ squared) / 2

        def of_couples(wanted: Ints) -> Ints:
            return items[wanted // people] * items[wanted % people]

        return cls(int(by_person.sum()) // 2, by_person, of_couples, squares, squares)


class Rate(NamedTuple):
    """A count of errors in trials that are worth `effective_trials` independent ones."""

    errors: int
    trials: int
    effective_trials: float
    freedom: float = np.inf

    @classmethod
    def independent(cls, errors: int, trials: int) -> "Rate":
        """Return the rate of independent trials."""
        return cls(errors, trials, trials)

    @property
    def value(self) -> float:
        """The share of the trials that are errors."""
        return self.errors / self.trials

    @property
    def interval(self) -> Interval:
        """Wilson's 95% interval."""
        return self.limits(TAIL)

    def limits(self, tail: float) -> Interval:
        """Return Wilson's limits, each of which is passed with the chance `tail`."""
        rate = self.value
        spread = t_quantile(self.freedom, tail) ** 2 / self.effective_trials
        margin = np.sqrt(spread * rate * (1 - rate) + spread**2 / 4)
        low, high = (rate + spread / 2 + np.array([-margin, margin])) / (1 + spread)
        return float(np.clip(low, 0, rate)), float(np.clip(high, rate, 1))


def _couple_variance(trials: Trials, error_people: Ints, rate: float) -> float:
    """Sum the squared excess of errors over all couples, without listing those that have none."""
    apart = error_people[error_people[:, 0] != error_people[:, 1]]
    keys, errors = np.unique(couple_keys(apart, len(trials.by_person)), return_counts=True)
    with_errors = errors @ (errors - 2 * rate * trials.of_couples(keys))
    return float(with_errors + rate**2 * trials.squares_apart)


def error_rate(splits: Sequence[tuple[Trials, Ints]]) -> Rate:
    """Pool the splits' errors. Each split gives its trials, and the two people of each error."""
    total = sum(trials.total for trials, _ in splits)
    errors = sum(len(error_people) for _, error_people in splits)
    if errors in (0, total):  # No spread can be seen, so each couple counts as one trial.
        return Rate(errors, total, total**2 / sum(trials.squares for trials, _ in splits))

    rate = errors / total
    sizes = np.sum([trials.by_person for trials, _ in splits], axis=0)
    person_errors = sum(sum_by_person(error_people, len(sizes)) for _, error_people in splits)
    variance = variance_over_people(
        influence=(person_errors - rate * sizes) / total,
        couple_variance=sum(_couple_variance(*split, rate) for split in splits) / total**2,
        shares=[sizes / total],
    )
    binomial = rate * (1 - rate)
    effective_trials = binomial / max(variance.value, binomial / total)
    return Rate(errors, total, effective_trials, variance.freedom)


def listed_error_rate(wrong: Bools, pair_people: Ints) -> Rate:
    """Return the share of `wrong` pairs, whose two people are the rows of `pair_people`."""
    trials = Trials.listed(pair_people, int(pair_people.max()) + 1)
    return error_rate([(trials, pair_people[wrong])])
