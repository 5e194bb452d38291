from pathlib import Path

from platformdirs import user_cache_path


def default_cache() -> Path:
    return user_cache_path("ossbench")
