"""The variance of a mean, over splits or over people."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats
from ossbench.measures.identity import name_codes
from ossbench.measures.scores import Columns, linked_people


class Variance(NamedTuple):
    value: float
    freedom: float


def summed(variances: Sequence[Variance]) -> Variance:
    """With Welch and Satterthwaite's degrees of freedom."""
    total = sum(own.value for own in variances)
    if len(variances) == 1 or total < 1e-30:
        return variances[0]
    return Variance(total, total**2 / sum(own.value**2 / own.freedom for own in variances))


def over_splits(values: Floats, test_over_training: float = 0.0) -> Variance:
    """Nadeau and Bengio's, for splits whose trainings overlap."""
    share = 1 / len(values) + test_over_training
    return Variance(float(np.var(values, ddof=1) * share), len(values) - 1)


def codes_of(names: Array) -> Array:
    """`name_codes`, for names that recur."""
    number: dict[str, int] = {}
    at = [number.setdefault(name, len(number)) for name in names.tolist()]
    return np.asarray(name_codes(np.array(list(map(str, number)), object))[at])


def owners(table: Columns) -> Array:
    """Each row's two people, as codes that all runs on these items share.

    A probe or a matched pair has one person twice. Images that matched pairs link are one person.
    """
    if "label" in table:
        return np.repeat(codes_of(table["label"])[:, None], 2, axis=1)
    codes, at = np.unique(codes_of(np.append(table["left"], table["right"])), return_inverse=True)
    ends = at.reshape(2, -1).T
    person = linked_people(len(codes), ends[table["same"] == 1])
    return np.asarray(codes[np.unique(person, return_index=True)[1]][person[ends]])


def _squared_sums(values: Floats, unit: Array) -> float:
    return float(np.sum(np.bincount(np.unique(unit, return_inverse=True)[1], values) ** 2))


def over_people(shares: Floats, people: Array) -> Variance:
    """Of the sum of centred `shares`, where rows that share a person depend on each other."""
    first, second = people.T
    apart, couple = first != second, first + second
    everyone = np.append(first, second[apart])
    by_person = _squared_sums(np.append(shares, shares[apart]), everyone)
    twice = _squared_sums(shares[apart], couple[apart])
    variance, count = max(by_person - twice, _squared_sums(shares, couple)), len(set(everyone))
    return Variance(variance * count / max(count - 1, 1), count - 1)
