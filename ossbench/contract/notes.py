"""How a component, or the core, adds a remark to the result that is being made."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_collectors: ContextVar[tuple[list[str], ...]] = ContextVar("note_collectors", default=())


def note(text: str) -> None:
    """Add `text`, once, to the notes of the current run. Outside a run it is a warning."""
    if not _collectors.get():
        warnings.warn(text, stacklevel=2)
    for notes in _collectors.get():
        if text not in notes:
            notes.append(text)


@contextmanager
def collected_notes(notes: list[str]) -> Iterator[None]:
    token = _collectors.set((*_collectors.get(), notes))
    try:
        yield
    finally:
        _collectors.reset(token)
