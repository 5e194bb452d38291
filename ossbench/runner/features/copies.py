"""Marks the rows of a dataset that have the same content, as far as `Dataset.copies` asks.

Leaving an item out of training can only make a result more cautious, so every lookalike is marked
for that. Only certain copies may change a test. Vectors are a method's output, so by default theirs
never do.
"""

from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Method, systems_of
from ossbench.contract.needs import learns
from ossbench.contract.nesting import seeded
from ossbench.contract.notes import warn
from ossbench.datasets.base import Dataset
from ossbench.protocols.copies import example_of
from ossbench.protocols.indices import components, first_of_group, in_company
from ossbench.runner.engine import Local, using_threads
from ossbench.runner.features.extraction import Extraction, image_stages_key
from ossbench.runner.features.picture_copies import picture_groups
from ossbench.runner.features.source import Features
from ossbench.runner.features.vector_copies import directions, vector_groups
from ossbench.runner.guard import calling
from ossbench.runner.log import library_settings
from ossbench.storage.cache.hashing import key
from ossbench.storage.cache.keys import declared_key
from ossbench.storage.cache.memory import recalled

_MOST_IDENTICAL_VECTORS = 0.05  # As a share of the tested ones.


class _Groups(NamedTuple):
    """A number for each row, which it shares with its `lookalikes`, or with its `copies`."""

    lookalikes: Ints
    copies: Ints


def with_copies(
    features: Features, rows: Ints, method: Method | None = None, tested: Ints | None = None
) -> Features:
    """Return the features with a dataset whose `lookalike_of` and `copy_of` are set.

    Parameters
    ----------
    features : Features
        To compare two datasets, join them.
    rows : array of int
        The sorted rows to compare.
    method : Pipeline or Hybrid, optional
        The method that will describe these rows. If their images must be decoded, its first
        descriptor is computed at the same time, and waits in `features.described`.
    tested : array of int, optional
        Those of the rows that tests compare. Identical vectors among them are reported.
    """
    dataset = features.dataset
    if dataset.copies == "none" or not len(rows):
        return features
    with library_settings(), using_threads(features.options.n_jobs):
        if dataset.vectors is None:
            groups = _image_groups(features, rows, method)
        else:
            groups = _vector_groups(features, rows)
    lookalike_of = _first_rows(len(dataset), rows, groups.lookalikes)
    copy_of = _first_rows(len(dataset), rows, groups.copies)
    if dataset.vectors is not None and dataset.copies is None:
        if copy_of is not None and tested is not None:
            _report_identical_vectors(dataset, tested, copy_of)
        copy_of = None
    marked = copy(features)
    if lookalike_of is not None or dataset.lookalike_of is not None:
        marked.dataset = replace(dataset, lookalike_of=lookalike_of, copy_of=copy_of)
    return marked


def _first_rows(size: int, rows: Ints, group: Ints) -> Ints | None:
    """Return the first row of each row's group, or None if no two rows share a group."""
    first = np.arange(size)
    first[rows] = rows[first_of_group(group)]
    return None if np.array_equal(first[rows], rows) else first


def _first_equal(features: Features, rows: Ints) -> Ints:
    """Return, for each of the rows, the index of the first that has the same bytes."""
    return first_of_group(features.digests.of(rows).view("V32").ravel())


def _image_groups(features: Features, rows: Ints, method: Method | None) -> _Groups:
    first = _first_equal(features, rows)
    if features.dataset.copies == "exact":
        return _Groups(first, first)
    distinct, number = np.unique(first, return_inverse=True)
    search = partial(picture_groups, features, rows[distinct], partial(_describe, method, rows))
    in_grey, in_colour = recalled("copies", key(features.digests.of(rows)), search)
    # Each search can miss a pair that the other finds, and a copy must be a lookalike.
    links = [np.c_[: len(distinct), first_of_group(group)] for group in (in_grey, in_colour)]
    return _Groups(components(len(distinct), np.vstack(links))[number], in_colour[number])


def _describe(method: Method | None, rows: Ints, features: Features) -> None:
    """Compute the table that the loop will need first, unless that takes a fit or a cluster."""
    if method is None or not isinstance(features.options.engine, Local):
        return
    system = seeded(next(iter(systems_of(method).values())), features.options.seed)
    stages = (system.detector, system.landmarks, system.preprocess, system.descriptor)
    if not any(map(learns, stages)):
        table = Extraction(features, system, rows).descriptors(declared_key(system.descriptor))
        features.described[image_stages_key(system)] = table


def _vector_groups(features: Features, rows: Ints) -> _Groups:
    vectors = features.dataset.vectors
    assert vectors is not None
    first = _first_equal(features, rows)

    def search() -> _Groups:
        points = directions(vectors, rows)
        if features.dataset.copies == "exact":
            exact = np.where(np.isnan(points[:, 0]), np.arange(len(rows)), first)
            return _Groups(exact, exact)
        near, identical = vector_groups(points)
        return _Groups(near, near if features.dataset.copies == "near" else identical)

    with calling("copies"):
        return recalled("copies", key(features.digests.of(rows), features.dataset.copies), search)


def _report_identical_vectors(dataset: Dataset, tested: Ints, copy_of: Ints) -> None:
    repeated = tested[in_company(copy_of[tested])]
    if not len(repeated):
        return
    found = (
        f"{len(repeated):,} of the {len(tested):,} tested vectors are identical to another, such "
        f"as {example_of(dataset, repeated, copy_of)}."
    )
    advice = (
        "Set dataset.copies=near so that no copy is a mate of another, or dataset.copies=none if "
        "they are of different images."
    )
    if len(repeated) > _MOST_IDENTICAL_VECTORS * len(tested):
        raise UserError(f"{found} {advice}")
    warn(f"{found} They stay in the test. {advice}")
