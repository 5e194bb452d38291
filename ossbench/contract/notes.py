"""How a component adds a remark to the result that it is working on."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("note_listener", default=None)


def note(text: str) -> None:
    """Add `text` to the notes of the current run. Outside a run it is a warning."""
    if listener := _listener.get():
        listener(text)
    else:
        warnings.warn(text, stacklevel=2)


@contextmanager
def notes_to(listener: Callable[[str], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
