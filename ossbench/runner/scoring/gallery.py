"""Probes against a gallery of classes, with a classifier that is fitted on that gallery."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import note
from ossbench.measures.scores import SearchScores
from ossbench.protocols.indices import distinct
from ossbench.runner.classifying import decisions, fit_classifier
from ossbench.runner.guard import shuffled_order
from ossbench.runner.scoring.embedded import EmbeddedItems
from ossbench.runner.scoring.scorer import Advance, Outputs
from ossbench.runner.scoring.search import SearchScorer


class _Inputs(NamedTuple):
    """A classifier's rows: features, or similarities to the gallery."""

    gallery: Array
    probes: Array
    background: Array | None = None


@dataclass(frozen=True)
class GalleryScorer(SearchScorer):
    with_background: bool = False

    @property
    def streamed(self) -> int:
        return 0

    @property
    def items(self) -> Ints:
        return distinct(*self._sets())

    def _sets(self) -> list[Ints]:
        background = [self.training.background] if self.with_background else []
        return [self.test.gallery, self.test.probes, *background]

    def _rows(self, items: EmbeddedItems, wanted: Ints) -> Array:
        """The parts' features stand side by side; their similarities add up."""
        order = shuffled_order(self.run.seed, len(wanted))
        sets = items.take(wanted[order])
        if items.system.parts[0].similarity is None:
            return np.hstack([own.X for own in sets])[np.argsort(order)]
        each = zip(items.system.parts, sets, items.take(self.test.gallery), strict=True)
        S = [part.matrix(self.run, a, b, b_enrolled=True).sum(axis=2) for part, a, b in each]
        return np.asarray(np.sum(S, axis=0)[np.argsort(order)])

    def output(self, items: EmbeddedItems) -> Any:
        inputs = _Inputs(*(self._rows(items, wanted) for wanted in self._sets()))
        own = items.system.classifier
        return inputs if own is None else self._class_scores(own, inputs)

    def _class_scores(self, classifier: Any, inputs: _Inputs) -> Floats:
        classes, y = np.unique(self.test.gallery_y, return_inverse=True)
        labels = {"y": y, "background": inputs.background}
        if inputs.background is not None and self.training.background_y is not None:
            others = np.unique(self.training.background_y, return_inverse=True)[1]
            labels["background_y"] = len(classes) + others
        fitted = fit_classifier(self.run, classifier, inputs.gallery, labels)
        S = decisions(self.run, fitted, inputs.probes, self.names[self.test.probes])
        if len(classes) == 2 and S.ndim == 1:  # scikit-learn's form for two classes.
            S = np.column_stack([-S, S])
        if S.shape != (len(inputs.probes), len(classes)):
            raise UserError(f"The classifier gave shape {S.shape}, not one column a class.")
        return S

    def scores(self, outputs: Outputs, classifier: Any, advance: Advance) -> SearchScores:
        (systems,) = outputs
        if self.classifier is None:
            return self.of_classes(systems[0])
        if all(isinstance(output, _Inputs) for output in systems):
            return self.of_classes(self._class_scores(self.classifier, _summed(systems)))
        note("A gallery has nobody to stack on, so the systems' class scores are averaged.")
        each = [
            self._class_scores(self.classifier, own) if isinstance(own, _Inputs) else own
            for own in systems
        ]
        return self.of_classes(np.mean([_standardised(S) for S in each], axis=0))


def _summed(systems: Sequence[_Inputs]) -> _Inputs:
    """Each system's similarities count in units of their spread within the gallery."""
    weights = [1 / (own.gallery.std() or 1) for own in systems]
    sets = (each for each in zip(*systems, strict=True) if each[0] is not None)
    return _Inputs(*(np.tensordot(weights, each, 1) for each in sets))


def _standardised(S: Floats) -> Floats:
    """Each probe's row alone, so that no probe's scores depend on another's."""
    spread = S.std(axis=1, keepdims=True)
    return np.asarray((S - S.mean(axis=1, keepdims=True)) / np.where(spread > 0, spread, 1))
