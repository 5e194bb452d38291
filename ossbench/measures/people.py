"""The variance of a value over the people of a test, or more generally over its classes.

Pairs or probes that share a person are not independent. Each item has an influence on the value,
and involves one person or two. With I(p) the summed influence of the items that involve the
person p, and I(p, q) that of the items that involve both p and q,

    variance = Σ I(p)² − Σ I(p, q)².

This is the cluster-robust variance for dyadic data (Aronow, Samii and Assenova, 2015). Where no
item involves two people, it is the usual cluster-robust variance. A "couple" is such a p and q.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np
import pandas as pd

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.measures.scores import AllPairScores, ItemScores, PairScores, Scores, SearchScores
from ossbench.measures.variance import Counts, Share, Variance, couple_keys

FEWEST_PEOPLE = 5  # With fewer, a variance over them means nothing.


def effective_count(sizes: Array) -> float:
    """Return Kish's effective number of clusters, for clusters of these sizes."""
    return float(np.sum(sizes, dtype=float) ** 2 / np.sum(np.square(sizes, dtype=float)))


class _Balance(NamedTuple):
    """How evenly some items are spread: each person's `share`, and the effective `people`."""

    share: Floats
    people: float
    counts: Counts


@dataclass(frozen=True, eq=False)
class People:
    """Who is involved in each pair or probe of a test. People are numbered from 0.

    Attributes
    ----------
    first, second : ndarray of int
        Each item's two people, or its only person twice.
    same : ndarray of bool
        Whether each pair is matched, or each probe has a mate.
    members : ndarray of int
        The person of each image that the items are made of.
    all_pairs : bool
        Whether the test has every mismatched pair of those images, of which only some are listed.
    repeats : ndarray of int, or None
        How many pairs each item stands for, where those of the same people are counted together.
    """

    first: Ints
    second: Ints
    same: Bools
    members: Ints
    all_pairs: bool = False
    repeats: Ints | None = None
    _balances: dict[bytes, _Balance] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, splits: Sequence[Scores]) -> "People":
        """Return the people of the items of some splits, one split after another."""
        if isinstance(splits[0], ItemScores):
            return _of_probes(cast(Sequence[ItemScores], splits))
        return _of_pairs(cast(Sequence[PairScores | AllPairScores], splits))

    @classmethod
    def joined(cls, parts: Sequence["People"]) -> "People":
        """Put the items of some parts, which number their people alike, one after another."""
        if len(parts) == 1:
            return parts[0]
        columns = ((part.first, part.second, part.same, part.members) for part in parts)
        first, second, same, members = map(np.concatenate, zip(*columns, strict=True))
        return cls(first, second, same, members, parts[0].all_pairs)

    def renumbered(self, numbers: Ints) -> "People":
        """Give each person another number."""
        first, second, members = numbers[self.first], numbers[self.second], numbers[self.members]
        return replace(self, first=first, second=second, members=members)

    def take(self, rows: Bools) -> "People":
        """Return the people of some items."""
        return replace(self, first=self.first[rows], second=self.second[rows], same=self.same[rows])

    @cached_property
    def sizes(self) -> Ints:
        """Each person's number of images."""
        return np.bincount(self.members)

    @cached_property
    def matched(self) -> int:
        """The number of people who have a matched pair, or a probe with a mate."""
        return int(np.count_nonzero(np.bincount(self.first[self.same])))

    @cached_property
    def _couples(self) -> tuple[Ints, Ints, Ints]:
        """The items that involve two people, with the second person and the couple of each."""
        rows = np.flatnonzero(self.first != self.second)
        both = np.array([self.first[rows], self.second[rows]])
        keys = couple_keys(both.T, len(self.sizes))
        return rows, both[1], np.unique(keys, return_inverse=True)[1]

    def _sums(self, weights: Floats) -> tuple[Floats, Floats]:
        """Sum some weights of the items by person and by couple."""
        rows, second, couple = self._couples
        of_two = weights[rows]
        people = len(self.sizes)
        by_person = np.bincount(self.first, weights, people) + np.bincount(second, of_two, people)
        return np.asarray(by_person, float), np.asarray(np.bincount(couple, of_two), float)

    def _pairs_in(self, counted: Bools) -> Floats:
        return counted * (1.0 if self.repeats is None else self.repeats.astype(float))

    def _matched_balance(self, counted: Bools) -> _Balance:
        counts = np.bincount(self.first, self._pairs_in(counted), len(self.sizes))
        people = effective_count(counts)
        return _Balance(counts / counts.sum(), people, Counts(int(counts.sum()), people))

    def _mismatched_balance(self, counted: Bools) -> _Balance:
        if self.all_pairs:
            people = effective_count(self.sizes)
            share = 2 * self.sizes / len(self.members)
            pairs = int(len(self.members) ** 2 - self.sizes @ self.sizes) // 2
            return _Balance(share, people, Counts(pairs, max(people * (people - 1) / 2, 1)))
        weights = self._pairs_in(counted)
        counts, by_couple = self._sums(weights)
        couples = effective_count(by_couple if by_couple.any() else counts)
        pairs = int(weights.sum())
        return _Balance(counts / pairs, effective_count(counts), Counts(pairs, couples))

    def _balance(self, counted: Bools) -> _Balance:
        """Describe the matched or the mismatched among some items, whichever is less even."""
        key = np.packbits(counted).tobytes()
        if key not in self._balances:
            matched = counted & self.same
            mismatched = counted & ~self.same
            kinds = [self._matched_balance(matched)] if matched.any() else []
            if mismatched.any() or not kinds:
                kinds.append(self._mismatched_balance(mismatched))
            shares, people, counts = zip(*kinds, strict=True)
            fewest = Counts(min(c.items for c in counts), min(c.clusters for c in counts))
            self._balances[key] = _Balance(np.max(shares, axis=0), min(people), fewest)
        return self._balances[key]

    def counts(self, counted: Bools) -> Counts:
        """Count some items, and the people or couples that they belong to."""
        return self._balance(counted).counts

    def variance(self, influence: Floats) -> Variance:
        """Return a value's variance from each item's influence, which is NaN if it has none."""
        counted = ~np.isnan(influence)
        by_person, by_couple = self._sums(np.where(counted, influence, 0))
        # Influences sum to zero. What is missing belongs to pairs that were not kept, or to rivals
        # that caused no error, and each person has those in proportion to their images.
        by_person -= by_person.sum() * self.sizes / len(self.members)
        # A person with many items draws the value toward their own, which hides some of their
        # influence. Bell and McCaffrey (2002) correct for that.
        balance = self._balance(counted)
        of_people = float(np.sum(by_person**2 / np.maximum(1 - balance.share, 0.01)))
        of_couples = float(by_couple @ by_couple)
        return Variance(max(of_people - of_couples, of_couples), max(balance.people - 1, 1))

    def share(self, marked: Bools | Ints, total: int | None = None) -> Share:
        """Return the share of the pairs that are `marked`. A `total` counts unlisted ones too."""
        every = np.ones(len(marked), bool)
        pairs = self._pairs_in(every)
        value = float(marked.sum() / (total or pairs.sum()))
        influence = marked / total if total else (marked - value * pairs) / pairs.sum()
        return Share.of(value, self.variance(influence), self.counts(every))


