"""The jobs among which `tune` chooses, and the config that stands for them all."""

import random
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override, axes_of, override_of
from ossbench.config.settings import NAME
from ossbench.contract.errors import UserError
from ossbench.contract.limits import LIMITS, check_limit

TUNED = "tuned"
_JOBS = "jobs in a sweep"
_OF_THE_RUN = ("seed", "measures", "group_by", "runs", "cache", "n_jobs", "engine", "name", "force")


class Grid:
    def __init__(self, arguments: Sequence[str], composer: Composer) -> None:
        axes = axes_of(arguments, composer.text_keys, sweep=True, folders=composer.folders)
        self._axes = [list(dict.fromkeys(axis)) for axis in axes]
        self.size = prod(map(len, self._axes))
        if self.size < 2:
            raise UserError(
                "There is nothing to choose among. Give a setting several values, as in "
                "similarity=cosine,oss."
            )
        self._first = [override_of(axis[0]) for axis in self._axes]
        self._swept = [at for at, axis in enumerate(self._axes) if len(axis) > 1]
        self.text = " ".join(arguments[at] for at in self._swept)
        self.keys = [self._first[at].key for at in self._swept]
        for key in self.keys:
            if key.partition(".")[0] in _OF_THE_RUN:
                raise UserError(f"{key} is no part of a method, so give it one value.")

    def swept(self, job: Sequence[Override]) -> list[Override]:
        return [job[at] for at in self._swept]

    def jobs(self, sample: int | None) -> list[list[Override]]:
        """All of them or a seeded `sample`, in the grid's order."""
        if sample is not None and sample < 2:
            raise UserError(f"--sample needs 2 jobs or more, not {sample}.")
        if sample is None and self.size > LIMITS[_JOBS]:
            raise UserError(
                f"A grid of {self.size:,} combinations is over the limit of {LIMITS[_JOBS]:,} "
                "jobs. Draw some of them with --sample N."
            )
        if sample is None or sample >= self.size:
            check_limit(_JOBS, self.size, "The grid")
            places = list(product(*(range(len(axis)) for axis in self._axes)))
        else:
            check_limit(_JOBS, sample, "--sample")
            places = self._drawn(sample)
        return [
            [override_of(axis[at]) for axis, at in zip(self._axes, place, strict=True)]
            for place in places
        ]

    def _drawn(self, count: int) -> list[tuple[int, ...]]:
        """One by one, so that a larger sample holds the smaller and can go on from it."""
        seed = {override.key: override.value for override in self._first}.get("seed", 0)
        rng, drawn = random.Random(str(seed)), set[tuple[int, ...]]()
        while len(drawn) < count:
            drawn.add(tuple(rng.randrange(len(a)) if len(a) > 1 else 0 for a in self._axes))
        return sorted(drawn)


def _common(values: Sequence[Any]) -> Any:
    first = values[0]
    if all(value == first for value in values):
        return first
    if not all(isinstance(value, dict) for value in values):
        return TUNED
    if any(value.keys() != first.keys() or value.get(NAME) != first.get(NAME) for value in values):
        return {NAME: TUNED}
    return {key: _common([value[key] for value in values]) for key in first}


def common_config(configs: Sequence[Config]) -> Config:
    """What the jobs share, with "tuned" wherever they differ."""
    return dict(_common(configs))
