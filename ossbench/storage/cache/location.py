import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ossbench.contract.progress import print_message


def default_cache() -> Path:
    """Return the user's cache folder, or a temporary one if that cannot be written to."""
    try:
        folder = user_cache_path("ossbench")
    except RuntimeError:  # The user has no home at all.
        return Path(_temporary_cache().name)
    existing = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    usable = folder.is_absolute() and existing.is_dir() and os.access(existing, os.W_OK)
    return folder if usable else Path(_temporary_cache().name)


@cache
def _temporary_cache() -> TemporaryDirectory[str]:
    print_message(
        "Warning: you have no cache folder to write to, so nothing is kept. Set cache=DIR."
    )
    return TemporaryDirectory(prefix="ossbench-")