def _of_pairs(splits: Sequence[PairScores | AllPairScores]) -> People:
    """People who are known only by their matched pairs are new in each split."""
    parts = []
    offset = 0
    for scores in splits:
        if scores.named:
            members = scores.person
            first, second = members[scores.pairs[:, 0]], members[scores.pairs[:, 1]]
        else:  # Each score is taken for a person of its own.
            members = first = second = np.arange(len(scores.same))
        part = People(first, second, scores.same, members, isinstance(scores, AllPairScores))
        if offset and (scores.people is None or not scores.named):
            part = part.renumbered(offset + np.arange(len(part.sizes)))
        parts.append(part)
        offset = max(offset, len(part.sizes))
    return People.joined(parts)


def _of_probes(splits: Sequence[ItemScores]) -> People:
    """A probe whose mate came second also involves the rival that took first place from it."""

    def column(name: str) -> Array:
        return np.concatenate([getattr(scores, name) for scores in splits])

    first, labels = pd.factorize(column("labels"))
    alone = np.flatnonzero((labels == "")[first])  # A probe without a label is a person of its own.
    if len(alone):
        first[alone] = len(labels) + pd.factorize(column("probes")[alone])[0]
    second = first.copy()
    if isinstance(splits[0], SearchScores):
        beaten = np.flatnonzero(column("rank") == 2)
        rival = pd.Index(labels).get_indexer(pd.Index(column("predicted")[beaten]))
        second[beaten[rival >= 0]] = rival[rival >= 0]
    return People(first, second, column("same"), first)


def influence_of(
    splits: Sequence[Scores], by_item: Sequence[Floats], values: Sequence[float]
) -> Floats:
    """Return each item's influence on the mean of the splits' `values`, from their `by_item`."""
    numbers = np.concatenate(by_item)
    lengths = [len(of_split) for of_split in by_item]
    starts = np.cumsum([0, *lengths[:-1]])
    counted = ~np.isnan(numbers)
    counts = np.add.reduceat(counted, starts, dtype=np.int64)
    means = np.add.reduceat(np.where(counted, numbers, 0), starts) / counts
    # Where pairs are missing, the numbers of the others do not average to the value.
    centre = np.mean(np.where([isinstance(s, AllPairScores) for s in splits], values, means))
    numbers -= centre
    numbers /= np.repeat(counts * len(splits), lengths)
    return numbers
