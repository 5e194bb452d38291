"""A method fitted on all training data, for new pairs of images."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats
from ossbench.contract.category import category
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.methods import Method, components_of, systems_of
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageArrays, ImageFiles
from ossbench.protocols.identification import Identification
from ossbench.protocols.kinds import Protocol
from ossbench.protocols.splits import Split
from ossbench.runner.compatibility import check_method
from ossbench.runner.features.extraction import Extraction
from ossbench.runner.matching import PairSystem, final_scores, fit_method
from ossbench.runner.workspace import Workspace, single_threaded_libraries

Item = str | Path | Array


class Verdict(NamedTuple):
    score: float
    same: bool


@dataclass
class Model:
    """Takes image files or arrays; or, if it was trained on vectors, .npy files or vectors."""

    members: list[list[PairSystem]]
    classifier: Any
    category: str
    synthetic: bool
    dimensions: int | None
    config: dict[str, Any] = field(default_factory=dict)

    def verify(self, left: Item, right: Item) -> Verdict:
        score = float(self.scores([left], [right])[0])
        return Verdict(score, score > 0)

    def scores(self, left: Sequence[Item], right: Sequence[Item]) -> Floats:
        """One score for each pair. Above 0 means the same person."""
        if len(left) != len(right) or not len(left):
            raise UserError(f"Pairs need as many left as right items: {len(left)}, {len(right)}.")
        space = Workspace(self._dataset([*left, *right]))
        rows = np.arange(2 * len(left))
        pairs = rows.reshape(2, -1).T

        def outputs(system: PairSystem) -> Floats:
            table = Extraction(space, system.stages, rows).features(system.stages.descriptor, "")
            return system.outputs(space, table, pairs)

        with single_threaded_libraries():
            each = [np.hstack(list(map(outputs, systems))) for systems in self.members]
            return final_scores(space, self.classifier, each, pairs)

    def _dataset(self, items: list[Item]) -> Dataset:
        files = [item for item in items if isinstance(item, str | Path)]
        if 0 < len(files) < len(items):
            raise UserError("Give either files or arrays, not a mix of both.")
        names = [str(file) for file in files] or [f"input {i + 1}" for i in range(len(items))]
        labels = [None] * len(items)
        if self.dimensions is not None:
            return Dataset(names=names, labels=labels, vectors=self._vectors(items))
        images = ImageFiles(files) if files else ImageArrays([np.asarray(item) for item in items])
        return Dataset(names=names, labels=labels, images=images)

    def _vectors(self, items: list[Item]) -> Floats:
        try:
            rows = [np.load(item) if isinstance(item, str | Path) else item for item in items]
            return np.array(rows, np.float32).reshape(len(items), self.dimensions or 0)
        except (OSError, ValueError, EOFError, TypeError) as error:
            raise UserError(
                f"This model takes vectors of {self.dimensions} numbers, as arrays or .npy files."
            ) from error


def train(
    dataset: Dataset,
    protocol: Protocol,
    method: Method,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
) -> Model:
    """Fit the method on every fold, or under MarkedImage 1 on its training part."""
    if isinstance(protocol, Identification):
        raise IncompatibleError("A model verifies pairs. Use protocol=unrestricted or restricted.")
    check_method(method, protocol, dataset.images is not None)
    for system in systems_of(method).values():
        if hasattr(system.landmarks, "locate") and not set(system.askers("landmarks")).isdisjoint(
            ("preprocess", "descriptor")
        ):
            raise IncompatibleError(
                "These landmarks exist only for the dataset's images, so a model could not take "
                "new ones. Use landmarks=dlib."
            )
    space = Workspace(dataset, seed, n_jobs, Path(cache) if cache else None)
    splitter = protocol.splitter(dataset, seed)
    training = splitter.training(splitter.training_folds(None))
    split = Split(training, np.empty((0, 2), np.int64), np.empty(0, bool))
    with single_threaded_libraries():
        (fitted,) = fit_method(space, method, splitter, {None: split}, keep=True)
    return Model(
        members=fitted.members,
        classifier=fitted.classifier,
        category=category(protocol.name, [dataset, *components_of(method)]),
        synthetic=dataset.synthetic,
        dimensions=None if dataset.vectors is None else dataset.vectors.shape[1],
    )
