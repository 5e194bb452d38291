"""Tells the measures who each tested item is, and which group it is in."""

from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import IncompatibleError
from ossbench.datasets.base import Dataset
from ossbench.datasets.grouping import group_column
from ossbench.measures.scores import Scores, SearchScores
from ossbench.protocols.plan import Plan
from ossbench.protocols.shapes import AllPairs, Search, Test


def groups_of(dataset: Dataset, plan: Plan, column: str | None) -> Array | None:
    """Each row's group, or ""."""
    if column is None:
        return None
    if all(isinstance(split.test, Search) for split in plan.splits):
        raise IncompatibleError("group_by gives error rates of pairs, and this protocol has none.")
    return group_column(dataset.columns, column, "dataset.columns=FILE")


def _of_items(values: Array, test: Test, mixed: object) -> Array:
    """The value of each name in the test's scores; `mixed` where a template's rows differ."""
    if (templates := test.templates) is not None:
        members = values[templates.rows]
        values = members[np.unique(templates.template, return_index=True)[1]]
        values[templates.template[members != values[templates.template]]] = mixed
    return values[test.items] if isinstance(test, AllPairs) else values


def with_facts(scores: Scores, test: Test, person: Ints, groups: Array | None) -> Scores:
    if isinstance(scores, SearchScores):
        return scores
    people = _of_items(person, test, -1)
    first, second = people[scores.pairs].T
    # Labels that the test's own truth contradicts, such as videos' folders, are not people.
    known = people.min() >= 0 and np.array_equal(first == second, scores.same)
    own = None if groups is None else _of_items(groups, test, "")
    return replace(scores, people=people if known else None, groups=own)
