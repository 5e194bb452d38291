"""Log a sweep as it runs, from any of its processes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from ossbench.storage.sweep_folder import Sweep
from ossbench.tracking.failures import cause, unanswered, warn_unlogged

if TYPE_CHECKING:
    from ossbench.tracking.tracker import Tracker


@cache
def _tracker(runs: Path, _attempt: str) -> "Tracker":
    """Open the store once in each process, for each attempt at a sweep."""
    from ossbench.tracking.tracker import Tracker

    return Tracker(runs)


class SweepLog:
    """The MLflow runs of one sweep. A failure to log gives a warning, and the sweep goes on."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._attempt = uuid4().hex
        self._parent = ""
        self._connected = False
        # This is a file, so that all jobs learn of a silent server, wherever they run.
        self._given_up = sweep.folder / "server-silent"

    @contextmanager
    def _warning_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            warn_unlogged(cause(error))
            if unanswered(error):
                with suppress(OSError):
                    self._given_up.touch()

    def _tracker(self) -> "Tracker":
        return _tracker(self._sweep.runs, self._attempt)

    def open(self) -> None:
        """Start or resume the sweep's parent run."""
        self._given_up.unlink(missing_ok=True)
        with self._warning_on_failure():
            tracker = self._tracker()
            self._connected = True
            self._parent = tracker.open_sweep(self._sweep)

    def add(self, job: int) -> None:
        """Log a job that has ended as a child run."""
        if self._parent and not self._given_up.exists():
            with self._warning_on_failure():
                self._tracker().log_job(self._sweep, self._parent, job)

    def close(self) -> None:
        """End the parent run, and log the jobs that are still missing."""
        if self._connected and not self._given_up.exists():
            with self._warning_on_failure():
                self._tracker().close_sweep(self._sweep)
        self._given_up.unlink(missing_ok=True)
