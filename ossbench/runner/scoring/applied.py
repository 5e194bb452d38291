"""A fitted method that has embedded some items, and can score any pairs of them.

Tests and saved models both score through `AppliedMethod`. The first side of a pair is always the
reference or the gallery's item, and the second is the probe.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeVar, cast

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.progress import Bar
from ossbench.contract.traits import StageTraits
from ossbench.protocols.indices import chunks
from ossbench.protocols.shapes import Templates
from ossbench.runner.classifying import pair_decisions
from ossbench.runner.engine import map_in_threads
from ossbench.runner.features.source import FeatureTable
from ossbench.runner.fitted import Embedded, FittedMethod, FittedSystem, side_by_side
from ossbench.runner.guard import calling, checked, shuffled_order
from ossbench.runner.scoring.failures import rejected
from ossbench.runner.scoring.terms import KnownTerms, has_terms

R = TypeVar("R")

PAIRS_IN_A_CHUNK = 100_000
_SCORES_IN_A_TILE = 2**24
_LONGEST_SIDE = 2048
_SCORES_IN_A_STRIP = 2**23  # Of some probes with a whole gallery.
_VALUES_IN_A_STACK = 2**20  # So many stay in the processor's cache.


def tiles(items: Ints, side: int) -> list[Ints]:
    """Cut one side of a score matrix into nearly equal pieces of at most `side` items."""
    return [items] if len(items) <= side else np.array_split(items, -(-len(items) // side))


def tile_side(scores_a_pair: int) -> int:
    """Return the side of a tile whose memory does not depend on how many scores a pair has."""
    return max(min(int((_SCORES_IN_A_TILE / scores_a_pair) ** 0.5), _LONGEST_SIDE), 1)


def strip_side(gallery: int, side: int = _LONGEST_SIDE) -> int:
    """Return how many probes' scores with the whole gallery may be in memory at once."""
    return max(min(side, _SCORES_IN_A_STRIP // gallery), 1)


def probe_strips(probes: int, gallery: int, side: int = _LONGEST_SIDE) -> list[slice]:
    """Cut the probes into strips of `strip_side`."""
    return chunks(probes, strip_side(gallery, side))


class EmbeddedItems:
    """Items that one fitted system has embedded. They outlive the table of features."""

    def __init__(self, system: FittedSystem, items: Ints, parts: Sequence[Embedded]) -> None:
        # The steps that embed can be large, and have done their work.
        scoring_parts = [replace(part, steps=[]) for part in system.parts]
        self.system = FittedSystem(Pipeline(), scoring_parts, system.classifier)
        self._parts = parts
        self._place = np.zeros(items.max() + 1, np.int64)
        self._place[items] = np.arange(len(items))

    @classmethod
    def of_rows(cls, system: FittedSystem, table: FeatureTable, rows: Ints) -> Self:
        """Embed some rows of a dataset. An item's number is its row."""
        rows = rows[shuffled_order(len(rows))]
        names = table.names[rows]
        parts = [part.with_statistics(part.embed(table, rows), names) for part in system.parts]
        return cls(system, rows, parts)

    @classmethod
    def of_templates(cls, system: FittedSystem, table: FeatureTable, templates: Templates) -> Self:
        """Embed and pool all the templates. An item's number is its template's."""
        names = np.array(templates.names, object)
        parts = [
            part.with_statistics(part.embed_templates(table, system.stages.pool, templates), names)
            for part in system.parts
        ]
        return cls(system, np.arange(len(names)), parts)

    def followed_by(self, other: "EmbeddedItems") -> "EmbeddedItems":
        """Return the items of two whole datasets, with those of `other` numbered after these."""
        items = np.concatenate(
            [np.argsort(self._place), len(self._place) + np.argsort(other._place)]
        )
        parts = [a.followed_by(b) for a, b in zip(self._parts, other._parts, strict=True)]
        return EmbeddedItems(self.system, items, parts)

    def with_known_terms(self) -> Self | None:
        """Return a copy that scores many small tests more quickly, and has no `vectors`.

        There is none unless the similarity has terms.
        """
        if not has_terms(self.system.parts[0].similarity):
            return None
        both = list(zip(self.system.parts, self._parts, strict=True))
        parts = [replace(p, similarity=KnownTerms(p.similarity, items.X)) for p, items in both]
        known = copy(self)
        known.system = replace(self.system, parts=parts)
        known._parts = [items._replace(X=np.arange(len(items.X))) for items in self._parts]
        return known

    def names(self, items: Ints) -> Array:
        """Return the names of some items."""
        return self._parts[0].names[self._place[items]]

    def vectors(self, items: Ints) -> Array:
        """Return the vectors of some items, with those of all parts side by side."""
        return side_by_side([part.X[self._place[items]] for part in self._parts])

    def with_vectors(self, items: Ints, X: Array) -> "EmbeddedItems":
        """Return some of the items with other vectors, given as `vectors` returns them."""
        if np.shape(X) != (shape := (len(items), sum(part.X.shape[1] for part in self._parts))):
            raise UserError(f"The new vectors have shape {np.shape(X)}, not {shape}.")
        pieces = np.split(
            X, np.cumsum([part.X.shape[1] for part in self._parts[:-1]], dtype=int), axis=1
        )
        fitted = zip(self.system.parts, pieces, strict=True)
        parts = [part.with_statistics(piece, self.names(items)) for part, piece in fitted]
        return EmbeddedItems(self.system, items, parts)

    def pair_outputs(self, pairs: Ints) -> Floats:
        """Return decisions of shape (n, 1) or, without a classifier, scores of shape (n, k)."""
        order = shuffled_order(len(pairs))
        places = self._place[pairs[order]]
        parts = zip(self.system.parts, self._parts, strict=True)
        S = side_by_side([part.pair_scores(items, places) for part, items in parts])
        return pair_decisions(self.system.classifier, S[np.argsort(order)], self.names(pairs))

    def similarities(self, references: Ints, probes: Ints) -> Array:
        """Return the scores of every reference with every probe, of shape (n, m, k)."""
        return side_by_side(
            [
                part.matrix(items.take(self._place[references]), items.take(self._place[probes]))
                for part, items in zip(self.system.parts, self._parts, strict=True)
            ]
        )

    def stacked_similarities(self, references: Ints, probes: Ints) -> Array:
        """Return the `similarities` of several tests, each of which has a row of both arguments.

        It needs known terms, and scores that are not normalised.
        """
        terms: list[KnownTerms] = [part.similarity for part in self.system.parts]
        values = terms[0].width * (references.shape[1] + probes.shape[1])
        stacks = []
        for at in chunks(len(probes), _VALUES_IN_A_STACK // values + 1):
            sides = self._place[references[at]], self._place[probes[at]]
            with calling("similarity", terms[0]):
                stacks.append(np.stack([known.matrix(*sides) for known in terms], axis=-1))
        S = np.concatenate(stacks)
        checked(S.reshape(references.size, -1), self.names(references.ravel()), "similarity")
        return S

    def tile_outputs(self, references: Ints, probes: Ints) -> Array:
        """Return what `pair_outputs` would for every reference with every probe."""
        S = self.similarities(references, probes)
        return pair_decisions(self.system.classifier, S, self.names(references))


# What a system keeps of a test. For a short list or a small gallery, that is its finished outputs,
# with a row for each pair or item, since they take less room than the embedded items.
SystemOutput = EmbeddedItems | Floats


def pair_outputs(kept: SystemOutput, pairs: Ints) -> Floats:
    """Return a system's outputs for a chunk of a list. A short list is a single chunk."""
    return kept.pair_outputs(pairs) if isinstance(kept, EmbeddedItems) else kept


def _commutes(similarity: object) -> bool:
    """A class that replaces `matrix` does not inherit the promise, which was made of another."""
    for owner in (similarity, *type(similarity).__mro__):
        if declared := {"commutes", "matrix"}.intersection(getattr(owner, "__dict__", ())):
            return "commutes" in declared and StageTraits.of(similarity).commutes
    return False


@dataclass(frozen=True)
class AppliedMethod:
    """A fitted method with `outputs` for some items, from each system of each of its members.

    `failed` marks the items that are failures to acquire. Their comparisons get the score `FAILED`.
    `rerank` is the method's re-ranker, which only a whole search can use.
    """

    fitted: FittedMethod
    outputs: Sequence[Sequence[SystemOutput]]
    n_jobs: int
    failed: Bools | None = None
    rerank: Any = None

    @property
    def embedded(self) -> Sequence[Sequence[EmbeddedItems]]:
        """The `outputs` of a test that is scored in tiles, of which systems keep the items."""
        return cast(Sequence[Sequence[EmbeddedItems]], self.outputs)

    @property
    def commutes(self) -> bool:
        """Whether a pair has exactly the same score in both orders."""
        parts = (part for member in self.embedded for kept in member for part in kept.system.parts)
        return self.rerank is None and all(
            part.score_norm is None and _commutes(part.similarity) for part in parts
        )

    def shuffled_usable(self, items: Ints) -> Ints:
        """Return the items that did not fail, in an order that reveals no label."""
        usable = items if self.failed is None else items[~self.failed[items]]
        return usable[shuffled_order(len(usable))]

    def pair_scores(self, pairs: Ints, names: Array, bar: Bar | None = None) -> Floats:
        """Return the final score of each listed pair. `names` are those of the items."""
        scores = np.empty(len(pairs))

        def fill(chunk: slice) -> None:
            some = pairs[chunk]
            outputs = [[pair_outputs(kept, some) for kept in member] for member in self.outputs]
            scores[chunk] = self._rejecting(self.fitted.fuse(outputs, names[some]), *some.T)
            if bar:
                bar.advance(len(some))

        map_in_threads(fill, chunks(len(pairs), PAIRS_IN_A_CHUNK), self.n_jobs)
        return scores

    def tile(self, references: Ints, probes: Ints) -> Floats:
        """Return the final scores of every reference with every probe, of shape (n, m)."""
        outputs = [[s.tile_outputs(references, probes) for s in member] for member in self.embedded]
        S = self.fitted.fuse(outputs, self.embedded[0][0].names(references))
        return self._rejecting(S, references[:, None], probes)

    def _rejecting(self, scores: Floats, references: Ints, probes: Ints) -> Floats:
        if self.failed is None:
            return scores
        return rejected(scores, self.failed[references], self.failed[probes])

    def side(self, item: Ints) -> int:
        """Return the longest side of a tile, by scoring one item with itself."""
        systems = self.embedded[0]
        widest = max(system.similarities(item, item).shape[-1] for system in systems)
        fused = sum(system.tile_outputs(item, item).shape[-1] for system in systems)
        return tile_side(max(widest, fused * len(self.outputs)))

    def matrix(
        self,
        references: Ints,
        probes: Ints,
        side: int | None = None,
        order: Literal["C", "F"] = "C",
    ) -> Floats:
        """Return the final scores with one row a probe, from tiles of at most `side` items.

        In the `order` "F", each reference's scores lie together, as they do in the tiles.
        """
        side = side or self.side(references[:1])
        S = None
        for rows in tiles(np.arange(len(probes)), side):
            for columns in tiles(np.arange(len(references)), side):
                tile = self.tile(references[columns], probes[rows])
                if S is None:
                    S = np.empty((len(probes), len(references)), tile.dtype, order)
                S[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] = tile.T
        return cast(Floats, S)

    def search(self, gallery: Ints, probes: Ints, reduce: Callable[[slice, Floats], R]) -> list[R]:
        """Return `reduce(strip, scores)` for each strip of the probes, with one row a probe."""
        side = self.side(gallery[:1])

        def reduced(strip: slice) -> R:
            return reduce(strip, self.matrix(gallery, probes[strip], side, "F"))

        return map_in_threads(reduced, probe_strips(len(probes), len(gallery), side), self.n_jobs)
