"""Collects a run's notes and timings, so that no function has to pass them along."""

import threading
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ossbench.contract.notes import collected_notes, warn
from ossbench.runner.engine import single_threaded_libraries

_current: ContextVar["RunLog | None"] = ContextVar("run_log", default=None)


class RunLog:
    """A run's `notes`, the seconds in each stage, and the components that the guard has checked."""

    def __init__(self, notes: Iterable[str] = ()) -> None:
        self.notes = list(notes)
        self.timings: dict[str, float] = defaultdict(float)
        self.seconds_per_item: dict[str, float] = {}  # Of each descriptor, whoever computed it.
        self.outputs: dict[str, float] = {}  # A checksum of each outside descriptor's values.
        self.dimensions = 0  # Of the vectors that are compared, summed over the systems.
        self.checked: set[object] = set()
        self._lock = threading.Lock()

    def add_timings(self, seconds: Mapping[str, float]) -> None:
        """Add to the time of some stages. Any thread may call this."""
        with self._lock:
            for stage, more in seconds.items():
                self.timings[stage] += more

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Send the notes and timings of this context to this log."""
        token = _current.set(self)
        try:
            with collected_notes(self.notes):
                yield
        finally:
            _current.reset(token)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Collect, with the numerical libraries set up as every run needs them."""
        with self.collecting(), library_settings():
            yield


def current_log() -> RunLog:
    """Return the log that is collecting or, outside a run, one that nobody reads."""
    return _current.get() or RunLog()


@contextmanager
def library_settings() -> Iterator[None]:
    """Give each library one thread, and turn solvers' warnings into notes of the result."""
    from sklearn.exceptions import ConvergenceWarning  # Slow, and `measure` never comes here.

    show = warnings.showwarning

    def route(message: Any, category: type[Warning], *where: Any) -> None:
        if issubclass(category, ConvergenceWarning):
            warn(f"A solver did not converge: {str(message).splitlines()[0]}")
        else:
            show(message, category, *where)

    with (
        single_threaded_libraries(),
        warnings.catch_warnings(action="always", category=ConvergenceWarning),
    ):
        warnings.showwarning = route  # type: ignore[assignment]
        yield
