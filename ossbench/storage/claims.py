"""Let one process at a time work on a sweep, or log a result."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def claimed(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Claim a run's or a sweep's folder for the block, and yield whether that succeeded.

    Without `wait`, it fails if another process has the claim. A claim ends with its process, so
    it distinguishes live work from what a killed command left. Where no lock can be made, as in a
    read-only folder, the block goes ahead without one.
    """
    file = folder.with_name(f".{folder.name}.lock")
    with ExitStack() as stack:
        is_free = True
        try:
            stack.enter_context(FileLock(file, timeout=-1 if wait else 0))
            stack.callback(_remove, file)
        except Timeout:
            is_free = False
        except OSError:
            pass
        yield is_free


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
