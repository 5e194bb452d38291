"""Fits the stages that learn, on the training rows of one split and on nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.needs import asks, background_only, fit_with, learns, needs
from ossbench.protocols.splits import Training
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.workspace import Workspace
from ossbench.storage.cache.fitted import Memo, stored
from ossbench.storage.cache.keys import component_key, key


def read_only(values: Any) -> Any:
    """Arrays are shared between stages and splits, so no component may write to them."""
    if isinstance(values, np.ndarray):
        values = values.view()
        values.flags.writeable = False
    return values


class Rows:
    """Some training rows at one point of the pipeline. They are computed only if needed."""

    def __init__(self, rows: Ints, content: str, compute: Callable[[], Any]) -> None:
        self.rows, self.key = rows, content
        self._compute: Callable[[], Any] | None = compute

    @property
    def values(self) -> Any:
        # Python 3.11's cached_property has one lock for all instances, so splits would take turns.
        if self._compute is not None:
            # The function is dropped because it holds the previous stage's values.
            self._values, self._compute = read_only(self._compute()), None
        return self._values


@dataclass(frozen=True)
class Inputs:
    """What a stage can be fitted on. `side` holds pose and landmarks, where they exist."""

    training: Training
    train: Rows
    background: Rows
    side: dict[str, Array]

    def labels(self) -> dict[str, Any]:
        t = self.training
        known = {"y": t.y, "pairs": t.pairs, "same": t.same, "background_y": t.background_y}
        return {name: read_only(value) for name, value in (known | self.side).items()}

    def key_for(self, component: Any, identity: str) -> str:
        """Covers everything that `fit` is given, and nothing else."""
        asked, labels = needs(component), self.labels()
        return key(
            identity,
            None if background_only(component) else self.train.key,
            self.background.key if "background" in asked else None,
            *(labels.get(name) for name in sorted(asked)),
        )

    def fit(self, space: Workspace, stage: str, component: Any, **more: Any) -> Any:
        offer = self.labels() | more
        wish = needs(component).get("background")
        if wish and not len(self.background.rows):
            raise UserError(
                f"The {stage} needs negatives, and no class is left to give them. Lower "
                "protocol.classes, add classes, or use similarity=cosine classifier=nearest."
            )
        if wish is not None and len(self.background.rows):
            offer["background"] = self.background.values
        X = None if background_only(component) else self.train.values
        with space.stage(stage, component, fitting=True):
            return fit_with(space.seeded(component), X, offer)

    def through(self, step_key: str, transform: Callable[[Array, Ints], Array]) -> "Inputs":
        def moved(old: Rows) -> Rows:
            return Rows(old.rows, key(old.key, step_key), lambda: transform(old.values, old.rows))

        train = moved(self.train)
        background = train if self.background is self.train else moved(self.background)
        return Inputs(self.training, train, background, self.side)


def inputs_from(
    training: Training,
    take: Callable[[Ints], Any],
    key_of: Callable[[Ints], str],
    side: dict[str, Array],
) -> Inputs:
    def rows(numbers: Ints) -> Rows:
        return Rows(numbers, key_of(numbers), partial(take, numbers))

    train = rows(training.rows)
    background = train if training.background is training.rows else rows(training.background)
    return Inputs(training, train, background, side)


def apply_step(space: Workspace, stage: str, step: Any, X: Array, rows: Ints) -> Array:
    with space.stage(stage, step):
        result = space.checked(step.transform(read_only(X)), rows, stage)
    if result.ndim != 2:
        raise UserError(f"The {stage} gave shape {result.shape}; it must be (n, k).")
    return result


class Fitter:
    """Fits stages on one table of features, sharing what splits have in common."""

    def __init__(self, space: Workspace, table: PerImage) -> None:
        self.space, self.table, self._memo = space, table, Memo()

    def fit(self, stage: str, component: Any, inputs: Inputs, first: bool) -> tuple[Any, str]:
        """The fitted copy and its key. `first` says that `inputs` are the table's own values."""
        identity = component_key(component)
        if not learns(component):
            return component, identity
        fit_key = inputs.key_for(component, key(identity, self.space.seed))

        def fit() -> Any:
            summaries = self._summaries(stage, component, identity, inputs) if first else None
            return inputs.fit(self.space, stage, component, summaries=summaries)

        # Similarities are quick to fit and can be large, so they stay off the disk.
        kept = fit if stage == "similarity" else partial(stored, self.space.cache, fit_key, fit)
        return self._memo.get(fit_key, kept) if background_only(component) else kept(), fit_key

    def _summaries(self, stage: str, component: Any, identity: str, inputs: Inputs) -> Any:
        """One summary for each training fold. The test fold's is never asked for."""
        blocks = inputs.training.blocks
        if not blocks or "summaries" not in asks(component, "fit") or background_only(component):
            return None

        def summarize(rows: Ints) -> Any:
            with self.space.stage(stage, component):
                return component.summarize(self.table.take(rows))

        return self._memo.get_all(
            {key(identity, rows): partial(summarize, rows) for rows in blocks}
        )
