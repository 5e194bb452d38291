"""What one job of a sweep leaves in memory for the next, which often needs the same."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Recent = dict[str, tuple[str, Any]]  # For each kind of value, the last one's key and itself.

_recent: ContextVar[Recent | None] = ContextVar("recent", default=None)


@contextmanager
def remembering(recent: Recent) -> Iterator[None]:
    token = _recent.set(recent)
    try:
        yield
    finally:
        _recent.reset(token)


def recalled(kind: str, key: str, make: Callable[[], T]) -> T:
    """The result of `make`, or within `remembering` the last of its kind if that had this key."""
    if (recent := _recent.get()) is None:
        return make()
    if kind not in recent or recent[kind][0] != key:
        recent.pop(kind, None)  # First, so that two large values are never held at once.
        recent[kind] = key, make()
    value: T = recent[kind][1]
    return value
