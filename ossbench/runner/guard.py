"""Every call of a component goes through here, to be timed and checked."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note

# Some of scikit-learn's solvers draw from one global generator, which threads would disturb.
_SKLEARN_FITS = threading.RLock()
_ALL, _SAMPLES = slice(None), (slice(0, 2), slice(-2, None))


def read_only(values: Any) -> Any:
    """Arrays are shared between stages and splits, so no component may write to them."""
    if isinstance(values, np.ndarray):
        values = values.view()
        values.flags.writeable = False
    return values


def shuffled_order(seed: int, size: int) -> Ints:
    """The order of a list tells its people and labels, so components always get another."""
    return np.random.default_rng([seed, size]).permutation(size)


def checked(output: Any, names: Array, stage: str) -> Array:
    """A stage's output for named images or pairs, refused unless each has finite numbers."""
    values = np.asarray(output)
    if values.shape[:1] != names.shape[:1] or values.dtype.kind not in "biuf":
        raise UserError(
            f"The {stage} gave {values.dtype} of shape {values.shape} for {len(names)} inputs; "
            "it must give numbers for each."
        )
    if not np.isfinite(values).all():
        bad = names[~np.isfinite(values).reshape(len(names), -1).all(axis=1)]
        raise UserError(f"The {stage} gave NaN or infinity for {' and '.join(np.ravel(bad[0]))}.")
    return values


def _agree(sample: Array, in_batch: Array, batch: Array) -> bool:
    """Equal but for rounding, which is far below the differences between rows."""
    known = np.nan_to_num(np.asarray(batch[:256], np.float64), posinf=0, neginf=0)
    slack = 0.01 * known.std(axis=0).max() + 1e-5 * np.abs(known).max()
    return sample.shape == in_batch.shape and np.allclose(sample, in_batch, 1e-5, slack, True)


class Guard:
    def __init__(self) -> None:
        self.timings: dict[str, float] = defaultdict(float)
        self._timing = threading.Lock()
        self._independent: set[tuple[str, type, int]] = set()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy in another process starts afresh."""
        return type(self), ()

    def take_timings(self) -> dict[str, float]:
        with self._timing:
            taken, self.timings = self.timings, defaultdict(float)
        return taken

    def add_timings(self, timings: dict[str, float]) -> None:
        with self._timing:
            for name, seconds in timings.items():
                self.timings[name] += seconds

    @contextmanager
    def stage(self, name: str, component: object = None, fitting: bool = False) -> Iterator[None]:
        """Times a stage. What a scikit-learn estimator refuses is a mistake in its settings."""
        foreign = type(component).__module__.startswith("sklearn.")
        start = time.perf_counter()
        try:
            with _SKLEARN_FITS if foreign and fitting else nullcontext():
                yield
        except (ValueError, TypeError) as error:
            if not foreign or isinstance(error, UserError):
                raise
            raise UserError(f"The {name} {type(component).__name__} failed: {error}") from error
        finally:
            with self._timing:
                self.timings[name] += time.perf_counter() - start

    def rowwise(
        self, stage: str, component: object, compute: Callable[[slice], Any], use: str = ""
    ) -> Array:
        """`compute(all rows)`. Once for each component and `use`, a sample is computed again alone.

        A stage whose answer for a row depends on the others could learn from test rows.
        """
        with self.stage(stage, component):
            batch = np.asarray(compute(_ALL))
            self.check_independent(stage, component, compute, batch, use)
        return batch

    def check_independent(
        self, stage: str, component: object, compute: Callable[[slice], Any], batch: Array, use: str
    ) -> None:
        mark = (f"{stage} {use}", type(component), id(component))
        usable = batch.ndim and len(batch) > 2 and batch.size and batch.dtype.kind in "biuf"
        if mark in self._independent or not usable:
            return
        who = f"The {stage} {type(component).__name__}"
        for rows in _SAMPLES:
            sample = self._alone(compute, rows)
            if _agree(sample, batch[rows], batch):
                continue
            if not np.array_equal(sample, self._alone(compute, rows), equal_nan=True):
                note(f"{who} gives other values each time, so this run cannot be repeated.")
                break
            raise UserError(
                f"{who} gives a row other values when other rows are beside it, which would leak "
                "test data. Learn statistics in `fit`, and treat each row alone after that."
            )
        self._independent.add(mark)

    @staticmethod
    def _alone(compute: Callable[[slice], Any], rows: slice) -> Array:
        try:
            with np.errstate(all="ignore"):
                return np.asarray(compute(rows))
        except ValueError:  # It needs many rows at once.
            return np.empty(0)
