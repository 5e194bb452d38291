"""Spreads work over the cores. Threads share the features, and the heavy steps release the GIL."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import copy_context
from functools import lru_cache
from typing import Any, TypeVar

import cv2
import joblib
from threadpoolctl import ThreadpoolController

from ossbench.contract.progress import Bar

T = TypeVar("T")
R = TypeVar("R")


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


def map_in_threads(
    work: Callable[[T], R], items: Sequence[T], n_jobs: int, title: str = ""
) -> list[R]:
    """Return `work(item)` for each item, in order. With a `title`, show a progress bar."""
    if len(items) < 2 and not title:
        return list(map(work, items))
    context = copy_context()  # It carries the run's log into the threads.
    with Bar(title, len(items)) if title and items else nullcontext() as bar:

        def tracked(item: T) -> R:
            result = context.copy().run(work, item)
            if bar:
                bar.advance()
            return result

        pool = ThreadPoolExecutor(joblib.effective_n_jobs(n_jobs), initializer=limit_openmp)
        try:
            return list(pool.map(tracked, items))
        finally:
            pool.shutdown(cancel_futures=True)
