"""The variance of a mean over repeated searches, which draw the same people again and again.

More repeats bring no more people, so the spread between repeats shrinks to nothing while the luck
of the dataset stays. Each person's influence is therefore summed over all repeats. It has two
parts: how their own probes fare, and the other people's probes that they take first place from.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats
from ossbench.measures.scores import SearchScores
from ossbench.measures.variance import Variance, variance_over_people


def are_repeated_searches(relation: str, task: str) -> bool:
    """Return whether the splits of a result need this module's variance."""
    return relation == "repeats" and task in ("identification", "retrieval")


class ProbeInfluence(NamedTuple):
    """How far each probe of each repeat moves a value, and whose probe it is.

    Where the mate came second, `by_rival` is the part that is due to the `rival` who came first.
    """

    influence: Floats
    by_rival: Floats
    person: Array
    rival: Array
    same: Bools

    @classmethod
    def of(cls, splits: Sequence[SearchScores], by_item: Sequence[Floats]) -> "ProbeInfluence":
        """Read what a measure's `by_item` gave for each split."""
        counts = [np.count_nonzero(~np.isnan(values)) for values in by_item]
        weights = np.repeat(1 / np.multiply(counts, len(counts)), counts)
        counted = ~np.isnan(np.concatenate(by_item))
        values = np.concatenate(by_item)[counted]
        rank, probes, labels, rivals = (
            np.concatenate([getattr(scores, column) for scores in splits])[counted]
            for column in ("rank", "probes", "labels", "predicted")
        )
        if_first = values[rank == 1].mean() if (rank == 1).any() else values
        return cls(
            influence=weights * (values - weights @ values),
            by_rival=weights * np.where(rank == 2, values - if_first, 0),
            person=np.where(labels == "", probes, labels).astype(str),
            rival=rivals.astype(str),
            same=rank > 0,
        )

    @classmethod
    def weighted_sum(cls, terms: Sequence[tuple[float, "ProbeInfluence"]]) -> "ProbeInfluence":
        """Return the influence on a weighted sum of values, such as a difference of two runs'."""
        scaled = (
            probes._replace(influence=w * probes.influence, by_rival=w * probes.by_rival)
            for w, probes in terms
        )
        return cls(*map(np.concatenate, zip(*scaled, strict=True)))

    def variance(self) -> Variance:
        """Return the value's variance over people."""
        distinct, numbers = np.unique(np.append(self.person, self.rival), return_inverse=True)
        people = len(distinct)
        person, rival = numbers.reshape(2, -1)
        kinds = [kind for kind in (self.same, ~self.same) if kind.any()]
        shares = [np.bincount(person[kind], minlength=people) / kind.sum() for kind in kinds]

        # A person is expected to be a rival as often as they are drawn.
        share = shares[0]
        total = self.by_rival.sum()
        as_rival = np.bincount(rival, self.by_rival, people) - total * share
        influence = np.bincount(person, self.influence, people) + as_rival

        # As in a jackknife, what is due to two people together counts for both. Taking it off once
        # leaves so noisy a variance that tests on a few dozen people err too often.
        return variance_over_people(influence, 0, shares)
