"""Fitted stages, kept in memory for a run and on disk between runs."""

import pickle
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from ossbench.storage.atomic import atomic_path

T = TypeVar("T")


class Memo:
    """Computes each key's value once, however many threads ask."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def _lock(self, key: str) -> threading.Lock:
        with self._guard:
            return self._locks[key]

    def get(self, key: str, compute: Callable[[], T]) -> T:
        with self._lock(key):
            if key not in self._values:
                self._values[key] = compute()
            value: T = self._values[key]
            return value

    def get_all(self, jobs: dict[str, Callable[[], T]]) -> list[T]:
        """Like `get`, but first does the jobs that no other thread is busy with."""
        for key, compute in jobs.items():
            if not self._lock(key).locked():
                self.get(key, compute)
        return [self.get(key, compute) for key, compute in jobs.items()]


def stored(cache: Path | None, key: str, fit: Callable[[], T]) -> T:
    """The result of `fit`, from the cache if it is there."""
    if cache is None:
        return fit()
    file = cache / "fitted" / key[:2] / f"{key}.pickle"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        with suppress(Exception):  # Missing or damaged: fit it again.
            value: T = pickle.loads(file.read_bytes())
            return value
        value = fit()
        unpicklable = (pickle.PicklingError, AttributeError, TypeError)
        with suppress(*unpicklable), atomic_path(file) as scratch:
            scratch.write_bytes(pickle.dumps(value))
        return value
