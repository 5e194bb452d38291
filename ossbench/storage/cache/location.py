import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ossbench.contract.progress import tell


def default_cache() -> Path:
    """The user's cache folder or, for a user who has none to write to, a temporary one."""
    try:
        folder = user_cache_path("ossbench")
    except RuntimeError:  # The user has no home at all.
        return Path(_stand_in().name)
    existing = next(place for place in (folder, *folder.parents) if os.path.lexists(place))
    usable = folder.is_absolute() and existing.is_dir() and os.access(existing, os.W_OK)
    return folder if usable else Path(_stand_in().name)


@cache
def _stand_in() -> TemporaryDirectory[str]:
    tell("Warning: you have no cache folder to write to, so nothing is kept. Set cache=DIR.")
    return TemporaryDirectory(prefix="ossbench-")
