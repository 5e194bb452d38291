"""What runs in a Dask worker. Its threads share each parcel, as local threads share a run."""

import threading
from contextlib import ExitStack
from pathlib import Path

from ossbench.contract.notes import collected_notes
from ossbench.runner.cluster.parcels import Answer, Parcel, read_parcel, write_answer
from ossbench.runner.cluster.requirements import LackError, lacks_file
from ossbench.runner.context import library_settings
from ossbench.runner.threads import limit_openmp

__all__ = ["LackError", "answer", "release_deleted"]

_parcels: dict[Path, Parcel] = {}
_settings = ExitStack()  # They hold for the whole process, so they last while any parcel does.
_lock = threading.RLock()


def _opened(file: Path) -> Parcel:
    with _lock:
        if file not in _parcels:
            release_deleted()
            try:
                stream = file.open("rb")
            except OSError as error:
                raise lacks_file(f"the cache folder {file.parents[1]}") from error
            with stream:
                _parcels[file] = read_parcel(stream)
            _settings.enter_context(library_settings())  # The parcel may have loaded another.
        return _parcels[file]


def release_deleted() -> None:
    """Dask calls this in the worker's event loop, which must not wait for a parcel to load."""
    if _lock.acquire(blocking=False):
        try:
            for file in [file for file in _parcels if not file.exists()]:
                del _parcels[file]
            if not _parcels:
                _settings.close()
        finally:
            _lock.release()


def answer(file: str, number: int) -> bytes:
    run, work, items = _opened(Path(file))
    limit_openmp()
    with collected_notes(notes := list[str]()):
        value = work(items[number])
    gathered = run.guard.take_timings(), run.thumbnails.take_new()
    return write_answer(Answer(value, notes, *gathered), run)
