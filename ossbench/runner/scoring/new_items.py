"""Applies a fitted method to items after the fit, as a saved model does."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.runner.engine import using_threads
from ossbench.runner.features.extraction import Extraction, image_stages_key
from ossbench.runner.features.source import Features
from ossbench.runner.fitted import FittedMethod, FittedSystem
from ossbench.runner.scoring.applied import AppliedMethod, EmbeddedItems
from ossbench.storage.cache.keys import declared_key

Source = tuple[Features, Ints]  # Sorted rows of a dataset.


def apply_method(fitted: FittedMethod, *sources: Source) -> AppliedMethod:
    """Embed rows with every system, one table of features at a time.

    With one source, an item's number is its row. Several sources must each be a whole dataset, and
    their items are numbered through.
    """
    systems = [system for member in fitted.members for system in member]
    systems_by_features = defaultdict(list)
    for system in systems:
        # The key of a large network takes a while, and a lone system has nothing to share.
        features_key = image_stages_key(system.stages) if len(systems) > 1 else ""
        systems_by_features[features_key].append(system)
    embedded: dict[int, EmbeddedItems] = {}
    n_jobs = sources[0][0].options.n_jobs
    with using_threads(n_jobs):
        for group in systems_by_features.values():
            embedded.update(zip(map(id, group), _embed(group, sources), strict=True))
    outputs = [[embedded[id(system)] for system in member] for member in fitted.members]
    return AppliedMethod(fitted, outputs, n_jobs)


def _embed(systems: Sequence[FittedSystem], sources: Sequence[Source]) -> list[EmbeddedItems]:
    stages = systems[0].stages
    is_cached = any(features.options.cache for features, _ in sources)
    descriptor_key = declared_key(stages.descriptor) if is_cached else ""
    tables = [
        (Extraction(features, stages, rows).descriptors(descriptor_key), rows)
        for features, rows in sources
    ]
    if len({table.values.shape[1:] for table, _ in tables}) > 1:
        raise UserError("The model has no preprocess stage, so all its images need one size.")
    return [
        reduce(
            EmbeddedItems.followed_by,
            (EmbeddedItems.of_rows(system, table, rows) for table, rows in tables),
        )
        for system in systems
    ]
