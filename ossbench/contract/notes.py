"""How a component, or the core, adds a remark to the result that is being made."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_collectors: ContextVar[tuple[list[str], ...]] = ContextVar("note_collectors", default=())


def note(text: str) -> None:
    """Add a remark to the notes of the current run. Outside a run it becomes a warning.

    Parameters
    ----------
    text : str
        One or more whole sentences. A text that is already among the notes is not added again.
    """
    if not _collectors.get():
        warnings.warn(text, stacklevel=2)
    for notes in _collectors.get():
        if text not in notes:
            notes.append(text)


@contextmanager
def collected_notes(notes: list[str]) -> Iterator[None]:
    """Append the notes that are made in this context to `notes`, as well as to outer lists."""
    token = _collectors.set((*_collectors.get(), notes))
    try:
        yield
    finally:
        _collectors.reset(token)
