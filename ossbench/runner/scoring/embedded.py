"""Test items as a fitted system sees them, and the fusion of several systems' outputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.protocols.shapes import Templates
from ossbench.runner.classifying import decisions, one_a_pair, only_score, raw_decisions
from ossbench.runner.context import Context
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.fitted import Embedded, FittedSystem
from ossbench.runner.guard import checked, shuffled_order

_SCORES_IN_A_BLOCK, _LONGEST_SIDE = 2**24, 2048


class EmbeddedItems:
    """Rows, or all of some templates, each embedded once. They outlive the table of features."""

    def __init__(
        self, run: Context, system: FittedSystem, features: PerImage, source: Ints | Templates
    ) -> None:
        self.run, self.system = run, system.for_embedded()
        items: Ints
        if isinstance(source, Templates):
            items, names = np.arange(len(source.names)), np.array(source.names, object)
            values = (p.pool(run, features, system.stages.pool, source) for p in system.parts)
        else:
            items = source[shuffled_order(run.seed, len(source))]
            names, values = run.names[items], (p.embed(run, features, items) for p in system.parts)
        self._parts = [p.items(run, X, names) for p, X in zip(system.parts, values, strict=True)]
        self._place = np.zeros(items.max() + 1, np.int64)
        self._place[items] = np.arange(len(items))

    def names(self, items: Ints) -> Array:
        return self._parts[0].names[self._place[items]]

    def take(self, items: Ints) -> list[Embedded]:
        """One for each part of the descriptor."""
        return [part.take(self._place[items]) for part in self._parts]

    def pair_outputs(self, pairs: Ints) -> Floats:
        """(n, 1) decisions or, if the system has no classifier, (n, k) similarity scores."""
        run, order = self.run, shuffled_order(self.run.seed, len(pairs))
        places = self._place[pairs[order]]
        each = zip(self.system.parts, self._parts, strict=True)
        S = np.hstack([part.pair_scores(run, items, places) for part, items in each])
        S = S[np.argsort(order)]
        if self.system.classifier is None:
            return S
        values = decisions(run, self.system.classifier, S, self.names(pairs))
        return one_a_pair(values, len(pairs))[:, None]

    def similarities(self, left: Ints, right: Ints) -> Array:
        """(n, m, k) for every item of `left` with every item of `right`."""
        each = zip(self.system.parts, self.take(left), self.take(right), strict=True)
        return side_by_side([part.matrix(self.run, a, b) for part, a, b in each])

    def block_outputs(self, left: Ints, right: Ints) -> Array:
        S = self.similarities(left, right)
        return _block_decisions(self.run, self.system.classifier, S, self.names(left))


Members = Sequence[Sequence[EmbeddedItems]]  # For each fit of a method, each of its systems.


def side_by_side(arrays: Sequence[Array]) -> Array:
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays, axis=-1)


def _mean(outputs: Sequence[Sequence[Array]]) -> Array:
    each = [side_by_side(systems) for systems in outputs]
    return each[0] if len(each) == 1 else np.mean(each, axis=0)


def _block_decisions(run: Context, classifier: Any, S: Array, names: Array) -> Array:
    if classifier is None:
        return S
    rows = S.reshape(-1, S.shape[-1])
    values = one_a_pair(raw_decisions(run, classifier, rows), len(rows))
    return checked(values.reshape(*S.shape[:2], 1), names, "classifier")


def fused_pairs(
    run: Context, classifier: Any, outputs: Sequence[Sequence[Floats]], names: Array
) -> Floats:
    """From each member's systems' outputs to one score a pair."""
    S = _mean(outputs)
    if classifier is None:
        return only_score(S)
    return one_a_pair(decisions(run, classifier, S, names), len(S))


def fused_block(classifier: Any, members: Members, left: Ints, right: Ints) -> Floats:
    """(n, m) final scores."""
    first = members[0][0]
    S = _mean([[system.block_outputs(left, right) for system in systems] for systems in members])
    S = only_score(_block_decisions(first.run, classifier, S, first.names(left)))
    return S if S.dtype.kind == "f" else S.astype(np.float64)


def block_side(members: Members, item: Ints) -> int:
    """So that a block's memory does not depend on how many scores a pair has."""
    widths = [system.similarities(item, item).shape[-1] for system in members[0]]
    fused = sum(system.block_outputs(item, item).shape[-1] for system in members[0])
    width = max(*widths, fused * len(members))
    return max(min(int((_SCORES_IN_A_BLOCK / width) ** 0.5), _LONGEST_SIDE), 1)
