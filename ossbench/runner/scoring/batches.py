"""Applies a system to many small galleries at a time, such as those of episodes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from ossbench.contract.arrays import Bools, Floats
from ossbench.protocols.indices import chunks
from ossbench.protocols.shapes import Test
from ossbench.runner.engine import map_in_threads
from ossbench.runner.guard import shuffled_order
from ossbench.runner.schedule import GalleryTest
from ossbench.runner.scoring.applied import EmbeddedItems, SystemOutput
from ossbench.runner.scoring.gallery import (
    fit_on_gallery,
    inputs_of,
    needed_items,
    summed,
    system_rows,
    takes_features,
    with_pooled_gallery,
)

_MOST_PRECOMPUTED = 2**20  # Scores. A larger test keeps its embedded items in their place.
_MOST_IN_A_BATCH = 128  # Tests.

Batch = Sequence[GalleryTest]


def in_batches(tests: Batch, kind_of: Callable[[GalleryTest], Hashable]) -> list[Batch]:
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
        scored = [known or items_of(test) for test in batch]
        if system.classifier is None:
            return [system_rows(scored[0], system, batch[0])(batch[0].items)]
        return _class_scores(scored, batch, are_stacked)

    large: dict[Test, SystemOutput] = {
        test: items_of(test)
        for test in tests
        if len(needed_items(system, test)) * len(test.compared) > _MOST_PRECOMPUTED
    }
    small = [test for test in tests if test not in large]
    known = items.with_known_terms() if pool is None and len(small) > 1 else None
    batches = in_batches(small, _classifier_input)
    is_normalised = system.parts[0].score_norm is not None
    are_stacked = known is not None and len(batches) < len(small) and not is_normalised
    # Test by test, the calls are so short that threads would only wait for each other.
    done = map_in_threads(outputs, batches, None if are_stacked else 1)
    return large | dict(zip(chain(*batches), chain(*done), strict=True))


def _class_scores(items: Sequence[EmbeddedItems], tests: Batch, are_stacked: bool) -> Floats:
    """Return scores of shape (tests, probes, classes), from one fit and one call."""
    system = items[0].system
    first = inputs_of(items[0], tests[0])
    decide = fit_on_gallery(system.classifier, first, tests[0], takes_features(system))
    order = shuffled_order(len(tests[0].probes))
    probes = np.array([test.probes for test in tests])[:, order]
    if are_stacked:
        S = items[0].stacked_similarities(np.array([test.compared for test in tests]), probes)
        rows = summed(S).swapaxes(1, 2).reshape(probes.size, -1)
        names = items[0].names(probes.ravel())
    else:
        each = zip(items, tests, probes, strict=True)
        rows = np.concatenate([inputs_of(kept, test)(some) for kept, test, some in each])
        names = np.concatenate(list(map(EmbeddedItems.names, items, probes)))
    return decide(rows, names).reshape(*probes.shape, -1).take(order.argsort(), axis=1)
