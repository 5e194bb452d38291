"""A fitted method with its operating point, for new images or vectors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note
from ossbench.datasets.base import Dataset
from ossbench.measures.operating_point import OperatingPoint
from ossbench.models.failures import NoFace, report_blank_images, usable_rows
from ossbench.models.items import Item, Items, dataset_of, distinct_items
from ossbench.models.ranking import PeopleRanker, Ranking
from ossbench.runner.features.source import Features
from ossbench.runner.fitted import FittedMethod
from ossbench.runner.log import RunLog
from ossbench.runner.options import RunOptions
from ossbench.runner.scoring.applied import AppliedMethod
from ossbench.runner.scoring.new_items import apply_method
from ossbench.storage.cache.location import default_cache

Cache = str | Path | bool | None  # A folder, True for the user's cache folder, or none.


class Verdict(NamedTuple):
    """A pair's `score`, and whether it shows the `same` person."""

    score: float
    same: bool


@dataclass
class Model:
    """A trained method. `train` makes one, and `load_model` reads one.

    It takes image files or arrays or, if it was trained on vectors, .npy files or vectors.

    Attributes
    ----------
    category : str
        The reporting category of its training.
    synthetic : bool
        Whether it was trained on synthetic data.
    vector_shape : tuple or None
        The shape of the vectors that it takes, or None if it takes images.
    config : dict
        The config that it was trained with, if that was on the command line.
    notes : tuple of str
        Remarks from its training.
    operating_point : OperatingPoint or None
        The threshold and its error rates, if it was trained with `far`.
    """

    fitted: FittedMethod = field(repr=False)
    category: str
    synthetic: bool
    vector_shape: tuple[int, ...] | None
    config: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    operating_point: OperatingPoint | None = None

    def verify(self, left: Item, right: Item) -> Verdict:
        """Decide whether two items show the same person.

        Parameters
        ----------
        left, right : path or array
            An image in which the model finds nothing to work on is refused.

        Returns
        -------
        Verdict
            Its `score`, and `same`.
        """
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
        """Score pairs of items. Each distinct item is described once.

        Parameters
        ----------
        left, right : sequences of paths or arrays
            The references and the probes.
        no_face : {"refuse", "skip", "keep"}, optional
            What happens to an image in which the detector or the landmarks find nothing. By
            default it is refused if the model has a detector, and otherwise kept with a warning.
        n_jobs : int, default=-1
            The number of threads; -1 uses all cores.
        cache : path or bool, optional
            A folder that keeps the descriptors. True stands for your cache folder.

        Returns
        -------
        array of shape (n,)
            Above 0 means the same person. A skipped pair has NaN.
        """
        if len(left) != len(right) or not len(left):
            raise UserError(f"Pairs need as many left as right items: {len(left)}, {len(right)}.")
        dataset, rows = distinct_items([*left, *right], self.vector_shape)
        pairs = rows.reshape(2, -1).T
        features = _features(dataset, n_jobs, cache)
        with self._applied_to(features) as applied:
            if no_face == "refuse":
                report_blank_images(features)
            usable = usable_rows(features, self._rule(no_face))[pairs].all(axis=1)
            return np.where(usable, applied.pair_scores(pairs, features.names), np.nan)

    def embed(
        self, items: Items, *, no_face: NoFace | None = None, n_jobs: int = -1, cache: Cache = None
    ) -> Floats:
        """Return each item's vector as the similarity takes it.

        Parameters
        ----------
        items : path, array, sequence of them, or Dataset
            A path may also be a folder of images, or a file of embeddings.
        no_face, n_jobs, cache
            As for `scores`.

        Returns
        -------
        array of shape (n, d)
            The vectors of several systems or fits stand side by side. A skipped item has NaN.
        """
        features = _features(dataset_of(items, self.vector_shape), n_jobs, cache)
        rows = np.arange(len(features.dataset))
        with self._applied_to(features) as applied:
            systems = (system for member in applied.outputs for system in member)
            vectors = np.hstack([system.vectors(rows) for system in systems], dtype=np.float32)
            vectors[~usable_rows(features, self._rule(no_face))] = np.nan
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
        """Rank the people of a gallery for each probe.

        Parameters
        ----------
        probes, gallery : path, array, sequence of them, or Dataset
            A gallery folder has one folder a person, or loose images that each stand for one.
        top : int, default=5
            How many people to list.
        no_face : {"refuse", "skip", "keep"}, default="refuse"
            What happens to a probe in which nothing is found. Such gallery images are skipped,
            unless this is "keep".
        n_jobs, cache
            As for `scores`, but only the gallery is cached, by default in your cache folder.

        Returns
        -------
        list of Ranking
            One for each probe. A skipped probe has no matches.
        """
        if top < 1:
            raise UserError(f"top is {top}; it must be at least 1.")
        probed = _features(dataset_of(probes, self.vector_shape), n_jobs, None)
        enrolled = _features(dataset_of(gallery, self.vector_shape), n_jobs, cache)
        with self._applied_to(probed, enrolled) as applied:
            report_blank_images(probed)
            usable = usable_rows(probed, no_face)
            rows = np.flatnonzero(usable_rows(enrolled, "keep" if no_face == "keep" else "skip"))
            if not len(rows):
                subject = enrolled.report.locator.subject
                raise UserError(f"The model finds no {subject} in any image of the gallery.")
            self._note_false_accepts(len(rows))
            ranker = PeopleRanker(enrolled.dataset, rows, top)
            strips = applied.search(
                len(usable) + rows,
                np.arange(len(usable)),
                lambda strip, S: ranker.rank(probed.names[strip].tolist(), S),
            )
        rankings = [ranking for strip in strips for ranking in strip]
        return [
            ranking if is_usable else Ranking(ranking.probe, None, [])
            for ranking, is_usable in zip(rankings, usable, strict=True)
        ]

    def _rule(self, no_face: NoFace | None) -> NoFace:
        detects = any(system.stages.detector is not None for system in self.fitted.members[0])
        return no_face or ("refuse" if detects else "keep")

    @contextmanager
    def _applied_to(self, *datasets: Features) -> Iterator[AppliedMethod]:
        """Embed the datasets, and pass on to the caller the notes that come up."""
        log = RunLog(text for features in datasets for text in features.dataset.notes)
        with log.running():
            sources = [(features, np.arange(len(features.dataset))) for features in datasets]
            yield apply_method(self.fitted, *sources)
        for text in log.notes:
            note(text)

    def _note_false_accepts(self, images: int) -> None:
        """Warn of strangers, since each image in a gallery is one more chance of a false accept."""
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


def _features(dataset: Dataset, n_jobs: int, cache: Cache) -> Features:
    folder = default_cache() if cache is True else cache or None
    return Features(dataset, RunOptions.checked(n_jobs=n_jobs, cache=folder))
