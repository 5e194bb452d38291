"""A method after fitting. It holds plain fitted stages, and is what a saved model stores."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import implements
from ossbench.contract.methods import Pipeline
from ossbench.contract.notes import note
from ossbench.protocols.indices import chunks, members
from ossbench.protocols.shapes import Templates
from ossbench.runner.classifying import pair_decisions
from ossbench.runner.features.source import FeatureTable
from ossbench.runner.guard import calling, check_independent, checked, read_only, rowwise
from ossbench.runner.training_data import in_chunks

_PAIRS_AT_ONCE = 1024
_PAIRS_FROM_A_MATRIX = 64
_ITEMS_AGAINST_COHORT = 256
_TEMPLATES_AT_ONCE = 256


def apply_step(stage: str, step: Any, names: Array, X: Array, rows: Ints) -> Array:
    """Run one step of `normalize` or `metric` on the values `X` of some dataset rows."""
    values = rowwise(stage, step, lambda at: step.transform(read_only(X[at])), len(X))
    values = checked(values, names[rows], f"{stage} stage")
    if values.ndim != 2:
        raise UserError(f"The {stage} stage gave shape {values.shape}; it must be (n, k).")
    # The next step rounds differently on another memory layout, and the cache gives this one.
    return np.ascontiguousarray(values)


class Embedded(NamedTuple):
    """Named items as the similarity takes them, and their statistics if scores are normalised."""

    X: Array
    names: Array
    statistics: Array | None = None

    def take(self, at: Ints | slice) -> "Embedded":
        """Return some of the items."""
        statistics = None if self.statistics is None else self.statistics[at]
        return Embedded(self.X[at], self.names[at], statistics)

    def followed_by(self, other: "Embedded") -> "Embedded":
        """Return these items and then the other's."""
        X = np.concatenate([self.X, other.X])
        names = np.concatenate([self.names, other.names])
        if self.statistics is None or other.statistics is None:
            return Embedded(X, names)
        return Embedded(X, names, np.concatenate([self.statistics, other.statistics]))


