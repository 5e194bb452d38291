"""One training's data at some point of a pipeline, computed only if a stage needs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.needs import background_only, fit_with, needs
from ossbench.contract.nesting import seeded
from ossbench.protocols.plan import Training
from ossbench.runner.context import Context
from ossbench.runner.guard import read_only
from ossbench.storage.cache.fitted import stored
from ossbench.storage.cache.keys import key

_PIECE_BYTES, _FEWEST_ROWS = 2**22, 512

Step = Callable[[Array, Ints], Array]


def in_pieces(count: int, width: int, compute: Callable[[slice], Array]) -> Array:
    """Rows of `width` values pass all the steps in pieces, so no step holds a copy of them all."""
    size = max(_PIECE_BYTES // (4 * width), _FEWEST_ROWS)
    if count < 2 * size:
        return compute(slice(None))
    first = compute(slice(0, size))
    values = np.empty((count, *first.shape[1:]), first.dtype)
    values[:size] = first
    for start in range(size, count - size + 1, size):
        piece = slice(start, start + size if start + 2 * size <= count else count)
        values[piece] = compute(piece)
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
        self.rows, self.key, self._width, self._cache = rows, key, width, cache
        self._compute: Callable[[slice], Any] | None = compute

    def _whole(self, compute: Callable[[slice], Any]) -> Any:
        if not self._width:
            return compute(slice(None))
        return in_pieces(len(self.rows), self._width, compute)

    @property
    def values(self) -> Any:
        # Python 3.11's cached_property has one lock for all instances, so splits would take turns.
        if (compute := self._compute) is not None:
            whole = stored(self._cache, self.key, partial(self._whole, compute))
            # The function is dropped because it holds the previous stage's values.
            self._values, self._compute = read_only(whole), None
        return self._values

    def _piece(self, at: slice) -> Any:
        return self.values[at] if self._compute is None or self._cache else self._compute(at)

    def through(self, step: Step, step_key: str, cache: Path | None) -> "LazyRows":
        def compute(at: slice) -> Array:
            return step(self._piece(at), self.rows[at])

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
        def lazy(rows: Ints) -> LazyRows:
            return LazyRows(rows, key_of(rows), lambda at: take(rows[at]), width)

        rows = lazy(training.rows)
        same = training.background is training.rows
        return cls(training, rows, rows if same else lazy(training.background), side)

    def through(self, step: Step, step_key: str, cache: Path | None) -> Self:
        """With a `cache`, the step's output is kept there."""
        rows = self.rows.through(step, step_key, cache)
        same = self.background is self.rows
        background = rows if same else self.background.through(step, step_key, cache)
        return replace(self, rows=rows, background=background)

    def _labels(self) -> dict[str, Any]:
        t = self.training
        known = {"y": t.y, "pairs": t.pairs, "same": t.same, "background_y": t.background_y}
        return {name: read_only(value) for name, value in {**known, **self.side}.items()}

    def key_for(self, component: object, identity: str) -> str:
        """Covers everything that `fit` is given, and nothing else."""
        needed, labels = needs(component), self._labels()
        return key(
            identity,
            None if background_only(component) else self.rows.key,
            self.background.key if "background" in needed else None,
            *(labels.get(name) for name in sorted(needed)),
        )

    def fit(self, run: Context, stage: str, component: Any, **more: Any) -> Any:
        """A fitted copy of the component."""
        available = self._labels() | more
        required = needs(component).get("background")
        if required and not len(self.background.rows):
            raise UserError(
                f"The {stage} needs negatives, and no class is left to give them. Lower "
                "protocol.classes, add classes, or use similarity=cosine classifier=nearest."
            )
        if required is not None and len(self.background.rows):
            available["background"] = self.background.values
        summed_up = hasattr(component.fit, "summaries_suffice") and all(
            summary is not None for summary in more.get("summaries") or [None]
        )
        X = None if summed_up or background_only(component) else self.rows.values
        with run.guard.stage(stage, component, fitting=True):
            return fit_with(seeded(component, run.seed), X, available)
