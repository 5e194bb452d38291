"""Fits a method on all training data, for use on new items."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ossbench.contract.category import category
from ossbench.contract.errors import IncompatibleError
from ossbench.contract.methods import Method, components_of, systems_of
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import explaining_classes
from ossbench.models.held_out import HeldOutPeople
from ossbench.models.model import Model
from ossbench.protocols.people import training_of
from ossbench.protocols.plan import EvaluationProtocol, Plan, Training, traits_of
from ossbench.runner.compatibility import runnable
from ossbench.runner.engine import Engine
from ossbench.runner.features.source import Features
from ossbench.runner.log import RunLog
from ossbench.runner.loop import fit
from ossbench.runner.options import RunOptions, ThresholdSource
from ossbench.runner.schedule import Schedule


def train(
    dataset: Dataset,
    protocol: EvaluationProtocol,
    method: Method,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
    engine: Engine | None = None,
    far: float | None = None,
    threshold_from: ThresholdSource = "held_out",
) -> Model:
    """Fit a method on every fold, or under View 1 on its training part.

    Parameters
    ----------
    dataset : Dataset
    protocol : EvaluationProtocol
        A protocol of pairs. It says which labels the method may use.
    method : Pipeline or Hybrid
    far : float, optional
        A false-accept rate. A third of the people is then held out of all fitting, and the
        threshold is set for this rate on them.
    seed, n_jobs, cache, engine, threshold_from
        As for `evaluate`.

    Returns
    -------
    Model
    """
    options = RunOptions.checked(seed, threshold_from, n_jobs, cache, engine)
    return ModelTraining(dataset, protocol, method, options, far).run()


class ModelTraining:
    """A checked method with its `schedule`, which `run` carries out."""

    def __init__(
        self,
        dataset: Dataset,
        protocol: EvaluationProtocol,
        method: Method,
        options: RunOptions,
        far: float | None = None,
    ) -> None:
        self.features = Features(dataset, options)
        traits = traits_of(protocol)
        if "pairs" not in traits.classifies:
            raise IncompatibleError(
                "A model verifies pairs. Use protocol=unrestricted or restricted."
            )
        traits = replace(traits, classifies=("pairs",), trains=True, decides=True)
        plan = Plan(splits=(), measures=(), disjoint_people=False)  # Nothing is tested.
        self._log = RunLog(dataset.notes)
        self._held_out = None
        with self._log.collecting():
            method = runnable(method, traits, dataset.images is not None)
            _check_landmarks(method)
            training = _full_training(dataset, protocol, options.seed)
            if far is not None:
                self._held_out = HeldOutPeople(self.features, plan, traits, training, far)
                training = self._held_out.training
            self.schedule = Schedule(
                dataset, plan, traits, method, options, {training: []}, decides_later=far is None
            )
            self.schedule.note_lowered_sizes()
        self._category = category(traits, [dataset, *components_of(method)])

    def run(self) -> Model:
        """Fit the method, and set its threshold."""
        dataset = self.features.dataset
        with self._log.running():
            ((fitted, _),) = fit(self.schedule.method, self.schedule.fits, self.features)
            point = self._held_out.operating_point(fitted) if self._held_out else None
            self.features.report.note_failures("They were trained on as they are.")
            self.features.report.note_ambiguous()
        return Model(
            fitted=fitted if point is None else replace(fitted, threshold=point.threshold),
            category=self._category,
            synthetic=dataset.synthetic,
            vector_shape=None if dataset.vectors is None else dataset.vectors.shape[1:],
            notes=tuple(self._log.notes),
            operating_point=point,
        )


def _full_training(dataset: Dataset, protocol: EvaluationProtocol, seed: int) -> Training:
    if not hasattr(protocol, "full_training"):
        return training_of(dataset, np.arange(len(dataset)), seed)
    with explaining_classes(dataset):
        training: Training = protocol.full_training(dataset, seed)
    return training


def _check_landmarks(method: Method) -> None:
    for system in systems_of(method).values():
        on_images = {"preprocess", "descriptor"} & system.stages_needing("landmarks").keys()
        if hasattr(system.landmarks, "locate") and on_images:
            raise IncompatibleError(
                "These landmarks exist only for the dataset's images, so a model could not take "
                "new ones. Use landmarks that are predicted, such as landmarks=dlib."
            )
