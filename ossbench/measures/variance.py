"""The variance of a value, over people or over splits.

Pairs and probes that share a person are not independent. `variance_over_people` is the one formula
that allows for this. It needs each person's influence on the value, which `variance_of_items`
finds from one number for each item, `repeats` from those of repeated searches, and
`error_rates.error_rate` from counts of errors. It serves paired tests, and the intervals of rates
and of repeats. Other intervals of a single split come from `bootstrap`.

A "couple" is the two people of a pair, in either order.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.special import stdtrit

from ossbench.contract.arrays import Array, Bools, Floats, Ints

Interval = tuple[float, float]

TAIL = 0.025  # The chance of missing the truth at each end of a 95% interval.


def t_quantile(freedom: float, tail: float = TAIL) -> float:
    """Return how many standard errors an interval reaches, by Student's distribution."""
    return float(stdtrit(max(freedom, 1), 1 - tail))


class Variance(NamedTuple):
    """The variance of an estimate, with its degrees of freedom."""

    value: float
    freedom: float

    @property
    def error(self) -> float:
        """The standard error."""
        return float(np.sqrt(self.value))

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return self.error * t_quantile(self.freedom)

    def times(self, factor: float) -> "Variance":
        """Return a multiple of the variance."""
        return Variance(self.value * factor, self.freedom)


def widest(variances: Sequence[Variance]) -> Variance:
    """Return that of several estimates of one variance which gives the widest interval."""
    return max(variances, key=lambda variance: variance.margin)


def effective_count(sizes: Array) -> float:
    """Return Kish's effective number of clusters, for clusters of these sizes."""
    return float(np.sum(sizes, dtype=float) ** 2 / np.sum(np.square(sizes, dtype=float)))


def couple_keys(pair_people: Ints, people: int) -> Ints:
    """Return one number for the two people of each pair, whichever comes first."""
    first, second = pair_people.T
    return np.asarray(np.minimum(first, second) * np.int64(people) + np.maximum(first, second))


def sum_by_person(pair_people: Ints, people: int, weights: Floats | None = None) -> Array:
    """Return the number of pairs that each person is in, or the sum of those pairs' weights."""
    first, second = pair_people.T
    apart = first != second
    second_weights = None if weights is None else weights[apart]
    return np.bincount(first, weights, people) + np.bincount(second[apart], second_weights, people)


def variance_over_people(
    influence: Floats, couple_variance: float, shares: Sequence[Floats]
) -> Variance:
    """Return a value's variance, from each person's influence on it.

    A mismatched pair is part of two people's influence, so the variance of the couples alone,
    `couple_variance`, is counted twice and taken off once. `shares` has each person's share of
    the items, for each kind of item.
    """
    # A person with many items draws the value toward their own, which hides some of their effect.
    visible = np.maximum(1 - np.max(shares, axis=0), 0.01)
    total = float(np.sum(influence**2 / visible))
    people = min(map(effective_count, shares))
    return Variance(max(total - couple_variance, couple_variance), max(people - 1, 1))


class ItemInfluence(NamedTuple):
    """How far each pair or probe moves a value, with its two people and whether it is matched.

    A probe has one person twice, as a matched pair has, and is matched if it has a mate.
    """

    influence: Floats
    people: Array
    same: Bools

    @classmethod
    def of(
        cls, by_item: Floats, people: Array, same: Bools, centre: float | None = None
    ) -> "ItemInfluence":
        """Read what a measure's `by_item` gave. Give the value as `centre` if pairs are missing."""
        counted = ~np.isnan(by_item)
        values = by_item[counted]
        deviations = values - (values.mean() if centre is None else centre)
        return cls(deviations / len(values), people[counted], same[counted])

    @classmethod
    def weighted_sum(cls, terms: Sequence[tuple[float, "ItemInfluence"]]) -> "ItemInfluence":
        """Return the influence on a weighted sum of values, such as a difference of two runs'.

        Influences add up by person, so the runs need not have kept the same pairs.
        """
        scaled = (items._replace(influence=w * items.influence) for w, items in terms)
        return cls(*map(np.concatenate, zip(*scaled, strict=True)))


def variance_of_items(items: ItemInfluence) -> Variance:
    """Return the variance over people of a value to which each item adds its influence."""
    distinct, numbers = np.unique(items.people, return_inverse=True)
    pair_people = np.sort(numbers.reshape(-1, 2), axis=1)
    people = len(distinct)
    influence = sum_by_person(pair_people, people, items.influence)
    # The influences sum to zero, unless mismatched pairs were not kept. All people share those.
    influence -= 2 * items.influence.sum() / people

    apart = pair_people[:, 0] != pair_people[:, 1]
    by_couple = coo_array((items.influence[apart], tuple(pair_people[apart].T)), (people, people))
    couple_variance = float(np.sum(by_couple.tocsr().data ** 2))
    kinds = [kind for kind in (items.same, ~items.same) if kind.any()]
    shares = [sum_by_person(pair_people[kind], people) / kind.sum() for kind in kinds]
    return variance_over_people(influence, couple_variance, shares)


def variance_over_splits(values: Floats | Sequence[float], overlap: float = 0.0) -> Variance:
    """Return the variance of the mean of the splits' values.

    Where trainings overlap, Nadeau and Bengio's correction needs the ratio of the test's size to
    the training's, `overlap`.
    """
    factor = 1 / len(values) + overlap
    return Variance(float(np.var(values, ddof=1) * factor), len(values) - 1)


def summed(variances: Sequence[Variance]) -> Variance:
    """Add independent variances, with Welch and Satterthwaite's degrees of freedom."""
    total = sum(part.value for part in variances)
    if len(variances) == 1 or total < 1e-30:
        return variances[0]
    return Variance(total, total**2 / sum(part.value**2 / part.freedom for part in variances))
