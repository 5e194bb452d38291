"""Fitted stages, kept in memory for a run and on disk between runs."""

import pickle
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ossbench.contract.notes import collected_notes, note
from ossbench.storage.atomic import atomic_path
from ossbench.storage.cache.hashing import storable
from ossbench.storage.cache.writing import cache_lock, optional_write

T = TypeVar("T")


class Memo:
    """An in-memory cache that computes each key's value once, however many threads ask.

    It holds what the splits of one run share, such as a fold's summary or a fitted stage, for as
    long as its owner keeps it. Unlike `stored`, it needs no cache folder and no pickling, and all
    callers get the same object. Unlike `functools.cache`, it makes a second thread wait for a value
    instead of computing it again.
    """

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle as an empty cache, since locks cannot be sent to another process."""
        return type(self), ()

    def _lock(self, key: str) -> threading.Lock:
        with self._guard:
            return self._locks[key]

    def get(self, key: str, compute: Callable[[], T]) -> T:
        """Return the value of `key`, and call `compute` only if it has none yet."""
        with self._lock(key):
            if key not in self._values:
                self._values[key] = compute()
            value: T = self._values[key]
            return value

    def get_all(self, jobs: Mapping[str, Callable[[], T]]) -> list[T]:
        """Return the values of all keys, starting with those that no other thread is computing."""
        for key, compute in jobs.items():
            if not self._lock(key).locked():
                self.get(key, compute)
        return [self.get(key, compute) for key, compute in jobs.items()]


def _checksum(payload: bytes | memoryview) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def _read(file: Path) -> tuple[Any, list[str]] | None:
    """Return a file's value and notes, or None if it is missing or damaged."""
    with suppress(Exception):
        content = file.read_bytes()
        payload = memoryview(content)[4:]
        if _checksum(payload) == content[:4]:
            value, notes = pickle.loads(payload)
            with suppress(OSError):
                file.touch()  # `ossbench clean` goes by the last use.
            return value, notes
    return None


def stored(cache: Path | None, key: str, fit: Callable[[], T]) -> T:
    """Return the result of `fit`, from the disk cache if it is there.

    The cache holds one pickle for each key, such as a fitted stage, with the notes that `fit` made,
    which are repeated on every hit. It lasts until `ossbench clean` removes it. A file lock makes
    other processes wait for the result. `Memo` would not outlive the run, and `Shards` holds only
    arrays with one row for each image.

    Nothing is stored if `cache` is None, the key is not `storable`, or the result cannot be
    pickled or written.
    """
    if cache is None or not storable(key):
        return fit()
    file = cache / "fitted" / key[:2] / f"{key}.pickle"
    with cache_lock(file.with_suffix(".lock")):
        if entry := _read(file):
            value: T
            value, stored_notes = entry
            for text in stored_notes:
                note(text)
            return value
        notes: list[str] = []
        with collected_notes(notes):
            value = fit()
        with optional_write(), suppress(pickle.PicklingError, AttributeError, TypeError):
            payload = pickle.dumps((value, notes), protocol=5)  # Protocol 5 does not copy arrays.
            with atomic_path(file) as scratch, scratch.open("wb") as stream:
                stream.writelines([_checksum(payload), payload])
        return value