@dataclass
class FittedPart:
    """The fitted stages for the whole descriptor or, with a number as `part`, for that part."""

    part: int | None
    steps: list[tuple[str, Any]] = field(default_factory=list)
    similarity: Any = None
    score_norm: Any = None
    cohort: Embedded | None = None

    def embed(self, table: FeatureTable, rows: Ints) -> Array:
        """Return the vectors of some dataset rows after `normalize` and `metric`."""

        def through_steps(at: slice) -> Array:
            X = table.take(rows[at], self.part)
            for stage, step in self.steps:
                X = apply_step(stage, step, table.names, X, rows[at])
            return X

        return in_chunks(len(rows), table.width, through_steps)

    def embed_templates(self, table: FeatureTable, pool: Any, templates: Templates) -> Array:
        """Return one pooled vector for each template."""
        groups = members(templates.template)
        media = templates.template if templates.media is None else templates.media
        pooled: list[Any] = []
        for chunk in chunks(len(groups), _TEMPLATES_AT_ONCE):
            batch = groups[chunk]
            X = self.embed(table, templates.rows[np.concatenate(batch)])
            if templates.weights is not None:
                X = X * templates.weights[np.concatenate(batch), None]
            vectors = np.split(read_only(X), np.cumsum([len(group) for group in batch])[:-1])
            with calling("pool", pool):
                pooled += map(pool.pool, vectors, [media[group] for group in batch])
        if len({np.shape(vector) for vector in pooled}) > 1 or np.ndim(pooled[0]) != 1:
            raise UserError("The pool stage must give one vector of one length for each template.")
        return checked(pooled, np.array(templates.names, object), "pool stage")

    def with_statistics(self, X: Array, names: Array) -> Embedded:
        """Return embedded vectors as items, with their statistics against the cohort if any."""
        items = Embedded(read_only(X), names)
        if self.cohort is None:
            return items
        statistics = [
            self._statistics(self._raw_matrix(items.take(chunk), self.cohort).swapaxes(1, 2))
            for chunk in chunks(len(X), _ITEMS_AGAINST_COHORT)
        ]
        return items._replace(statistics=checked(np.concatenate(statistics), names, "score_norm"))

    def pair_scores(self, items: Embedded, pairs: Ints) -> Floats:
        """Return scores of shape (n, k) for pairs of indices of `items`: reference, then probe."""
        scores = []
        for chunk in chunks(len(pairs), _PAIRS_AT_ONCE):
            references, probes = map(items.take, pairs[chunk].T)
            S = self._raw_pairs(references, probes)
            if references.statistics is not None and probes.statistics is not None:
                S = self._normalized(S, references.statistics, probes.statistics, references.names)
            scores.append(S)
        return np.concatenate(scores, dtype=np.float64)

    def matrix(self, references: Embedded, probes: Embedded) -> Array:
        """Return scores of shape (n, m, k) for every reference with every probe."""
        S = self._raw_matrix(references, probes, check_columns=True)
        if references.statistics is None or probes.statistics is None:
            return S
        by_row = references.statistics[:, None]
        return self._normalized(S, by_row, probes.statistics[None], references.names)

    def _statistics(self, cohort_scores: Array) -> Array:
        def compute(at: slice) -> Any:
            return self.score_norm.statistics(cohort_scores[at])

        return rowwise("score_norm", self.score_norm, compute, len(cohort_scores))

    def _normalized(self, S: Array, references: Array, probes: Array, names: Array) -> Array:
        def normalize(at: slice) -> Any:
            sides = (side[at] if len(side) > 1 else side for side in (references, probes))
            return self.score_norm.normalized(S[at], *sides)

        values = rowwise("score_norm", self.score_norm, normalize, len(S), use="scores")
        return checked(values, names, "score_norm")

    def _raw_pairs(self, a: Embedded, b: Embedded) -> Array:
        similarity = self.similarity
        if not implements(similarity, "pairs"):
            squares = (
                self._raw_matrix(a.take(chunk), b.take(chunk), check_columns=True)
                for chunk in chunks(len(a.X), _PAIRS_FROM_A_MATRIX)
            )
            return np.concatenate([np.diagonal(square).T for square in squares])
        S = rowwise(
            "similarity", similarity, lambda at: similarity.pairs(a.X[at], b.X[at]), len(a.X)
        )
        names = np.column_stack([a.names, b.names])
        return checked(S, names, "similarity").reshape(len(names), -1)

    def _raw_matrix(self, a: Embedded, b: Embedded, check_columns: bool = False) -> Array:
        """Score all pairs. `check_columns` is for a `b` of test items, which a cohort is not."""
        similarity = self.similarity
        shape = (len(a.X), len(b.X))
        if not implements(similarity, "matrix"):
            note(f"{type(similarity).__name__} has no `matrix`, so it scores pair by pair, slowly.")
            rows, columns = np.indices(shape).reshape(2, -1)
            scores = [
                self._raw_pairs(a.take(rows[chunk]), b.take(columns[chunk]))
                for chunk in chunks(len(rows), _PAIRS_AT_ONCE)
            ]
            return np.reshape(np.concatenate(scores), (*shape, -1))

        def matrix(A: Array, B: Array) -> Array:
            S = np.asarray(similarity.matrix(A, B))
            if S.shape[:2] != (len(A), len(B)) or S.ndim > 3:
                raise UserError(
                    f"The similarity's matrix has shape {S.shape}, for {len(A)} rows of A and "
                    f"{len(B)} of B. It must be (rows of A, rows of B)."
                )
            return S

        def by_column(at: slice) -> Array:
            return matrix(a.X, b.X[at]).swapaxes(0, 1)

        S = rowwise("similarity", similarity, lambda at: matrix(a.X[at], b.X), shape[0], use="rows")
        if check_columns:
            check_independent("similarity", similarity, by_column, S.swapaxes(0, 1), "columns")
        return checked(S, a.names, "similarity").reshape(*shape, -1)


@dataclass
class FittedSystem:
    """One fitted pipeline. `stages` has its image stages and its pool, and `parts` the rest."""

    stages: Pipeline
    parts: list[FittedPart]
    classifier: Any

    def dimensions(self, table: FeatureTable, rows: Ints) -> int:
        """Return how many values are compared of each of these rows."""
        return sum(part.embed(table, rows[:1]).shape[1] for part in self.parts)


@dataclass(frozen=True)
class FittedMethod:
    """Fitted systems, and what turns their outputs into one score that is above 0 for a match.

    Each of the `members` is one fit of all the systems; only `fusion=stack` has several. The
    `classifier` is a hybrid's. `calibration` and `threshold` were learned on held-out people.
    """

    members: list[list[FittedSystem]]
    classifier: Any = None
    calibration: Any = None
    threshold: float = 0.0

    def fuse(self, outputs: Sequence[Sequence[Array]], names: Array) -> Floats:
        """Turn each member's outputs for a list or a tile of pairs into one score a pair.

        Several scores that no classifier joins are averaged.
        """
        by_member = [side_by_side(by_system) for by_system in outputs]
        S = by_member[0] if len(by_member) == 1 else np.mean(by_member, axis=0)
        S = pair_decisions(self.classifier, S, names)
        S = pair_decisions(self.calibration, S, names)
        if S.shape[-1] > 1:
            S = S.mean(axis=-1, keepdims=True)
        scores = S[..., 0] if S.dtype.kind == "f" else S[..., 0].astype(np.float64)
        return scores - self.threshold if self.threshold else scores


def side_by_side(arrays: Sequence[Array]) -> Array:
    """Join arrays along their last axis. A single one is not copied."""
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays, axis=-1)
