"""A pipeline after fitting: it takes rows to embedded items, and those to scores."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

import numpy as np

from ossbench.contract.arrays import Array, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Pipeline
from ossbench.contract.notes import note
from ossbench.protocols.indices import members
from ossbench.protocols.shapes import Templates
from ossbench.runner.context import Context
from ossbench.runner.features.per_image import PerImage
from ossbench.runner.guard import checked, read_only
from ossbench.runner.training_data import in_pieces

_PAIRS_AT_ONCE = 1024
_ITEMS_AGAINST_COHORT = 256
_TEMPLATES_AT_ONCE = 256


def apply_step(run: Context, stage: str, step: Any, X: Array, rows: Ints) -> Array:
    """The one place where `normalize` and `metric` run."""
    values = run.guard.rowwise(stage, step, lambda at: step.transform(read_only(X[at])))
    values = checked(values, run.names[rows], f"{stage} stage")
    if values.ndim != 2:
        raise UserError(f"The {stage} stage gave shape {values.shape}; it must be (n, k).")
    return values


class Embedded(NamedTuple):
    """Items as the similarity takes them, and their statistics if scores are normalised."""

    X: Array
    names: Array
    statistics: Array | None = None

    def take(self, at: Ints | slice) -> "Embedded":
        return Embedded(*(None if values is None else values[at] for values in self))  # type: ignore[arg-type]


@dataclass
class FittedPart:
    """The fitted stages for the whole descriptor, or for one of its parts."""

    part: int | None
    steps: list[tuple[str, Any]] = field(default_factory=list)
    similarity: Any = None
    score_norm: Any = None
    cohort: Embedded | None = None

    def embed(self, run: Context, features: PerImage, rows: Ints) -> Array:
        def through_steps(at: slice) -> Array:
            X = features.take(rows[at], self.part)
            for stage, step in self.steps:
                X = apply_step(run, stage, step, X, rows[at])
            return X

        return in_pieces(len(rows), features.values.shape[-1], through_steps)

    def pool(self, run: Context, features: PerImage, pool: Any, templates: Templates) -> Array:
        groups, pooled = members(templates.template), []
        media = templates.template if templates.media is None else templates.media
        for start in range(0, len(groups), _TEMPLATES_AT_ONCE):
            some = groups[start : start + _TEMPLATES_AT_ONCE]
            X = self.embed(run, features, templates.rows[np.concatenate(some)])
            pieces = np.split(read_only(X), np.cumsum([len(group) for group in some])[:-1])
            with run.guard.stage("pool", pool):
                pooled += [
                    pool.pool(rows, media[group]) for rows, group in zip(pieces, some, strict=True)
                ]
        if len({np.shape(vector) for vector in pooled}) > 1 or np.ndim(pooled[0]) != 1:
            raise UserError("The pool stage must give one vector of one length for each template.")
        return checked(pooled, np.array(templates.names, object), "pool stage")

    def items(self, run: Context, X: Array, names: Array) -> Embedded:
        items = Embedded(read_only(X), names)
        if self.cohort is None:
            return items
        statistics = []
        for start in range(0, len(X), _ITEMS_AGAINST_COHORT):
            some = items.take(slice(start, start + _ITEMS_AGAINST_COHORT))
            scores = self._raw_matrix(run, some, self.cohort).swapaxes(1, 2)
            statistics.append(self._statistics(run, scores))
        return items._replace(statistics=checked(np.concatenate(statistics), names, "score_norm"))

    def _statistics(self, run: Context, scores: Array) -> Array:
        norm = self.score_norm
        return run.guard.rowwise("score_norm", norm, lambda at: norm.statistics(scores[at]))

    def _normalized(self, run: Context, S: Array, *sides: Array, names: Array) -> Array:
        def normalize(at: slice) -> Any:
            own = (side[at] if len(side) > 1 else side for side in sides)
            return self.score_norm.normalized(S[at], *own)

        values = run.guard.rowwise("score_norm", self.score_norm, normalize, "scores")
        return checked(values, names, "score_norm")

    def _raw_pairs(self, run: Context, a: Embedded, b: Embedded) -> Array:
        def score(at: slice) -> Any:
            return self.similarity.pairs(a.X[at], b.X[at])

        values = run.guard.rowwise("similarity", self.similarity, score)
        names = np.column_stack([a.names, b.names])
        return checked(values, names, "similarity").reshape(len(names), -1)

    def pair_scores(self, run: Context, items: Embedded, pairs: Ints) -> Floats:
        """(n, k) for pairs of indices of `items`."""
        scores = []
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            a, b = map(items.take, pairs[start : start + _PAIRS_AT_ONCE].T)
            S = self._raw_pairs(run, a, b)
            if a.statistics is not None and b.statistics is not None:
                S = self._normalized(run, S, a.statistics, b.statistics, names=a.names)
            scores.append(S)
        return np.concatenate(scores, dtype=np.float64)

    def _raw_matrix(
        self, run: Context, a: Embedded, b: Embedded, both_tested: bool = False
    ) -> Array:
        similarity, shape = self.similarity, (len(a.X), len(b.X))
        if not hasattr(similarity, "matrix"):
            note(f"{type(similarity).__name__} has no `matrix`, so it scores pair by pair, slowly.")
            pairs = np.indices(shape).reshape(2, -1)
            pieces = np.split(pairs, range(_PAIRS_AT_ONCE, pairs.shape[1], _PAIRS_AT_ONCE), axis=1)
            scores = [self._raw_pairs(run, a.take(i), b.take(j)) for i, j in pieces]
            return np.reshape(np.concatenate(scores), (*shape, -1))
        S = run.guard.rowwise(
            "similarity", similarity, lambda at: similarity.matrix(a.X[at], b.X), "rows"
        )
        if S.shape[:2] != shape or S.ndim > 3:
            raise UserError(f"The similarity's matrix is {S.shape}, not (rows of A, rows of B).")
        if both_tested:

            def columns(at: slice) -> Array:
                return np.asarray(similarity.matrix(a.X, b.X[at])).swapaxes(0, 1)

            run.guard.check_independent(
                "similarity", similarity, columns, S.swapaxes(0, 1), "columns"
            )
        return checked(S, a.names, "similarity").reshape(*shape, -1)

    def matrix(self, run: Context, a: Embedded, b: Embedded, b_enrolled: bool = False) -> Array:
        """(n, m, k) for each item of `a` with each of `b`. `a` is the enrolled side, or `b`."""
        S = self._raw_matrix(run, a, b, both_tested=not b_enrolled)
        if a.statistics is None or b.statistics is None:
            return S
        sides = (a.statistics[:, None], b.statistics[None])
        return self._normalized(run, S, *(sides[::-1] if b_enrolled else sides), names=a.names)


@dataclass
class FittedSystem:
    """`stages` keeps the per-image ones, with the descriptor fitted, and the pool."""

    stages: Pipeline
    parts: list[FittedPart]
    classifier: Any

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if (normalize := self.stages.normalize) is not None:  # Format 1 kept it among `stages`.
            self.stages = replace(self.stages, normalize=None)
            for part in self.parts:
                part.steps.insert(0, ("normalize", normalize))

    def for_embedded(self) -> Self:
        """Without the steps that embed, which can be large."""
        parts = [replace(part, steps=[]) for part in self.parts]
        return replace(self, stages=Pipeline(), parts=parts)
