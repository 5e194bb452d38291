"""Progress bars and messages on standard error. The command line turns the bars on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

_shown = ContextVar("progress_shown", default=False)


def print_message(message: str) -> None:
    """Print a message on standard error, as plain text."""
    Console(stderr=True).print(message, markup=False, highlight=False, emoji=False, soft_wrap=True)


@contextmanager
def progress_shown(shown: bool = True) -> Iterator[None]:
    """Turn progress bars on or off within this context."""
    token = _shown.set(shown)
    try:
        yield
    finally:
        _shown.reset(token)


class Bar:
    """A progress bar, which is drawn while it is entered, if bars are turned on."""

    def __init__(self, title: str, total: int) -> None:
        self._progress = Progress(
            TextColumn("{task.description:<34}", markup=False),
            BarColumn(30),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=Console(stderr=True),
            refresh_per_second=4,
            redirect_stdout=False,
        )
        self._task = self._progress.add_task(title, total=total or None)

    def __enter__(self) -> Self:
        if _shown.get():
            self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._progress.live.is_started:
            self._progress.stop()

    def advance(self, steps: int = 1, total: int | None = None) -> None:
        """Move the bar forward, and change its `total` if one is given."""
        self._progress.update(self._task, advance=steps, total=total or None)
