"""Logs from a second process, so that MLflow's slow start overlaps with the work.

A thread would not do: importing MLflow holds the GIL for seconds.
"""

import gc
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from ossbench.tracking.failures import cause

_PATIENCE = 10  # Seconds.


class BackgroundLogger:
    def __enter__(self) -> Self:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._logging = False
        return self

    def __exit__(self, *_: object) -> None:
        if self._logging:  # After Ctrl-C: a kill now would leave the run RUNNING.
            try:
                self._process.wait(_PATIENCE)
            except subprocess.TimeoutExpired:
                return  # It ends by itself.
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)

    def _send(self, path: Path) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):  # If it has died, `log` says so.
            print(json.dumps(str(path)), file=self._process.stdin, flush=True)

    def prepare(self, runs: Path) -> None:
        self._send(runs)

    def log(self, folder: Path) -> dict[str, str]:
        """Either the "run" id or the "error"."""
        assert self._process.stdout is not None
        self._logging = True
        self._send(folder)
        lines = self._process.stdout.read().splitlines()
        with suppress(IndexError, ValueError):
            return dict(json.loads(lines[-1]))
        return {"error": "the logging process ended early"}


def _serve() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # The command decides when this process ends.
        signal.signal(stop, signal.SIG_IGN)
    gc.disable()  # This process only imports, logs once and ends.
    try:
        from ossbench.tracking.tracker import Tracker

        tracker = Tracker(Path(json.loads(input())))
        answer = {"run": tracker.log_result(Path(json.loads(input())), check=False)}
    except Exception as error:
        answer = {"error": cause(error)}
    print(json.dumps(answer), flush=True)
    os._exit(0)  # Unloading MLflow would take longer than the logging did.


if __name__ == "__main__":
    _serve()
