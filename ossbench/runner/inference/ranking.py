"""A gallery's people, ranked for a probe."""

from typing import NamedTuple

import numpy as np

from ossbench.contract.arrays import Floats, Ints
from ossbench.datasets.base import Dataset
from ossbench.protocols.indices import own_classes


class Match(NamedTuple):
    """A person's best image. An image without a class stands for a person of its own name."""

    person: str
    image: str
    score: float


class Ranking(NamedTuple):
    """`person` is the first match if its score is above 0, and None for nobody."""

    probe: str
    person: str | None
    matches: list[Match]


class Ranker:
    def __init__(self, gallery: Dataset, rows: Ints, top: int) -> None:
        self._gallery, self._rows, self._top = gallery, rows, top
        self._person = own_classes(gallery.y)[rows]

    def _match(self, place: int, score: float) -> Match:
        row = self._rows[place]
        name, label = self._gallery.names[row], self._gallery.labels[row]
        return Match(name if label in (None, "") else label, name, float(score))

    def rank(self, probe: str, scores: Floats) -> Ranking:
        order = np.argsort(-scores, kind="stable")
        best = order[np.sort(np.unique(self._person[order], return_index=True)[1])[: self._top]]
        matches = [self._match(place, scores[place]) for place in best]
        return Ranking(probe, matches[0].person if matches[0].score > 0 else None, matches)
