"""Log a sweep as it runs.

Only the sweep's own process logs. Its jobs may run on other machines, which cannot safely share a
SQLite file and need not reach a server.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ossbench.storage.sweep_folder import Sweep
from ossbench.tracking.failures import cause, unanswered, warn_unlogged

if TYPE_CHECKING:
    from ossbench.tracking.tracker import Tracker

_SECONDS_BETWEEN_LOOKS = 2


class SweepLog:
    """The MLflow runs of one sweep. A failure to log gives a warning, and the sweep goes on."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._tracker: Tracker | None = None
        self._parent = ""
        self._reasons: set[str] = set()

    @contextmanager
    def _warning_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if (reason := cause(error)) not in self._reasons:
                self._reasons.add(reason)
                warn_unlogged(reason)
            if unanswered(error):  # Each further job would wait as long.
                self._tracker = None

    def open(self) -> None:
        """Start or resume the sweep's parent run."""
        with self._warning_on_failure():
            from ossbench.tracking.tracker import Tracker

            self._tracker = Tracker(self._sweep.runs)
            self._parent = self._tracker.open_sweep(self._sweep)

    def add(self, job: int) -> None:
        """Log a job that has ended as a child run."""
        if self._tracker and self._parent:
            with self._warning_on_failure():
                self._tracker.log_job(self._sweep, self._parent, job)

    @contextmanager
    def following(self) -> Iterator[None]:
        """Log the jobs that other processes end during the block, from a thread."""
        stopped = threading.Event()

        def follow() -> None:
            logged: set[int] = set()
            while not stopped.wait(_SECONDS_BETWEEN_LOOKS):
                for job in sorted(self._sweep.ended_jobs() - logged):
                    if stopped.is_set():
                        return
                    self.add(job)
                    logged.add(job)

        thread = threading.Thread(target=follow, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()

    def close(self) -> None:
        """End the parent run, and log the jobs that are still missing."""
        if self._tracker:
            with self._warning_on_failure():
                self._tracker.close_sweep(self._sweep, self._parent)
