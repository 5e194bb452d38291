"""What a measure must have, and what it may have."""

from collections.abc import Mapping
from typing import Any, Protocol


class Measure(Protocol):
    @property
    def accepts(self) -> tuple[type, ...]:
        """Some of PairScores, AllPairScores and SearchScores."""

    def figures(self, scores: Any, /) -> Mapping[str, float]:
        """Of one split. Higher is better, unless `lower_is_better` names the figure."""
