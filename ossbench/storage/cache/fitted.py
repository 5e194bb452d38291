"""Fitted stages, kept in memory for a run and on disk between runs."""

import pickle
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from ossbench.contract.notes import collected_notes, note
from ossbench.storage.atomic import atomic_path
from ossbench.storage.cache.keys import storable

T = TypeVar("T")


class Memo:
    """Computes each key's value once, however many threads ask."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy in another process starts empty."""
        return type(self), ()

    def _lock(self, key: str) -> threading.Lock:
        with self._guard:
            return self._locks[key]

    def get(self, key: str, compute: Callable[[], T]) -> T:
        with self._lock(key):
            if key not in self._values:
                self._values[key] = compute()
            value: T = self._values[key]
            return value

    def get_all(self, jobs: Mapping[str, Callable[[], T]]) -> list[T]:
        """Like `get`, but first does the jobs that no other thread is busy with."""
        for key, compute in jobs.items():
            if not self._lock(key).locked():
                self.get(key, compute)
        return [self.get(key, compute) for key, compute in jobs.items()]


def _checksum(payload: bytes | memoryview) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def _read(file: Path) -> tuple[Any, list[str]] | None:
    with suppress(Exception):  # Missing or damaged: it is fitted again.
        content = file.read_bytes()
        payload = memoryview(content)[4:]
        if _checksum(payload) == content[:4]:
            value, notes = pickle.loads(payload)
            with suppress(OSError):
                file.touch()  # `ossbench clean` goes by the last use.
            return value, notes
    return None


def stored(cache: Path | None, key: str, fit: Callable[[], T]) -> T:
    """The result of `fit`, from the cache if it is there, with the notes that it made."""
    if cache is None or not storable(key):
        return fit()
    file = cache / "fitted" / key[:2] / f"{key}.pickle"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        if found := _read(file):
            value: T = found[0]
            for text in found[1]:
                note(text)
            return value
        notes: list[str] = []
        with collected_notes(notes):
            value = fit()
        with suppress(pickle.PicklingError, AttributeError, TypeError):
            payload = pickle.dumps((value, notes), protocol=5)  # It spares arrays a copy.
            with atomic_path(file) as scratch, scratch.open("wb") as stream:
                stream.writelines([_checksum(payload), payload])
        return value
