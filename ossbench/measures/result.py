"""A result is plain data. Tracking and reports read it and nothing else."""

from dataclasses import dataclass, field
from typing import Any

from ossbench.contract.arrays import Array

FORMAT = 1

PAIR_COLUMNS = {
    "fold": int,
    "left": str,
    "right": str,
    "same": int,
    "score": float,
    "decision": int,
}
PROBE_COLUMNS = {
    "fold": int,
    "probe": str,
    "label": str,
    "predicted": str,
    "score": float,
    "rank": int,
}


@dataclass(frozen=True, kw_only=True)
class Result:
    """The fields of result.json, and in `scores` the columns of scores.csv."""

    task: str
    metrics: dict[str, float]
    folds: list[dict[str, float]]
    category: str
    dataset: dict[str, Any]
    splits: dict[str, Any]
    notes: list[str]
    versions: dict[str, str]
    timings: dict[str, float]
    scores: dict[str, Array] = field(repr=False)
    cmc: list[float] = field(default_factory=list)
    config: dict[str, Any] = field(default_factory=dict)
    name: str = ""
    id: str = ""

    @property
    def synthetic(self) -> bool:
        return bool(self.dataset["synthetic"])

    def marked(self, text: str) -> str:
        """A name or figure of this result, saying so if its data is synthetic."""
        return f"{text} (synthetic)" if self.synthetic else text
