"""What all the work of one run shares: data, seed, cache, threads and timings."""

import copy
import hashlib
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import cv2
import joblib
import numpy as np
from threadpoolctl import ThreadpoolController

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import notes_to
from ossbench.contract.progress import Bar
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import UnreadableImageError

T = TypeVar("T")
R = TypeVar("R")

# Some of scikit-learn's solvers draw from one global generator, which threads would disturb.
_SKLEARN_FITS = threading.RLock()


@cache
def _libraries() -> Any:
    return ThreadpoolController()


def _limit_openmp() -> None:
    """OpenMP's limit holds only for the thread that sets it."""
    _libraries().limit(limits=1, user_api="openmp")


@contextmanager
def single_threaded_libraries() -> Iterator[None]:
    """Our threads fill the cores, and one thread a sum keeps results independent of `n_jobs`."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        _libraries.cache_clear()  # A plugin may have loaded another.
        with _libraries().limit(limits=1):
            yield
    finally:
        cv2.setNumThreads(before)


def refuse_unreadable(problems: Sequence[str]) -> None:
    if problems:
        listing = "".join(f"\n  {problem}" for problem in sorted(problems))
        raise UserError(f"{len(problems)} images cannot be read. Replace or remove them:{listing}")


class Workspace:
    def __init__(
        self, dataset: Dataset, seed: int = 0, n_jobs: int = -1, cache: Path | None = None
    ) -> None:
        self.dataset, self.seed, self.cache = dataset, seed, cache
        self.threads: int = joblib.effective_n_jobs(n_jobs)
        self.timings: dict[str, float] = defaultdict(float)
        self.notes: list[str] = []
        self._digests = np.zeros((len(dataset), 32), np.uint8)
        self._timing = threading.Lock()

    def map(self, work: Callable[[T], R], items: Sequence[T], title: str = "") -> list[R]:
        """Threads share the features without copies; the heavy steps all release the GIL."""
        with Bar(title, len(items)) if title and items else nullcontext() as bar:

            def tracked(item: T) -> R:
                result = work(item)
                if bar:
                    bar.advance()
                return result

            pool = ThreadPoolExecutor(self.threads, initializer=_limit_openmp)
            try:
                return list(pool.map(tracked, items))
            finally:
                pool.shutdown(cancel_futures=True)

    @contextmanager
    def stage(self, name: str, component: Any = None, fitting: bool = False) -> Iterator[None]:
        """Times a stage. What a scikit-learn estimator refuses is a mistake in its settings."""
        foreign = type(component).__module__.startswith("sklearn.")
        start = time.perf_counter()
        try:
            lock = _SKLEARN_FITS if foreign and fitting else nullcontext()
            with lock, notes_to(self.note):
                yield
        except (ValueError, TypeError) as error:
            if not foreign or isinstance(error, UserError):
                raise
            raise UserError(f"The {name} {type(component).__name__} failed: {error}") from error
        finally:
            with self._timing:
                self.timings[name] += time.perf_counter() - start

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def seeded(self, component: T) -> T:
        """A fresh copy, whose unset `random_state` is the run's seed."""
        fresh: Any = copy.deepcopy(component)
        if getattr(fresh, "random_state", 0) is None:
            fresh.random_state = self.seed
        copied: T = fresh
        return copied

    def digests(self, rows: Ints) -> Array:
        """32 bytes for each row, from its content alone."""
        problems = []
        images, vectors = self.dataset.images, self.dataset.vectors
        for row in np.unique(rows[~self._digests[rows].any(axis=1)]).tolist():
            try:
                if images is not None:
                    digest = images.digest(row)
                elif vectors is not None:
                    digest = hashlib.sha256(vectors[row].tobytes()).digest()
                self._digests[row] = np.frombuffer(digest, np.uint8)
            except UnreadableImageError as error:
                problems.append(str(error))
        refuse_unreadable(problems)
        return self._digests[rows]

    def checked(self, output: Any, rows: Ints, stage: str) -> Array:
        """A stage's output for images or pairs, refused unless it has a finite entry for each."""
        values = np.asarray(output)
        if values.shape[:1] != rows.shape[:1] or values.dtype.kind not in "biuf":
            raise UserError(
                f"The {stage} gave {values.dtype} of shape {values.shape} for {len(rows)} inputs; "
                "it must give numbers for each."
            )
        if not np.isfinite(values).all():
            bad = rows[~np.isfinite(values).reshape(len(rows), -1).all(axis=1)]
            names = " and ".join(self.dataset.names[row] for row in np.ravel(bad[0]))
            raise UserError(f"The {stage} gave NaN or infinity for {names}.")
        return values
