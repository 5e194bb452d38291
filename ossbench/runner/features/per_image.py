"""One value for each of some dataset rows, computed in batches and cached by content."""

import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.runner.context import Context
from ossbench.runner.features.digests import refuse_unreadable
from ossbench.storage.cache.keys import key, storable
from ossbench.storage.cache.shards import Shards

_BATCH = 128


class UnreadableBatchError(Exception):
    """Carries a message for each unreadable image of a batch."""


@dataclass(frozen=True)
class PerImage:
    """`values` and `ids` of the sorted dataset `rows`. `recipe` keys how they were made."""

    rows: Ints
    ids: Array
    values: Array
    recipe: str

    def take(self, rows: Ints, part: int | None = None) -> Array:
        at = np.searchsorted(self.rows, rows)
        return self.values[at] if part is None else self.values[at, part]

    def key_of(self, rows: Ints) -> str:
        return key(self.recipe, self.ids[np.searchsorted(self.rows, rows)])


class _Filling:
    """An array whose shape is known only when its first batch arrives."""

    def __init__(self, size: int, stage: str) -> None:
        self.values: Array | None = None
        self.missing = np.ones(size, bool)
        self._stage, self._lock = stage, threading.Lock()

    def put(self, places: Ints, values: Array) -> None:
        with self._lock:
            if self.values is None:
                self.values = np.empty((len(self.missing), *values.shape[1:]), np.float32)
        if values.shape[1:] != self.values.shape[1:]:
            raise UserError(
                f"The {self._stage} gave shape {self.values.shape[1:]} for some images and "
                f"{values.shape[1:]} for others. If their sizes differ, use preprocess=resize."
            )
        self.values[places], self.missing[places] = values, False


def tabulate(
    run: Context,
    stage: str,
    recipe: str,
    rows: Ints,
    ids: Array,
    compute: Callable[[Ints], Array],
) -> PerImage:
    """`compute` gives a batch's values, which are cached."""
    filling, problems = _Filling(len(rows), stage), list[str]()
    shards = Shards(run.cache / "images" / recipe) if run.cache and storable(recipe) else None
    wanted = defaultdict(list)
    for place, image in enumerate(ids):
        wanted[image.tobytes()].append(place)

    def restore(file: Path) -> None:
        if found := Shards.read(file, wanted):
            filling.put(np.array(found[0]), found[1])

    def attempt(places: Ints) -> Array | UnreadableBatchError:
        try:
            return compute(rows[places])
        except UnreadableBatchError as error:
            return error

    def keep(places: Ints, values: Array | UnreadableBatchError) -> None:
        if isinstance(values, UnreadableBatchError):
            problems.extend(values.args)
            return
        if shards:
            shards.write(ids[places], values)
        filling.put(places, values)

    with shards.locked() if shards else nullcontext():
        run.threads.map(restore, shards.files() if shards else [])
        # In the order of their names, a batch's images would tell who is who.
        todo = np.random.default_rng(run.seed).permutation(np.flatnonzero(filling.missing))
        batches = [todo[start : start + _BATCH] for start in range(0, len(todo), _BATCH)]
        run.engine.spread(
            run, attempt, batches, keep, f"{stage.capitalize()}: {len(todo):,} images"
        )
    refuse_unreadable(problems)
    assert filling.values is not None
    filling.values.flags.writeable = False
    return PerImage(rows, ids, filling.values, recipe)
