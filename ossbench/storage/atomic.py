"""Writing files so that a killed process never leaves half of one."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import rmtree

PARTIAL = ".partial"


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{uuid.uuid4().hex}{PARTIAL}")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        if scratch.is_dir():
            rmtree(scratch)
        else:
            scratch.unlink(missing_ok=True)


def write_text(target: Path, text: str) -> None:
    with atomic_path(target) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")
