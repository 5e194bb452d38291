"""Frees the cache beside running jobs, by taking the locks that they take."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from ossbench.storage.atomic import clear_partials

# Nothing else is ever removed, so a cache may share its folder with anything.
_ENTRY = re.compile(
    r"images/[0-9a-f]{32}/[0-9a-f]{32}\.npz|fitted/[0-9a-f]{2}/[0-9a-f]{32}\.pickle"
)


@dataclass(frozen=True)
class Entry:
    """`used` is when it was last written or read."""

    kind: str
    file: Path
    size: int
    used: float

    @property
    def lock(self) -> Path:
        return self.file.with_name("lock" if self.kind == "images" else f"{self.file.stem}.lock")


def _entries(cache: Path) -> Iterator[Entry]:
    for kind in ("images", "fitted"):
        for file in cache.glob(f"{kind}/*/*"):
            if _ENTRY.fullmatch(file.relative_to(cache).as_posix()):
                with suppress(FileNotFoundError):
                    status = file.stat()
                    yield Entry(kind, file, status.st_size, status.st_mtime)


def entries(cache: Path) -> list[Entry]:
    """The longest unused first."""
    return sorted(_entries(cache), key=lambda entry: entry.used)


def _remove(entry: Entry) -> bool:
    """Unless a job is at it, or has used it since it was listed."""
    with suppress(TimeoutError, FileNotFoundError), FileLock(entry.lock, timeout=0):
        if entry.file.stat().st_mtime == entry.used:
            entry.file.unlink()
            return True
    return False


def free(
    cache: Path, seconds: float | None, size: int | None, dry_run: bool = False
) -> tuple[list[Entry], list[Entry]]:
    """Removes what was unused for `seconds`, and more until the rest fits in `size` bytes.

    Returns the entries that were removed, and those that were spared for being in use.
    """
    found, removed, spared = entries(cache), [], []
    left, now = sum(entry.size for entry in found), time.time()
    for entry in found:
        if (seconds is not None and now - entry.used >= seconds) or (
            size is not None and left > size
        ):
            if dry_run or _remove(entry):
                removed.append(entry)
                left -= entry.size
            else:
                spared.append(entry)
    if not dry_run:
        for folder in (
            *cache.glob("images/*/"),
            *cache.glob("fitted/*/"),
            cache / "lfw",
            cache / "cluster",
        ):
            clear_partials(folder)
    return removed, spared
