"""Write to the cache where that is possible. A run does not depend on it, and goes on without."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock

from ossbench.contract.progress import print_message

_reported: set[int | None] = set()  # The numbers of the errors that have had their warning.


@contextmanager
def optional_write() -> Iterator[None]:
    """End the block at an OSError, with one warning for each kind of error."""
    try:
        yield
    except OSError as error:
        if error.errno not in _reported:
            _reported.add(error.errno)
            print_message(
                f"Warning: the cache cannot be written ({error}). The work goes on without it. "
                "Free it with `ossbench clean`, or set cache=DIR."
            )


@contextmanager
def cache_lock(file: Path) -> Iterator[None]:
    """Hold a lock file for the block, if one can be made."""
    with ExitStack() as stack:
        with optional_write():
            file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(file))
        yield
