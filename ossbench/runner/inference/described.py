"""New items, embedded by each of a model's systems."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.methods import Pipeline
from ossbench.contract.notes import note
from ossbench.datasets.base import Dataset
from ossbench.runner.context import Context
from ossbench.runner.features.extraction import Extraction
from ossbench.runner.features.groups import image_stages_key
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitted import FittedSystem
from ossbench.runner.scoring.embedded import EmbeddedItems, block_side, fused_block, fused_pairs
from ossbench.storage.cache.keys import component_key

NoFace = Literal["refuse", "skip", "keep"]
Source = tuple[Context, Ints]  # Sorted rows of a run's dataset.


def find_blank(run: Context) -> None:
    """Without a detector, a black and a white image would be described alike, and match."""
    if (images := run.dataset.images) is not None and not run.faces.framed:
        blank = [row for row in range(len(images)) if not np.ptp(images.read(row, False))]
        run.faces.lack(np.array(blank, np.int64), "it is blank")


def usable(run: Context, rule: NoFace) -> Bools:
    """Which of a run's rows count, once they are described. Those without a face are named."""
    if rule not in get_args(NoFace):
        raise UserError(f"no_face cannot be {rule!r}. {suggest(str(rule), get_args(NoFace))}")
    counted, missing = np.ones(len(run.dataset), bool), run.faces.missing_by_name()
    listing = "".join(f"\n  {name}: {reason}" for name, reason in missing.items())
    count = f"{len(missing):,} image{'s' * (len(missing) > 1)}"
    if missing and rule == "refuse":
        cure = "Use a picture of one upright face, seen from the front"
        cure += "" if run.faces.framed else " and centred, or train a model with detector=dlib"
        raise UserError(f"The model has no face to work on in {count}. {cure}.{listing}")
    if missing:
        outcome = "Left out" if rule == "skip" else "Kept, but meaningless"
        note(f"{outcome} for lack of a face, {count}:{listing}")
    run.faces.note_several()
    counted[list(run.faces.missing) if rule == "skip" else []] = False
    return counted


@dataclass(frozen=True)
class _Joined(PerImage):
    """Tables end to end, without a copy of a large gallery: item i is `rows[i]` of `source[i]`."""

    tables: Sequence[PerImage]
    source: Ints

    def take(self, rows: Ints, part: int | None = None) -> Array:
        values = np.empty(
            (len(rows), *self.values.shape[1 if part is None else 2 :]), self.values.dtype
        )
        for number, table in enumerate(self.tables):
            own = self.source[rows] == number
            values[own] = table.take(self.rows[rows[own]], part)
        return values


def _features(stages: Pipeline, sources: Sequence[Source]) -> PerImage:
    cached = any(run.cache for run, _ in sources)
    identity = component_key(stages.descriptor) if cached else ""
    tables = [Extraction(run, stages, rows).features(identity) for run, rows in sources]
    if len(tables) == 1 and len(tables[0].rows) == len(sources[0][1]):
        return replace(tables[0], rows=np.arange(len(tables[0].rows)))
    if len({table.values.shape[1:] for table in tables}) > 1:
        raise UserError("The model has no preprocess stage, so all its images need one size.")
    own = [rows for _, rows in sources]
    source = np.repeat(np.arange(len(own)), list(map(len, own)))
    first = tables[0]
    return _Joined(np.concatenate(own), first.ids, first.values, first.recipe, tables, source)


class Described:
    """The items are the rows of all `sources`, numbered through. Each is described once."""

    def __init__(
        self, members: Sequence[Sequence[FittedSystem]], classifier: Any, *sources: Source
    ) -> None:
        names = [name for run, rows in sources for name in run.names[rows]]
        unused = np.ones((len(names), 1), np.float32)  # The later stages need only the names.
        named = Dataset(names=names, labels=[None] * len(names), vectors=unused)
        self._run, self._classifier = sources[0][0].on(named), classifier
        systems, items = [system for member in members for system in member], np.arange(len(names))
        alike = defaultdict(list)
        for system in systems:
            alike[image_stages_key(system.stages) if len(systems) > 1 else ""].append(system)
        embedded: dict[int, EmbeddedItems] = {}
        for group in alike.values():
            features = _features(group[0].stages, sources)
            embedded |= {id(s): EmbeddedItems(self._run, s, features, items) for s in group}
        self._members = [[embedded[id(system)] for system in member] for member in members]

    def vectors(self) -> Floats:
        """Of every part of every system, side by side."""
        items = np.arange(len(self._run.names))
        parts = (part for member in self._members for own in member for part in own.take(items))
        return np.hstack([part.X for part in parts], dtype=np.float32)

    def pair_scores(self, pairs: Ints) -> Floats:
        each = [[system.pair_outputs(pairs) for system in member] for member in self._members]
        return fused_pairs(self._run, self._classifier, each, self._run.names[pairs])

    @cached_property
    def _block_side(self) -> int:
        return block_side(self._members, np.array([0]))

    def matrix(self, left: Ints, right: Ints) -> Floats:
        scores, side = np.empty((len(left), len(right))), self._block_side

        def fill(corner: tuple[int, int]) -> None:
            rows, columns = (slice(start, start + side) for start in corner)
            block = fused_block(self._classifier, self._members, left[rows], right[columns])
            scores[rows, columns] = block

        corners = [(i, j) for i in range(0, len(left), side) for j in range(0, len(right), side)]
        self._run.threads.map(fill, corners)
        return scores
