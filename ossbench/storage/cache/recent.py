"""What one job of a sweep leaves in memory for the next, which often needs the same."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Recent = dict[str, tuple[str, Any]]  # The last key and value of each kind.

_recent: ContextVar[Recent | None] = ContextVar("recent", default=None)


@contextmanager
def remembering(recent: Recent) -> Iterator[None]:
    """Make `recalled` keep its values in `recent` for the duration of the block.

    A sweep's worker passes the same dictionary for each job. Outside such a block nothing is kept,
    so a single run or a call from Python holds no memory after it ends.
    """
    token = _recent.set(recent)
    try:
        yield
    finally:
        _recent.reset(token)


def recalled(kind: str, key: str, make: Callable[[], T]) -> T:
    """Return the result of `make`, or the last value of this kind if it had the same key.

    Within `remembering`, one value of each kind, such as the dataset or a table of features, stays
    in memory until a job needs another. That spares the next job reading it from disk, which
    `stored` and `Shards` would do. `Memo` would keep every value, and these are large.
    """
    recent = _recent.get()
    if recent is None:
        return make()
    if kind not in recent or recent[kind][0] != key:
        recent.pop(kind, None)  # Free the old value first: both may be large.
        recent[kind] = key, make()
    value: T = recent[kind][1]
    return value
