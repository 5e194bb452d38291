"""The interval of an error rate, where pairs that share a person are not independent.

The variance sums the covariances of all pairs with a person in common. Wilson's interval then
takes the number of independent trials that would have that variance.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ossbench.contract.arrays import Array, Floats, Ints

Interval = tuple[float, float]


def quantile(count: float) -> float:
    """Student's, for a 95% interval from `count` independent values."""
    return float(stdtrit(max(count - 1, 1), 0.975))


def effective_count(sizes: Array) -> float:
    """Kish's: how many clusters of one size tell as much as these."""
    return float(np.sum(sizes, dtype=float) ** 2 / np.sum(np.square(sizes, dtype=float)))


def couples(ends: Ints, people: int) -> Ints:
    """One number for each pair's two people, in either order."""
    first, second = ends.T
    return np.asarray(np.minimum(first, second) * np.int64(people) + np.maximum(first, second))


def by_person(ends: Ints, people: int) -> Ints:
    """How many of these pairs each person is in."""
    first, second = ends.T
    others = second[first != second]
    return np.bincount(first, minlength=people) + np.bincount(others, minlength=people)


class Trials(NamedTuple):
    """Some pairs, counted by person and by couple of people. A matched pair's couple is one."""

    total: int
    of_person: Ints
    of_couples: Callable[[Ints], Ints]
    squares: float  # Of the couples' counts, summed.
    squares_apart: float  # The same, of two different people.

    @classmethod
    def listed(cls, ends: Ints, people: int) -> "Trials":
        """`ends` are the two people of each pair."""
        keys, counts = np.unique(couples(ends, people), return_counts=True)
        squares = np.square(counts, dtype=float)
        apart = squares[keys % (people + 1) > 0].sum()

        def of_couples(wanted: Ints) -> Ints:
            return counts[np.searchsorted(keys, wanted)]

        return cls(len(ends), by_person(ends, people), of_couples, squares.sum(), apart)

    @classmethod
    def all_mismatched(cls, person: Ints, people: int) -> "Trials":
        """Every pair of two items with different `person`."""
        items = np.bincount(person, minlength=people)
        of_person, squared = items * (len(person) - items), np.square(items, dtype=float)
        squares = (squared.sum() ** 2 - squared @ squared) / 2

        def of_couples(wanted: Ints) -> Ints:
            return items[wanted // people] * items[wanted % people]

        return cls(int(of_person.sum()) // 2, of_person, of_couples, squares, squares)


class Rate(NamedTuple):
    errors: int
    trials: int
    interval: Interval

    @property
    def value(self) -> float:
        return self.errors / self.trials


def wilson(errors: int, trials: int, worth: float | None = None, people: float = np.inf) -> Rate:
    """The trials are `worth` so many independent ones; by default they are independent."""
    rate, spread = errors / trials, quantile(people) ** 2 / (worth or trials)
    margin = np.sqrt(spread * rate * (1 - rate) + spread**2 / 4)
    low, high = (rate + spread / 2 + np.array([-margin, margin])) / (1 + spread)
    return Rate(errors, trials, (float(np.clip(low, 0, rate)), float(np.clip(high, rate, 1))))


def _counted_twice(trials: Trials, wrong: Ints, rate: float) -> float:
    """The couples' own share in the variance, which the sum over people holds twice."""
    people = len(trials.of_person)
    keys, errors = np.unique(couples(wrong[wrong[:, 0] != wrong[:, 1]], people), return_counts=True)
    crossed = errors @ (errors - 2 * rate * trials.of_couples(keys))
    return float(crossed + rate**2 * trials.squares_apart)


def error_rate(splits: Sequence[tuple[Trials, Ints]]) -> Rate:
    """From each split's trials, and the two people of each of its errors."""
    total, errors = sum(trials.total for trials, _ in splits), sum(len(own) for _, own in splits)
    rate, sizes = errors / total, np.sum([trials.of_person for trials, _ in splits], axis=0)
    if errors in (0, total):  # No spread can be seen, so each couple counts as one trial.
        return wilson(errors, total, total**2 / sum(trials.squares for trials, _ in splits))
    excess: Floats = sum(by_person(wrong, len(sizes)) for _, wrong in splits) - rate * sizes
    # A person with many pairs draws the rate toward their own, which hides part of their excess.
    over_people = np.sum(excess**2 / np.maximum(1 - sizes / total, 0.01))
    twice = sum(_counted_twice(trials, wrong, rate) for trials, wrong in splits)
    variance = max(over_people - twice, twice, total * rate * (1 - rate)) / total**2
    return wilson(errors, total, rate * (1 - rate) / variance, effective_count(sizes))
