"""A second process that makes calls for this one, so that a crash there ends only that call.

concurrent.futures would not do: it cannot start inside joblib's workers, cannot stop a call, and
does not say how its process died.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class WorkerDiedError(Exception):
    pass


def _ending(code: int) -> str:
    if code >= 0:
        return f"Its process ended with exit code {code}."
    guess = " It may have run out of memory." if code == -9 else ""
    return f"Its process was ended by signal {-code} ({signal.strsignal(-code)}).{guess}"


class Worker:
    """It imports the module `preload` as it starts, and lives on from call to call."""

    def __init__(self, preload: str) -> None:
        self._preload, self._busy = preload, False
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, self._preload],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        return self._process

    def call(self, function: Callable[[], T]) -> T:
        """Runs it with this process's environment and working folder. It must not raise."""
        process = self.start()
        assert process.stdin is not None
        assert process.stdout is not None
        self._busy = True
        try:
            process.stdin.write(pickle.dumps((dict(os.environ), Path.cwd(), function)))
            process.stdin.flush()
            answer: T = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerDiedError(_ending(process.wait())) from None
        self._busy = False
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            if not self._busy:  # It tidies up and ends when its input does.
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=5)
            process.kill()
            with suppress(OSError):
                process.__exit__(None, None, None)
        self._busy = False


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _serve(preload: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the command's to handle.
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    # The pipes are kept from the jobs, whose prints go to standard error.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    gc.set_threshold(200_000)  # As in `program`.
    import_module(preload)
    while requests.peek(1):
        environment, folder, function = pickle.load(requests)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(folder)
        answers.write(pickle.dumps(function()))
        answers.flush()
    gc.freeze()


if __name__ == "__main__":
    _serve(sys.argv[1])
