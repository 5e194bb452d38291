"""Where a run's image stages and splits are computed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar, runtime_checkable

if TYPE_CHECKING:
    from ossbench.runner.context import Context

T = TypeVar("T")
R = TypeVar("R")


@runtime_checkable
class Engine(Protocol):
    def spread(
        self,
        run: Context,
        work: Callable[[T], R],
        items: Sequence[T],
        keep: Callable[[T, R], None],
        title: str,
    ) -> None:
        """Calls `keep(item, work(item))` for each item, in any order and perhaps in threads.

        `work` may run in another process, and more than once, so it must change nothing but the
        cache. `keep` runs in this process, once.
        """


class Local:
    """The threads of this process."""

    def spread(
        self,
        run: Context,
        work: Callable[[T], R],
        items: Sequence[T],
        keep: Callable[[T, R], None],
        title: str,
    ) -> None:
        run.threads.map(lambda item: keep(item, work(item)), items, title)
