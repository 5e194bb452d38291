"""The settings of a run that are no part of its data, protocol or method."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, TypeVar, get_args

import numpy as np

from ossbench.contract.errors import UserError, suggest
from ossbench.runner.engine import Engine, Local
from ossbench.storage.cache.location import prepared_cache

T = TypeVar("T")
R = TypeVar("R")

ThresholdSource = Literal["held_out", "training"]


@dataclass(frozen=True)
class RunOptions:
    """`seed` and `threshold_from` bear on the scores. The others only decide how fast they come."""

    seed: int
    threshold_from: ThresholdSource
    n_jobs: int
    cache: Path | None
    engine: Engine

    @classmethod
    def checked(
        cls,
        seed: int = 0,
        threshold_from: ThresholdSource = "held_out",
        n_jobs: int = -1,
        cache: str | Path | None = None,
        engine: Engine | None = None,
    ) -> Self:
        """Make options of a user's arguments, and refuse those that are not allowed."""
        if not isinstance(seed, int | np.integer) or not 0 <= seed < 2**32 or not n_jobs:
            raise UserError("seed is a whole number from 0, and n_jobs is a count or -1.")
        if threshold_from not in get_args(ThresholdSource):
            choices = suggest(str(threshold_from), get_args(ThresholdSource))
            raise UserError(f"threshold_from cannot be {threshold_from!r}. {choices}")
        if engine is not None and not isinstance(engine, Engine):
            raise UserError(f"engine is ossbench.Dask(address) or None, not {engine!r}.")
        folder = prepared_cache(Path(cache).absolute()) if cache else None
        return cls(int(seed), threshold_from, n_jobs, folder, engine or Local())

    def spread(
        self, work: Callable[[T], R], items: Sequence[T], keep: Callable[[T, R], None], title: str
    ) -> None:
        """Let the engine call `keep(item, work(item))` for each item."""
        self.engine.spread(work, items, keep, title=title, n_jobs=self.n_jobs, cache=self.cache)
