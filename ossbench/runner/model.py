"""A method fitted on all training data, for new pairs of images."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.category import category
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.methods import Method, components_of, systems_of
from ossbench.contract.notes import collected_notes
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageArrays, ImageFiles
from ossbench.protocols.people import training_of
from ossbench.protocols.plan import Plan, terms_of
from ossbench.runner.compatibility import runnable
from ossbench.runner.context import Context
from ossbench.runner.features.extraction import Extraction
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.running import fit_method
from ossbench.runner.schedule import schedules
from ossbench.runner.scoring.embedded import EmbeddedItems, fused_pairs

Item = str | Path | Array


class Verdict(NamedTuple):
    score: float
    same: bool


@dataclass
class Model:
    """Takes image files or arrays; or, if it was trained on vectors, .npy files or vectors."""

    members: list[list[FittedSystem]]
    classifier: Any
    category: str
    synthetic: bool
    dimensions: int | None
    config: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    def verify(self, left: Item, right: Item) -> Verdict:
        score = float(self.scores([left], [right])[0])
        return Verdict(score, score > 0)

    def scores(self, left: Sequence[Item], right: Sequence[Item]) -> Floats:
        """One score for each pair. Above 0 means the same person."""
        if len(left) != len(right) or not len(left):
            raise UserError(f"Pairs need as many left as right items: {len(left)}, {len(right)}.")
        items, pairs = _each_once([*left, *right])
        run, rows = Context(self._dataset(items)), np.arange(len(items))

        def outputs(system: FittedSystem) -> Floats:
            features = Extraction(run, system.stages, rows).features("")
            return EmbeddedItems(run, system, features, rows).pair_outputs(pairs)

        with run.working():
            each = [list(map(outputs, systems)) for systems in self.members]
            return fused_pairs(run, self.classifier, each, run.names[pairs])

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


def _each_once(items: list[Item]) -> tuple[list[Item], Ints]:
    """The distinct items, and as pairs of their numbers the two halves of `items`."""
    keys = [str(item) if isinstance(item, str | Path) else id(item) for item in items]
    distinct = dict(zip(keys, items, strict=True))
    number = {key: i for i, key in enumerate(distinct)}
    return list(distinct.values()), np.array([number[key] for key in keys]).reshape(2, -1).T


class ModelTraining:
    """A checked method, and the `trainings` on which `run` fits it."""

    def __init__(self, context: Context, protocol: EvaluationProtocol, method: Method) -> None:
        dataset, seed, terms = context.dataset, context.seed, terms_of(protocol)
        if "pairs" not in terms.classifies:
            raise IncompatibleError(
                "A model verifies pairs. Use protocol=unrestricted or restricted."
            )
        terms = terms._replace(classifies=("pairs",), trains=True, decides=True)
        with collected_notes(context.notes):
            method = runnable(method, terms, dataset.images is not None)
            _check_landmarks(method)
            if hasattr(protocol, "full_training"):
                training = protocol.full_training(dataset, seed)
            else:
                training = training_of(dataset, np.arange(len(dataset)), seed)
            untested = Plan(splits=(), measures=(), disjoint_people=False)
            self._schedules = schedules(context, untested, terms, method, [training])
        self.trainings = list((self._schedules[1] or self._schedules[0]).trainings())
        self._context = context
        self._category = category(terms.name, [dataset, *components_of(method)])

    def run(self) -> Model:
        context, vectors = self._context, self._context.dataset.vectors
        with context.working():
            (fitted,) = fit_method(context, *self._schedules)
        return Model(
            members=fitted.members,
            classifier=fitted.classifier,
            category=self._category,
            synthetic=context.dataset.synthetic,
            dimensions=None if vectors is None else vectors.shape[1],
            notes=tuple(context.notes),
        )


def _check_landmarks(method: Method) -> None:
    for system in systems_of(method).values():
        on_images = {"preprocess", "descriptor"} & system.stages_needing("landmarks").keys()
        if hasattr(system.landmarks, "locate") and on_images:
            raise IncompatibleError(
                "These landmarks exist only for the dataset's images, so a model could not take "
                "new ones. Use landmarks=dlib."
            )


def train(
    dataset: Dataset,
    protocol: EvaluationProtocol,
    method: Method,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
) -> Model:
    """Fit the method on every fold, or under View 1 on its training part."""
    return ModelTraining(Context(dataset, seed, n_jobs, cache), protocol, method).run()
