"""One training's data at some point of a pipeline, computed only if a stage needs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.needs import LABELS, background_only, fit_with, needs, summaries_suffice
from ossbench.contract.nesting import seeded
from ossbench.protocols.plan import Training
from ossbench.runner.engine import map_in_threads
from ossbench.runner.guard import calling, read_only
from ossbench.storage.cache.disk import stored
from ossbench.storage.cache.hashing import key

_CHUNK_BYTES = 2**22
_FEWEST_ROWS = 512

Step = Callable[[Array, Ints], Array]


def in_chunks(count: int, width: int, compute: Callable[[slice], Array]) -> Array:
    """Compute `count` rows in chunks, so that no step holds a copy of all their `width` values."""
    size = max(_CHUNK_BYTES // (4 * width), _FEWEST_ROWS)
    if count < 2 * size:
        return compute(slice(None))
    first = compute(slice(0, size))
    values = np.empty((count, *first.shape[1:]), first.dtype)
    values[:size] = first

    def fill(start: int) -> None:
        chunk = slice(start, start + size if start + 2 * size <= count else count)
        values[chunk] = compute(chunk)

    map_in_threads(fill, range(size, count - size + 1, size))
    return values


class LazyRows:
    """The values of some dataset rows. `key` covers their content and how they were made."""

    def __init__(
        self,
        rows: Ints,
        key: str,
        compute: Callable[[slice], Any],
        width: int = 0,
        cache: Path | None = None,
    ) -> None:
        self.rows = rows
        self.key = key
        self._width = width
        self._cache = cache
        self._compute: Callable[[slice], Any] | None = compute

    def _computed(self, compute: Callable[[slice], Any]) -> Any:
        if not self._width:
            return compute(slice(None))
        return in_chunks(len(self.rows), self._width, compute)

    @property
    def values(self) -> Any:
        """The values of all the rows, which are kept once they are computed."""
        # Python 3.11's cached_property has one lock for all instances, so splits would take turns.
        if (compute := self._compute) is not None:
            computed = stored(self._cache, self.key, partial(self._computed, compute))
            self._values = read_only(computed)
            self._compute = None  # It holds the previous stage's values.
        return self._values

    def _chunk(self, at: slice) -> Any:
        return self.values[at] if self._compute is None or self._cache else self._compute(at)

    def through(self, step: Step, step_key: str, cache: Path | None) -> "LazyRows":
        """Return these rows after one more step."""

        def compute(at: slice) -> Array:
            return step(self._chunk(at), self.rows[at])

        return LazyRows(self.rows, key(self.key, step_key), compute, self._width, cache)


@dataclass(frozen=True)
class TrainingData:
    """What a stage can be fitted on. `side` holds pose and landmarks, where they exist."""

    training: Training
    rows: LazyRows
    background: LazyRows
    side: Mapping[str, Array]

    @classmethod
    def of(
        cls,
        training: Training,
        take: Callable[[Ints], Any],
        key_of: Callable[[Ints], str],
        side: Mapping[str, Array],
        width: int = 0,
    ) -> Self:
        """Make the data of a training from functions that give any rows' values and their key."""

        def lazy(rows: Ints) -> LazyRows:
            return LazyRows(rows, key_of(rows), lambda at: take(rows[at]), width)

        rows = lazy(training.rows)
        is_shared = training.background is training.rows
        return cls(training, rows, rows if is_shared else lazy(training.background), side)

    def through(self, step: Step, step_key: str, cache: Path | None) -> Self:
        """Return the data after one more step. With a `cache`, the step's output is kept there."""
        rows = self.rows.through(step, step_key, cache)
        is_shared = self.background is self.rows
        background = rows if is_shared else self.background.through(step, step_key, cache)
        return replace(self, rows=rows, background=background)

    def _labels(self) -> dict[str, Any]:
        labels = {name: getattr(self.training, name) for name in LABELS}
        return {name: read_only(value) for name, value in {**labels, **self.side}.items()}

    def key_for(self, component: object, identity: str) -> str:
        """Return a key that covers everything that `fit` is given, and nothing else."""
        needed = needs(component)
        labels = self._labels()
        # A fit from the folds' summaries rounds differently from one on the rows.
        blocks = self.training.blocks if "summaries" in needed else ()
        return key(
            identity,
            None if background_only(component) else self.rows.key,
            self.background.key if "background" in needed else None,
            *(labels.get(name) for name in sorted(needed)),
            *blocks,
        )

    def fit(self, stage: str, component: Any, seed: int, summaries: Any = None) -> Any:
        """Return a fitted copy of the component."""
        available = self._labels() | {"summaries": summaries}
        required = needs(component).get("background")
        if required and not len(self.background.rows):
            raise UserError(
                f"The {stage} needs negatives, and no class is left to give them. Lower "
                "protocol.classes, add classes, or use similarity=cosine classifier=nearest."
            )
        if required is not None and len(self.background.rows):
            available["background"] = self.background.values
        has_summaries = bool(summaries) and all(summary is not None for summary in summaries)
        is_summarized = has_summaries and summaries_suffice(component)
        X = None if is_summarized or background_only(component) else self.rows.values
        with calling(stage, component, fitting=True):
            return fit_with(seeded(component, seed), X, available)
