"""Evaluates one method on one dataset under one protocol."""

import platform
import time
from functools import cache as once
from importlib.metadata import version
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from ossbench.contract.category import category
from ossbench.contract.methods import Method, components_of, systems_of
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageFiles
from ossbench.measures.result import Result
from ossbench.protocols.identification import Identification
from ossbench.protocols.kinds import Protocol
from ossbench.protocols.splits import Split
from ossbench.runner import audit
from ossbench.runner.compatibility import check_method
from ossbench.runner.identifying import class_scores
from ossbench.runner.matching import final_scores, fit_method
from ossbench.runner.records import identification_record, pair_record
from ossbench.runner.scheduling import rows_of, run_jobs
from ossbench.runner.workspace import Workspace, single_threaded_libraries
from ossbench.storage.cache.keys import component_key, key

_LIBRARIES = ("numpy", "scipy", "scikit-learn", "numba", "pillow", "hydra-core", "mlflow")


@once
def _versions() -> dict[str, str]:
    plugins = {entry.package: entry.version for entry in installed()}
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"python": platform.python_version(), **plugins, **libraries, "opencv": cv2.__version__}


class Evaluation:
    """A checked plan. Its `key` is known before `run` does the work."""

    def __init__(self, space: Workspace, protocol: Protocol, method: Method) -> None:
        self._start = time.perf_counter()
        self.space, self.protocol, self.method = space, protocol, method
        dataset = space.dataset
        check_method(method, protocol, dataset.images is not None)
        if isinstance(protocol, Identification):
            self.splits, notes = protocol.splits(dataset, space.seed)
            space.notes += notes
            audit.audit_negatives(self.splits, dataset.y)
        else:
            self._splitter = splitter = protocol.splitter(dataset, space.seed)
            self.splits = splitter.outer()
            space.notes += splitter.notes
            audit.audit_people(space, self.splits, splitter.person, splitter.listed.disjoint)
        audit.audit_rows(self.splits)
        self._rows = rows = rows_of(self.splits)
        audit.audit_copies(space, self.splits, rows)
        names = [dataset.names[row] for row in rows]
        self._fingerprint = key(names, dataset.y[rows], space.digests(rows))

    def _splits_fingerprint(self) -> str:
        """Equal for two runs whose test items, and galleries, are the same."""
        digests, gallery = self.space.digests, isinstance(self.protocol, Identification)
        return key(
            *(key(digests(split.test.ravel()), split.truth) for split in self.splits),
            *(digests(split.training.rows) for split in self.splits if gallery),
        )

    @property
    def key(self) -> str:
        """Equal for two evaluations that must give the same result."""
        training = [key(s.training.rows, s.training.background) for s in self.splits]
        declared = (self.space.dataset.outside_data, self.space.dataset.synthetic)
        settings = component_key((self.protocol, self.method, self.space.seed, declared))
        return key(settings, self._fingerprint, self._splits_fingerprint(), training)

    def _record(self) -> dict[str, Any]:
        space, splits = self.space, self.splits
        if isinstance(self.protocol, Identification):
            (scores,) = run_jobs(space, systems_of(self.method), splits, class_scores).values()
            return identification_record(space.dataset, splits, scores, space.notes)
        by_fold: dict[int | None, Split] = dict(zip(self._splitter.tested, splits, strict=True))
        fitted = fit_method(space, self.method, self._splitter, by_fold)
        scores = [
            final_scores(space, one.classifier, one.test_outputs, split.test)
            for one, split in zip(fitted, splits, strict=True)
        ]
        return pair_record(space.dataset, splits, scores, space.notes)

    def run(self) -> Result:
        space, dataset = self.space, self.space.dataset
        with single_threaded_libraries():
            record = self._record()
        stated = category(self.protocol.name, [dataset, *components_of(self.method)])
        timings = {**space.timings, "total": time.perf_counter() - self._start}
        drawn = dataset.pair_list is None and record["task"] == "pairs"
        return Result(
            **record,
            category=stated,
            dataset={
                "fingerprint": self._fingerprint,
                "images": len(self._rows),
                "synthetic": dataset.synthetic,
                "image_folder": _image_folder(dataset),
            },
            splits={"fingerprint": self._splits_fingerprint(), "drawn": drawn},
            notes=space.notes,
            versions=_versions(),
            timings={stage: float(np.round(seconds, 3)) for stage, seconds in timings.items()},
        )


def _image_folder(dataset: Dataset) -> str | None:
    """The folder that the images' names are relative to, so that reports can show them."""
    if not isinstance(dataset.images, ImageFiles):
        return None
    path, name = Path(dataset.images.paths[0]).absolute().as_posix(), dataset.names[0]
    return path.removesuffix(f"/{name}") if path.endswith(f"/{name}") else None


def evaluate(
    dataset: Dataset,
    protocol: Protocol,
    method: Method,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
) -> Result:
    """Fit the method on each training split and score its test split. No `cache`, no disk use."""
    space = Workspace(dataset, seed, n_jobs, Path(cache) if cache else None)
    return Evaluation(space, protocol, method).run()
