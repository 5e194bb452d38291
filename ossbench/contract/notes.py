"""How a component, or the core, adds a remark to the result that is being made."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_collectors: ContextVar[tuple[list[str], ...]] = ContextVar("note_collectors", default=())


class WarningNote(str):
    """A note that bears on whether a result can be trusted, such as a solver's failure to converge.

    It can stand wherever a note can: in `note`, in the `notes` of a dataset or a plan, and among a
    measure's `caveats`. It ends in `Result.warnings`, which every table of results shows. A plain
    string is a routine fact, such as how a file was read, and ends in `Result.notes`.

    Examples
    --------
    >>> replace(dataset, notes=["Read 2 lists.", WarningNote("The third list is missing.")])
    """

    __slots__ = ()


def note(text: str) -> None:
    """Add a remark to the result of the current run. Outside a run it becomes a Python warning.

    Parameters
    ----------
    text : str
        One or more whole sentences: a routine fact, or a `WarningNote`. A text that the run
        already has is not added again.
    """
    if not _collectors.get():
        warnings.warn(text, stacklevel=2)
    for notes in _collectors.get():
        if text not in notes:
            notes.append(text)


def warn(text: str) -> None:
    """Add a warning to the result of the current run. It is short for `note(WarningNote(text))`.

    Parameters
    ----------
    text : str
        One or more whole sentences on why the values may mislead, and what to do about it.
    """
    note(WarningNote(text))


@contextmanager
def collected_notes(notes: list[str]) -> Iterator[None]:
    """Append the notes that are made in this context to `notes`, as well as to outer lists."""
    token = _collectors.set((*_collectors.get(), notes))
    try:
        yield
    finally:
        _collectors.reset(token)
