"""Scores and ranks galleries of classes. Small ones, such as episodes, go many at a time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.protocols.indices import chunks
from ossbench.protocols.shapes import Test
from ossbench.runner.engine import map_in_threads
from ossbench.runner.guard import shuffled_order
from ossbench.runner.schedule import GalleryTest
from ossbench.runner.scoring.applied import EmbeddedItems, SystemOutput, strip_side, tiles
from ossbench.runner.scoring.gallery import (
    RowsOf,
    fit_on_gallery,
    inputs_of,
    needed_items,
    summed,
    system_rows,
    takes_features,
    with_pooled_gallery,
)
from ossbench.runner.scoring.ranking import Ranked, own_columns, rank_classes

_MOST_PRECOMPUTED = 2**20  # Scores. A larger test keeps its embedded items in their place.
_MOST_IN_A_BATCH = 128  # Tests.

Batch = Sequence[GalleryTest]


def _in_batches(tests: Batch, kind_of: Callable[[GalleryTest], Hashable]) -> list[Batch]:
    """Group small tests of one size and kind, so that one call serves many."""
    groups = defaultdict(list)
    for test in tests:
        groups[len(test.probes), len(test.compared), kind_of(test)].append(test)
    batches: list[Batch] = []
    for (probes, compared, _), group in groups.items():
        size = min(max(_MOST_PRECOMPUTED // (probes * compared), 1), _MOST_IN_A_BATCH)
        batches += [group[at] for at in chunks(len(group), size)]
    return batches


def _classifier_input(test: GalleryTest) -> Hashable:
    """Return what is equal for tests that would fit their classifier on the very same input."""
    if not test.labels_suffice or len(test.background):
        return test
    return test.compared_classes.tobytes(), test.seed


def gallery_outputs(
    items: EmbeddedItems, pool: Any, tests: Batch, failed: Bools
) -> dict[Test, SystemOutput]:
    """Return what a system keeps of each gallery test: its rows if few, or else the items."""
    system = items.system

    def items_of(test: GalleryTest) -> EmbeddedItems:
        return items if pool is None else with_pooled_gallery(items, pool, test, failed)

    def outputs(batch: Batch) -> Iterable[SystemOutput]:
        scored = (known or items_of(test) for test in batch)  # Pooled ones are made one by one.
        if system.classifier is None:
            return [system_rows(next(scored), system, batch[0])(batch[0].items)]
        return _class_scores(scored, batch, are_stacked)

    large: dict[Test, SystemOutput] = {
        test: items_of(test)
        for test in tests
        if len(needed_items(system, test)) * len(test.compared) > _MOST_PRECOMPUTED
    }
    small = [test for test in tests if test not in large]
    known = items.with_known_terms() if pool is None and len(small) > 1 else None
    batches = _in_batches(small, _classifier_input)
    is_normalised = system.parts[0].score_norm is not None
    are_stacked = known is not None and len(batches) < len(small) and not is_normalised
    # Test by test, the calls are so short that threads would only wait for each other.
    done = map_in_threads(outputs, batches, None if are_stacked else 1)
    return large | dict(zip(chain(*batches), chain(*done), strict=True))


def _class_scores(items: Iterator[EmbeddedItems], tests: Batch, are_stacked: bool) -> Floats:
    """Return scores of shape (tests, probes, classes), from one fit and one call."""
    first = next(items)
    inputs = inputs_of(first, tests[0])
    decide = fit_on_gallery(first.system.classifier, inputs, tests[0], takes_features(first.system))
    order = shuffled_order(len(tests[0].probes))
    probes = np.array([test.probes for test in tests])[:, order]
    if are_stacked:
        S = first.stacked_similarities(np.array([test.compared for test in tests]), probes)
        rows = summed(S).swapaxes(1, 2).reshape(probes.size, -1)
        names = first.names(probes.ravel())
    else:
        each = zip(chain([first], items), tests, probes, strict=True)
        parts = [(inputs_of(kept, test)(some), kept.names(some)) for kept, test, some in each]
        rows, names = map(np.concatenate, zip(*parts, strict=True))
    return decide(rows, names).reshape(*probes.shape, -1).take(order.argsort(), axis=1)


def ranked_galleries(
    scorer: Callable[[GalleryTest], RowsOf], tests: Batch, n_jobs: int
) -> dict[Test, Ranked]:
    """Rank each gallery's classes by their scores: large tests in strips, small ones together."""

    def in_strips(test: GalleryTest) -> Ranked:
        class_scores = scorer(test)

        def rank(strip: Ints) -> Ranked:
            own = own_columns(test.classes, test.probe_y[strip])
            return rank_classes(class_scores(test.probes[strip]), own)

        strips = tiles(np.arange(len(test.probes)), strip_side(len(test.compared)))
        return Ranked.joined(map_in_threads(rank, strips, n_jobs))

    def ranked(batch: Batch) -> Iterable[Ranked]:
        if len(batch) == 1:
            return [in_strips(batch[0])]
        S = np.concatenate([scorer(test)(test.probes) for test in batch])
        own = np.concatenate([own_columns(test.classes, test.probe_y) for test in batch])
        return rank_classes(S, own).split([len(test.probes) for test in batch])

    batches = _in_batches(tests, lambda test: len(test.classes))
    return dict(zip(chain(*batches), chain(*map(ranked, batches)), strict=True))
