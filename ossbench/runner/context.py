"""What all the work of one run shares."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from ossbench.contract.errors import UserError
from ossbench.contract.notes import collected_notes, note
from ossbench.datasets.base import Dataset
from ossbench.runner.engine import Engine, Local
from ossbench.runner.features.digests import Digests
from ossbench.runner.features.faces import FaceRecord
from ossbench.runner.features.thumbnails import Thumbnails
from ossbench.runner.guard import Guard
from ossbench.runner.threads import Threads, single_threaded_libraries


@contextmanager
def _convergence_noted() -> Iterator[None]:
    """A solver that gave up belongs in the result, not on a terminal that nobody reads."""
    show = warnings.showwarning

    def route(message: Any, category: type[Warning], *where: Any) -> None:
        if issubclass(category, ConvergenceWarning):
            note(f"A solver did not converge: {str(message).splitlines()[0]}")
        else:
            show(message, category, *where)

    with warnings.catch_warnings(action="always", category=ConvergenceWarning):
        warnings.showwarning = route  # type: ignore[assignment]
        yield


@contextmanager
def library_settings() -> Iterator[None]:
    with single_threaded_libraries(), _convergence_noted():
        yield


class Context:
    def __init__(
        self,
        dataset: Dataset,
        seed: int = 0,
        n_jobs: int = -1,
        cache: str | Path | None = None,
        engine: Engine | None = None,
    ) -> None:
        if not isinstance(dataset, Dataset):
            raise UserError(f"The data must be an ossbench.Dataset, not {type(dataset).__name__}.")
        if not isinstance(seed, int | np.integer) or not 0 <= seed < 2**32 or not n_jobs:
            raise UserError("seed is a whole number from 0, and n_jobs is a count or -1.")
        if engine is not None and not isinstance(engine, Engine):
            raise UserError(f"engine is ossbench.Dask(address) or None, not {engine!r}.")
        self.dataset, self.seed, self.engine = dataset, int(seed), engine or Local()
        self.cache = Path(cache).absolute() if cache else None
        self.names = np.array(dataset.names, object)
        self.threads, self.guard, self.digests = Threads(n_jobs), Guard(), Digests(dataset)
        self.notes, self.faces = list(dataset.notes), FaceRecord(self.names)
        self.thumbnails = Thumbnails(dataset)

    def on(self, dataset: Dataset) -> "Context":
        """The same run, with the same notes, on another dataset."""
        other = Context(dataset, self.seed, self.threads.count, self.cache, self.engine)
        other.notes = self.notes
        return other

    @contextmanager
    def working(self) -> Iterator[None]:
        with collected_notes(self.notes), library_settings():
            yield
