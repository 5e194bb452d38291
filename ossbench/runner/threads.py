"""Spreads work over the cores. Threads share the features, and the heavy steps release the GIL."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import copy_context
from functools import cache
from typing import Any, TypeVar

import cv2
import joblib
from threadpoolctl import ThreadpoolController

from ossbench.contract.progress import Bar

T = TypeVar("T")
R = TypeVar("R")


@cache
def _libraries() -> Any:
    return ThreadpoolController()


def limit_openmp() -> None:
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


class Threads:
    def __init__(self, n_jobs: int) -> None:
        self.count: int = joblib.effective_n_jobs(n_jobs)

    def map(self, work: Callable[[T], R], items: Sequence[T], title: str = "") -> list[R]:
        """With a `title`, it shows a progress bar."""
        context = copy_context()  # It carries the run's notes into the threads.
        with Bar(title, len(items)) if title and items else nullcontext() as bar:

            def tracked(item: T) -> R:
                result = context.copy().run(work, item)
                if bar:
                    bar.advance()
                return result

            pool = ThreadPoolExecutor(self.count, initializer=limit_openmp)
            try:
                return list(pool.map(tracked, items))
            finally:
                pool.shutdown(cancel_futures=True)
