"""Adds each tested item's person and group to the scores, for the measures."""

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
    """Return each row's value in the `group_by` column, or "" where it has none."""
    if column is None:
        return None
    if all(isinstance(split.test, Search) for split in plan.splits):
        raise IncompatibleError("group_by gives error rates of pairs, and this protocol has none.")
    return group_column(dataset.columns, column, "dataset.columns=FILE")


def _of_items(values: Array, test: Test, mixed: object) -> Array:
    """Return the value for each name in the scores, or `mixed` where a template's rows differ."""
    if (templates := test.templates) is not None:
        members = values[templates.rows]
        values = members[np.unique(templates.template, return_index=True)[1]]
        values[templates.template[members != values[templates.template]]] = mixed
    return values[test.items] if isinstance(test, AllPairs) else values


def with_people(scores: Scores, test: Test, person: Ints, groups: Array | None) -> Scores:
    """Return the scores of pairs with their items' people and groups."""
    if isinstance(scores, SearchScores):
        return scores
    people = _of_items(person, test, -1)
    first, second = people[scores.pairs].T
    # Labels that the test's ground truth contradicts, such as videos' folders, are not people.
    known = people.min() >= 0 and np.array_equal(first == second, scores.same)
    item_groups = None if groups is None else _of_items(groups, test, "")
    return replace(scores, people=people if known else None, groups=item_groups)
