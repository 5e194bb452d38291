"""Spreads work over the cores, or hands it to a cluster.

Threads share the features, and the heavy steps release the GIL.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

import cv2
import joblib
from threadpoolctl import ThreadpoolController

from ossbench.contract.progress import Bar

T = TypeVar("T")
R = TypeVar("R")

_share: ContextVar[int] = ContextVar("threads", default=1)
_cores: Callable[[], int] = cache(joblib.cpu_count)  # It reads the system's files each time.


@lru_cache(1)
def _libraries_among(modules: int) -> Any:
    return ThreadpoolController()


def _libraries() -> Any:
    """Return the loaded libraries. The search is slow, so it is repeated only after an import."""
    return _libraries_among(len(sys.modules))


def limit_openmp() -> None:
    """Limit OpenMP to one thread. Each thread must do so for itself."""
    _libraries().limit(limits=1, user_api="openmp")


@contextmanager
def single_threaded_libraries() -> Iterator[None]:
    """Give each library one thread, so that sums, and so scores, do not depend on `n_jobs`."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with _libraries().limit(limits=1):
            yield
    finally:
        cv2.setNumThreads(before)


def _threads(n_jobs: int) -> int:
    """As in scikit-learn, −1 is all cores, and −2 all but one."""
    return n_jobs if n_jobs > 0 else max(_cores() + 1 + n_jobs, 1)


@contextmanager
def using_threads(n_jobs: int) -> Iterator[None]:
    """Let the block's calls of `map_in_threads` use so many threads."""
    token = _share.set(_threads(n_jobs))
    try:
        yield
    finally:
        _share.reset(token)


def map_in_threads(
    work: Callable[[T], R], items: Sequence[T], n_jobs: int | None = None, title: str = ""
) -> list[R]:
    """Return `work(item)` for each item, in order. With a `title`, show a progress bar.

    The items share the threads, and a call without `n_jobs` has the share of the item that makes
    it. So a lone fit spreads its own work, and many fits do not.
    """
    threads = _share.get() if n_jobs is None else _threads(n_jobs)
    context = copy_context()  # It carries the run's log into the threads.
    context.run(_share.set, max(threads // max(len(items), 1), 1))
    if min(threads, len(items)) < 2 and not title:
        return [context.run(work, item) for item in items]
    with Bar(title, len(items)) if title and items else nullcontext() as bar:

        def tracked(item: T) -> R:
            result = context.copy().run(work, item)
            if bar:
                bar.advance()
            return result

        pool = ThreadPoolExecutor(threads, initializer=limit_openmp)
        try:
            return list(pool.map(tracked, items))
        finally:
            pool.shutdown(cancel_futures=True)


@runtime_checkable
class Engine(Protocol):
    """Spreads the calls of one function. It knows nothing of what they compute."""

    def spread(
        self,
        work: Callable[[T], R],
        items: Sequence[T],
        keep: Callable[[T, R], None],
        *,
        title: str,
        n_jobs: int,
        cache: Path | None,
    ) -> None:
        """Call `keep(item, work(item))` for each item, in any order and perhaps in threads.

        `work` may run in another process, and more than once, so it must change nothing but the
        cache. `keep` runs in this process, once.
        """


class Local:
    """The threads of this process."""

    def spread(
        self,
        work: Callable[[T], R],
        items: Sequence[T],
        keep: Callable[[T, R], None],
        *,
        title: str,
        n_jobs: int,
        cache: Path | None,
    ) -> None:
        """Call `keep(item, work(item))` for each item, in `n_jobs` threads."""
        map_in_threads(lambda item: keep(item, work(item)), items, n_jobs, title)
