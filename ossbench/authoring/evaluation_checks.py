"""The contracts of protocols and measures, checked on small synthetic runs."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.authoring.asserting import require
from ossbench.authoring.samples import clustered_vectors
from ossbench.contract.methods import Pipeline
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.measures.scores import AllPairScores, PairScores, SearchScores
from ossbench.protocols.audit import audit_plan
from ossbench.protocols.plan import Plan, traits_of
from ossbench.runner.evaluation import evaluate
from ossbench.runner.provenance import rows_key

_PROTOCOL_GIVING: dict[type, tuple[str, dict[str, int]]] = {
    PairScores: ("unrestricted", {"folds": 3}),
    AllPairScores: ("all_pairs", {"folds": 3}),
    SearchScores: ("identification", {"repeats": 5, "unknown": 2}),
}
_CLEARLY = 0.1


def _made(kind: str, name: str, **parameters: Any) -> Any:
    return installed().get(kind, name).load()(**parameters)


def _simple_method(protocol: Any) -> Pipeline:
    traits = traits_of(protocol)
    return Pipeline(
        pool=_made("pool", "mean") if traits.has_templates else None,
        similarity=_made("similarity", "cosine"),
        classifier=_made("classifier", "threshold" if "pairs" in traits.classifies else "nearest"),
    )


class ProtocolChecks:
    def __init__(self, component: Any, dataset: Dataset | None) -> None:
        self.component = component
        self.dataset = clustered_vectors() if dataset is None else dataset

    def _rows(self, protocol: Any) -> str:
        splits = protocol.plan(self.dataset, 0).splits
        return rows_key([(split.training, split.test, split.fold) for split in splits])

    def audit(self) -> None:
        audit_plan(self.dataset, self.component.plan(self.dataset, 0))

    def determinism(self) -> None:
        require(
            self._rows(self.component) == self._rows(self.component),
            "two plans for one seed differ; draw random numbers from np.random.default_rng(seed)",
        )

    def pickling(self) -> None:
        restored = pickle.loads(pickle.dumps(self.component))
        require(self._rows(restored) == self._rows(self.component), "the unpickled copy differs")

    def whole_run(self) -> None:
        """The plan's measures take its tests, and give its headline."""
        vectors = np.random.default_rng(0).normal(size=(len(self.dataset), 4))
        dataset = replace(self.dataset, images=None, vectors=vectors)
        evaluate(dataset, self.component, _simple_method(self.component))

    def all(self) -> Iterator[Callable[[], None]]:
        yield from (self.audit, self.determinism, self.pickling, self.whole_run)


class _Count:
    """Gives the headline, since a measure may have only curves."""

    accepts = tuple(_PROTOCOL_GIVING)

    def figures(self, scores: object) -> dict[str, float]:
        return {"splits": 1}


@dataclass(frozen=True)
class _MeasuredBy:
    """A protocol with one measure in place of its own."""

    protocol: Any
    measure: Any

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "protocol"), name)

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        plan: Plan = self.protocol.plan(dataset, seed)
        return replace(plan, measures=[_Count(), self.measure], headline=None)


class MeasureChecks:
    def __init__(self, component: Any) -> None:
        self.component = component

    def _results(self, measure: Any, noise: float = 1.0) -> list[Result]:
        """One for each shape that the component accepts."""
        accepts = getattr(self.component, "accepts", None)
        require(
            isinstance(accepts, tuple) and accepts and set(accepts) <= set(_PROTOCOL_GIVING),
            "`accepts` must be a tuple of PairScores, AllPairScores or SearchScores",
        )
        named = (_PROTOCOL_GIVING[shape] for shape in self.component.accepts)
        protocols = (_made("protocol", name, **parameters) for name, parameters in named)
        dataset = clustered_vectors(noise)
        return [evaluate(dataset, _MeasuredBy(p, measure), _simple_method(p)) for p in protocols]

    @cached_property
    def first(self) -> list[Result]:
        return self._results(self.component)

    def _same_as(self, measure: Any, problem: str) -> None:
        both = zip(self.first, self._results(measure), strict=True)
        require(all((a.metrics, a.curves) == (b.metrics, b.curves) for a, b in both), problem)

    def finite_figures(self) -> None:
        for result, without in zip(self.first, self._results(_Count()), strict=True):
            gave = result.curves or result.metrics.keys() - without.metrics.keys()
            require(gave, "a shape got no figure and no curve")

    def determinism(self) -> None:
        self._same_as(self.component, "two runs differ")

    def inputs_unchanged(self) -> None:
        for result, untouched in zip(self.first, self._results(_Count()), strict=True):
            columns = untouched.scores.items()
            same = all(np.array_equal(result.scores[name], values) for name, values in columns)
            require(same, "the scores were changed in place")

    def pickling(self) -> None:
        self._same_as(pickle.loads(pickle.dumps(self.component)), "the unpickled copy differs")

    def direction(self) -> None:
        """Only rates are judged: a threshold or a count has no better side."""
        for good, bad in zip(self.first, self._results(self.component, noise=100), strict=True):
            for name in good.folds[0].keys() & bad.folds[0].keys():
                better, worse, lower = good.metrics, bad.metrics, name in good.lower_is_better
                rates = all(0 <= figures.get(name, -1) <= 1 for figures in (better, worse))
                require(
                    not rates or (better[name] - worse[name]) * (-1 if lower else 1) > -_CLEARLY,
                    f"random scores beat good ones in '{name}'; "
                    f"{'remove it from' if lower else 'list it in'} `lower_is_better`",
                )

    def all(self) -> Iterator[Callable[[], None]]:
        yield from (self.finite_figures, self.determinism, self.inputs_unchanged, self.pickling)
        yield self.direction
