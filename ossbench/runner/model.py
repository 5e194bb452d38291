"""A method fitted on all training data, for new images."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.category import category
from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.methods import Method, components_of, systems_of
from ossbench.contract.notes import collected_notes, note
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import explaining_classes
from ossbench.protocols.people import training_of
from ossbench.protocols.plan import Plan, terms_of
from ossbench.runner.compatibility import runnable
from ossbench.runner.context import Context
from ossbench.runner.engine import Engine
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.inference.described import Described, NoFace, find_blank, usable
from ossbench.runner.inference.items import Item, Items, dataset_of, each_once
from ossbench.runner.inference.ranking import Ranker, Ranking
from ossbench.runner.inference.threshold import HeldOut, OperatingPoint
from ossbench.runner.running import fit_method
from ossbench.runner.schedule import schedules
from ossbench.storage.cache.location import default_cache

Cache = str | Path | bool | None  # A folder, True for the user's cache folder, or none.

_SCORES_AT_ONCE = 2**24


class Verdict(NamedTuple):
    score: float
    same: bool


@dataclass
class Model:
    """Takes image files or arrays; or, if it was trained on vectors, .npy files or vectors.

    An image in which it finds no face is always named. `no_face` says what then happens: "refuse"
    it, "skip" it, or "keep" it as a benchmark run does. None refuses if the model has a detector.
    """

    members: list[list[FittedSystem]]
    classifier: Any
    category: str
    synthetic: bool
    dimensions: int | None
    config: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    operating_point: OperatingPoint | None = None

    def verify(self, left: Item, right: Item) -> Verdict:
        score = float(self.scores([left], [right], no_face="refuse")[0])
        return Verdict(score, score > 0)

    def scores(
        self,
        left: Sequence[Item],
        right: Sequence[Item],
        *,
        no_face: NoFace | None = None,
        n_jobs: int = -1,
        cache: Cache = None,
    ) -> Floats:
        """One score for each pair, or NaN if it is skipped. Above 0 means the same person."""
        if len(left) != len(right) or not len(left):
            raise UserError(f"Pairs need as many left as right items: {len(left)}, {len(right)}.")
        dataset, rows = each_once([*left, *right], self.dimensions)
        pairs, run = rows.reshape(2, -1).T, _context(dataset, n_jobs, cache)
        with self._described(run) as described:
            if no_face == "refuse":
                find_blank(run)
            counted = usable(run, self._rule(no_face))[pairs].all(axis=1)
            return np.where(counted, described.pair_scores(pairs) - self._threshold, np.nan)

    def embed(
        self, items: Items, *, no_face: NoFace | None = None, n_jobs: int = -1, cache: Cache = None
    ) -> Floats:
        """Each item's vector as the similarity takes it, or NaN if it is skipped."""
        run = _context(dataset_of(items, self.dimensions), n_jobs, cache)
        with self._described(run) as described:
            vectors = described.vectors()
            vectors[~usable(run, self._rule(no_face))] = np.nan
        return vectors

    def search(
        self,
        probes: Items,
        gallery: Items,
        *,
        top: int = 5,
        no_face: NoFace = "refuse",
        n_jobs: int = -1,
        cache: Cache = True,
    ) -> list[Ranking]:
        """The `top` people of the gallery for each probe. A skipped probe has no matches.

        Gallery images without a face are skipped, unless `no_face` keeps them. Only the gallery
        is cached.
        """
        if top < 1:
            raise UserError(f"top is {top}; it must be at least 1.")
        asked = _context(dataset_of(probes, self.dimensions), n_jobs, None)
        enrolled = _context(dataset_of(gallery, self.dimensions), n_jobs, cache)
        with self._described(asked, enrolled) as described:
            find_blank(asked)
            faced = usable(asked, no_face)
            rows = np.flatnonzero(usable(enrolled, "keep" if no_face == "keep" else "skip"))
            if not len(rows):
                raise UserError("The model finds no face in any image of the gallery.")
            ranker, rankings = Ranker(enrolled.dataset, rows, top), list[Ranking]()
            self._note_strangers(len(rows))
            pieces = min(len(faced) * len(rows) // _SCORES_AT_ONCE + 1, len(faced))
            for some in np.array_split(np.arange(len(faced)), pieces):
                scores = described.matrix(len(faced) + rows, some) - self._threshold
                rankings += map(ranker.rank, asked.names[some], scores.T)
        return [
            r if ok else Ranking(r.probe, None, []) for r, ok in zip(rankings, faced, strict=True)
        ]

    @property
    def _threshold(self) -> float:
        return self.operating_point.threshold if self.operating_point else 0.0

    def _rule(self, no_face: NoFace | None) -> NoFace:
        detects = any(system.stages.detector is not None for system in self.members[0])
        return no_face or ("refuse" if detects else "keep")

    @contextmanager
    def _described(self, *runs: Context) -> Iterator[Described]:
        """The notes that the work brings reach the caller, as warnings or in a collector."""
        first = runs[0]
        first.notes[:] = [text for run in runs for text in run.notes]
        with first.working():
            sources = [(run, np.arange(len(run.dataset))) for run in runs]
            yield Described(self.members, self.classifier, *sources)
        for text in first.notes:
            note(text)

    def _note_strangers(self, images: int) -> None:
        """Each image in a gallery is one more chance of a false accept."""
        if self.operating_point is None:
            note(
                "This model's threshold suits pairs of which half match, so a search will take "
                "strangers for somebody. Train it with far=RATE."
            )
            return
        accepts = self.operating_point.false_accepts
        rate = max(accepts.rate, 1 / accepts.pairs)
        if (chance := 1 - (1 - rate) ** images) > 0.05:
            note(
                f"At a false-accept rate of {rate:.2g} a pair, a stranger has up to a "
                f"{chance:.0%} chance of matching one of these {images:,} images. "
                "Train with a lower far, and check each match by eye."
            )


def _context(dataset: Dataset, n_jobs: int, cache: Cache) -> Context:
    return Context(dataset, 0, n_jobs, default_cache() if cache is True else cache or None)


class ModelTraining:
    """A checked method, and the `trainings` on which `run` fits it."""

    def __init__(
        self,
        context: Context,
        protocol: EvaluationProtocol,
        method: Method,
        far: float | None = None,
    ) -> None:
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
                with explaining_classes(dataset):
                    training = protocol.full_training(dataset, seed)
            else:
                training = training_of(dataset, np.arange(len(dataset)), seed)
            self._held_out = None
            if far is not None:
                self._held_out = HeldOut(context, training, "y" in terms.labels, far)
                training = self._held_out.training
            untested = Plan(splits=(), measures=(), disjoint_people=False)
            self._schedules = schedules(context, untested, terms, method, [training])
        self.trainings = list((self._schedules[1] or self._schedules[0]).trainings())
        self._context = context
        self._category = category(terms.name, [dataset, *components_of(method)])

    @property
    def no_face(self) -> dict[str, str]:
        """After `run`, the images without a face, each with the reason."""
        return self._context.faces.missing_by_name()

    def run(self) -> Model:
        context, vectors = self._context, self._context.dataset.vectors
        with context.working():
            (fitted,) = fit_method(context, *self._schedules)
            held_out = self._held_out
            point = (
                held_out.operating_point(fitted.members, fitted.classifier) if held_out else None
            )
            context.faces.note_missing("They were trained on as they are.")
            context.faces.note_several()
        return Model(
            members=fitted.members,
            classifier=fitted.classifier,
            category=self._category,
            synthetic=context.dataset.synthetic,
            dimensions=None if vectors is None else vectors.shape[1],
            notes=tuple(context.notes),
            operating_point=point,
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
    engine: Engine | None = None,
    far: float | None = None,
) -> Model:
    """Fit the method on every fold, or under View 1 on its training part.

    With `far`, a third of the people is held out, to set the threshold for that false-accept rate.
    """
    return ModelTraining(Context(dataset, seed, n_jobs, cache, engine), protocol, method, far).run()
