"""Where a run's batches of images and its fits are computed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar, runtime_checkable

from ossbench.runner.threads import map_in_threads

T = TypeVar("T")
R = TypeVar("R")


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
