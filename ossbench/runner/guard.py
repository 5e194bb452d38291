"""Every call of a component goes through here, to be timed and checked."""

import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.blame import blame, component_name
from ossbench.contract.errors import UserError
from ossbench.contract.notes import warn
from ossbench.runner.log import current_log

# Some of scikit-learn's solvers draw from one global generator, which threads would disturb.
_SKLEARN_FITS = threading.RLock()
_SAMPLES = (slice(0, 2), slice(-2, None))
_LONGEST_REMEMBERED = 4096


def read_only(values: Any) -> Any:
    """Return a view that cannot be written to, since stages and splits share their arrays."""
    if isinstance(values, np.ndarray):
        values = values.view()
        values.flags.writeable = False
    return values


def shuffled_order(size: int, seed: int = 0) -> Ints:
    """Return the order in which a component gets a list, whose own order would reveal labels."""
    return (_remembered_order if size <= _LONGEST_REMEMBERED else _order)(size, seed)


def _order(size: int, seed: int) -> Ints:
    return cast(Ints, read_only(np.random.default_rng([seed, size]).permutation(size)))


_remembered_order = lru_cache(_order)  # Seeding takes longer than scoring a short list does.


def in_shuffled_order(compute: Callable[[Ints], Array], items: Ints) -> Array:
    """Return a row for each item, from a function that gets the items in `shuffled_order`."""
    order = shuffled_order(len(items))
    return np.ascontiguousarray(compute(items[order])[order.argsort()])


def checked(output: Any, names: Array, stage: str) -> Array:
    """Return a stage's output for the named images or pairs, unless any lacks finite numbers."""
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


class calling:
    """Time a stage, and report what a scikit-learn estimator refuses as a user's mistake.

    It is entered for every image and every episode, for which `contextmanager` is too slow.
    """

    def __init__(self, stage: str, component: object = None, fitting: bool = False) -> None:
        self._stage = stage
        self._component = component
        self._from_sklearn = type(component).__module__.startswith("sklearn.")
        self._locks = self._from_sklearn and fitting

    def __enter__(self) -> None:
        if self._locks:
            _SKLEARN_FITS.acquire()
        self._start = time.perf_counter()

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if self._locks:
            _SKLEARN_FITS.release()
        current_log().add_timings({self._stage: time.perf_counter() - self._start})
        if not isinstance(error, Exception) or isinstance(error, UserError):
            return
        blame(error, self._stage, self._component)
        if self._from_sklearn and isinstance(error, ValueError | TypeError):
            name = type(self._component).__name__
            raise UserError(f"The {self._stage} {name} failed: {error}") from error


def rowwise(
    stage: str, component: object, compute: Callable[[slice], Any], rows: int, use: str = ""
) -> Array:
    """Return `compute` of all `rows`, and check that no row's result depends on the others."""
    with calling(stage, component):
        batch = np.asarray(compute(slice(None)))
        if batch.shape[:1] != (rows,):
            raise UserError(
                f"The {stage} {component_name(component)} gave shape {batch.shape} for {rows} "
                "inputs. Its first axis must have one entry for each."
            )
        check_independent(stage, component, compute, batch, use)
    return batch


def check_independent(
    stage: str, component: object, compute: Callable[[slice], Any], batch: Array, use: str
) -> None:
    """Compute a few rows of `batch` again alone, once a run for each component and `use`.

    A stage whose answer for a row depends on the other rows could learn from test data.
    """
    passed = current_log().checked
    mark = (stage, use, type(component), id(component))
    if mark in passed or len(batch) <= 2 or not batch.size or batch.dtype.kind not in "biuf":
        return
    who = f"The {stage} {component_name(component)}"
    # In training mode, batch norm mixes the rows and dropout is random.
    advice = " If it runs a torch network, call its eval() first." if stage == "descriptor" else ""
    for rows in _SAMPLES:
        sample = _computed_alone(compute, rows)
        if sample is not None and sample.shape != batch[rows].shape:
            raise UserError(
                f"{who} gave shape {batch.shape} for {len(batch)} inputs and {sample.shape} for "
                "2. Only its first axis may depend on the number of inputs."
            )
        if sample is not None and _agree(sample, batch[rows], batch):
            continue
        if sample is not None and not np.array_equal(sample, compute(rows), equal_nan=True):
            warn(f"{who} gives other values each time, so this run cannot be repeated.{advice}")
            break
        raise UserError(
            f"{who} gives a row other values when other rows are beside it, which would leak "
            f"test data.{advice} Learn statistics in `fit`, and treat each row alone after that."
        )
    passed.add(mark)


def _computed_alone(compute: Callable[[slice], Any], rows: slice) -> Array | None:
    """Return None if the component refuses so few rows."""
    try:
        with np.errstate(all="ignore"):
            return np.asarray(compute(rows))
    except ValueError:
        return None


def _agree(sample: Array, in_batch: Array, batch: Array) -> bool:
    """Return whether they are equal but for rounding, which is far below the rows' differences."""
    known = np.nan_to_num(np.asarray(batch[:256], np.float64), posinf=0, neginf=0)
    slack = 0.01 * known.std(axis=0).max() + 1e-5 * np.abs(known).max()
    return np.allclose(sample, in_batch, rtol=1e-5, atol=slack, equal_nan=True)
