"""What the runner asks of each way to score a test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.measure import Measure
from ossbench.measures.scores import Scores
from ossbench.protocols.plan import Training
from ossbench.protocols.shapes import Test
from ossbench.runner.context import Context
from ossbench.runner.scoring.embedded import EmbeddedItems

Shape = TypeVar("Shape", bound=Test)
Outputs = Sequence[Sequence[Any]]  # For each fit of a method, each of its systems' `output`.
Advance = Callable[[int], None]


@dataclass(frozen=True)
class Scorer(Generic[Shape]):
    """`output` runs for each fitted system, and `scores` joins what they gave.

    A large test keeps the embedded items as its output, and is scored block by block.
    """

    run: Context
    test: Shape
    training: Training
    classifier: Any = None  # The one above the systems, not yet fitted.
    measures: Sequence[Measure] = ()

    @property
    def items(self) -> Ints:
        return self.test.items

    @property
    def streamed(self) -> int:
        """The comparisons that `scores` makes, and reports through `advance`."""
        return 0

    @property
    def names(self) -> Array:
        templates = self.test.templates
        return self.run.names if templates is None else np.array(templates.names, object)

    def output(self, items: EmbeddedItems) -> Any:
        return items

    def scores(self, outputs: Outputs, classifier: Any, advance: Advance) -> Scores:
        raise NotImplementedError
