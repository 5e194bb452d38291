"""The stages from features to similarity scores, fitted for each part of the descriptor."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.needs import learns, steps_of
from ossbench.protocols.splits import Training
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitting import Fitter, Inputs, apply_step, inputs_from
from ossbench.runner.workspace import Workspace

_PAIRS_AT_ONCE = 1024


@dataclass
class FittedPart:
    """The fitted stages for the whole descriptor, or for one of its parts."""

    part: int | None
    steps: list[tuple[str, Any]] = field(default_factory=list)
    similarity: Any = None

    def embed(self, space: Workspace, table: PerImage, rows: Ints) -> Array:
        X = table.take(rows, self.part)
        for stage, step in self.steps:
            X = apply_step(space, stage, step, X, rows)
        return X

    def pair_scores(self, space: Workspace, X: Array, places: Ints, pairs: Ints) -> Floats:
        """Scores of the rows `places` of X, which are the dataset's rows `pairs`."""
        scores = []
        with space.stage("similarity"):
            for start in range(0, len(pairs), _PAIRS_AT_ONCE):
                chunk = slice(start, start + _PAIRS_AT_ONCE)
                values = self.similarity.pairs(X[places[chunk, 0]], X[places[chunk, 1]])
                scores.append(space.checked(values, pairs[chunk], "similarity"))
        return np.concatenate(scores, dtype=np.float64).reshape(len(pairs), -1)

    def against_gallery(self, space: Workspace, X: Array, rows: Ints, gallery: Array) -> Array:
        if self.similarity is None:
            return X
        with space.stage("similarity"):
            scores = space.checked(self.similarity.matrix(X, gallery), rows, "similarity")
        if scores.shape != (len(X), len(gallery)):
            raise UserError(
                f"The similarity's matrix is {scores.shape}, not (rows of A, rows of B)."
            )
        return scores


@dataclass
class Job:
    """One pipeline on one split's training data, with its descriptor already fitted.

    `shared` lets the systems of a split reuse the steps that they have in common.
    """

    system: Pipeline
    fitter: Fitter
    training: Training
    side: dict[str, Array]
    shared: dict[str, Inputs]

    def fit_parts(self) -> Iterator[tuple[FittedPart, Inputs]]:
        """Each part's fitted stages, with the training data as it leaves the metric."""
        values = self.fitter.table.values
        return map(self._fit_part, range(values.shape[1]) if values.ndim == 3 else [None])

    def _fit_part(self, part: int | None) -> tuple[FittedPart, Inputs]:
        space, table, system = self.fitter.space, self.fitter.table, self.system
        whole = part is None  # Parts make too many small fits for keys and caches to pay.
        key_of = table.key_of if whole else lambda _: ""
        inputs = inputs_from(self.training, partial(table.take, part=part), key_of, self.side)
        fitted = FittedPart(part)

        def fit(stage: str, component: Any) -> tuple[Any, str]:
            if whole:
                return self.fitter.fit(stage, component, inputs, first=not fitted.steps)
            return inputs.fit(space, stage, component) if learns(component) else component, ""

        steps = [("normalize", system.normalize)] if learns(system.normalize) else []
        for stage, step in steps + [("metric", step) for step in steps_of(system.metric)]:
            step, step_key = fit(stage, step)
            fitted.steps.append((stage, step))
            inputs = inputs.through(step_key, partial(apply_step, space, stage, step))
            if whole:
                inputs = replace(self.shared.setdefault(inputs.train.key, inputs), side=self.side)
        fitted.similarity, _ = fit("similarity", system.similarity)
        return fitted, inputs
