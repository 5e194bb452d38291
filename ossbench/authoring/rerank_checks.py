"""The contract of a re-ranker, which is checked on whole synthetic searches."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.authoring.asserting import require
from ossbench.authoring.samples import IMAGES_PER_PERSON, clustered_vectors
from ossbench.contract.methods import Pipeline
from ossbench.contract.registry import installed
from ossbench.measures.result import Result
from ossbench.runner.evaluation import evaluate

_CLEAR_GAP = 0.4  # In mAP.


def _search(reranker: Any, with_roles: bool = True, n_jobs: int = 1) -> Result:
    dataset = clustered_vectors()
    if with_roles:
        roles = np.where(np.arange(len(dataset)) % IMAGES_PER_PERSON < 2, "query", "gallery")
        dataset = replace(dataset, columns={"role": roles.tolist()})
    protocol = installed().get("protocol", "retrieval").load()(folds=1)
    return evaluate(
        dataset, protocol, Pipeline(similarity="cosine", rerank=reranker), n_jobs=n_jobs
    )


class RerankChecks:
    """The checks of a re-ranker. The runner itself refuses a wrong shape, NaN and infinity."""

    def __init__(self, component: Any) -> None:
        self.component = component

    @cached_property
    def _first(self) -> Result:
        return _search(self.component)

    def _require_same_as(self, other: Result, problem: str) -> None:
        both = ((self._first.scores[name], other.scores[name]) for name in ("score", "rank"))
        require(all(np.array_equal(*two) for two in both), problem)

    def direction(self) -> None:
        """Check that a good ranking does not turn into a bad one."""
        loss = _search(None).metrics["map"] - self._first.metrics["map"]
        require(loss < _CLEAR_GAP, f"mAP falls by {loss:.2f}; higher scores must mean closer")

    def queries_in_the_gallery(self) -> None:
        """Check a search in which every item is both a query and in the gallery."""
        scores = _search(self.component, with_roles=False).scores["score"]
        require(np.isfinite(scores).all(), "the run's scores are not finite")

    def determinism(self) -> None:
        """Check that two runs agree, whatever their threads."""
        problem = "two runs differ; draw from np.random.default_rng(self.random_state)"
        self._require_same_as(_search(self.component, n_jobs=2), problem)

    def pickling(self) -> None:
        """Check that an unpickled copy gives the same ranking."""
        restored = pickle.loads(pickle.dumps(self.component))
        self._require_same_as(_search(restored), "the unpickled copy differs")

    def all(self) -> Iterator[Callable[[], None]]:
        """Yield the checks, in the order in which to run them."""
        yield from (self.direction, self.queries_in_the_gallery, self.determinism, self.pickling)
