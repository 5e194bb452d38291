"""What a reproduction may ask of the command line."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from ossbench.measures.result import Result
from ossbench.runner.evaluation import Evaluation

Cells = Mapping[str, Sequence[str]]

SETTINGS = {"paper": "the paper's settings", "default": "our settings"}


class CellRunner(Protocol):
    """Runs a table's cells. The user's overrides come after those given here."""

    @property
    def settings(self) -> str:
        """What the user asked for: "paper" or "default"."""

    @property
    def compared_settings(self) -> Sequence[str]:
        """Both, unless the user named one."""

    def run(self, cells: Cells) -> dict[str, Result]:
        """Run each cell's overrides as one sweep, and return the results that finished."""

    def prepare(self, overrides: Sequence[str]) -> tuple[dict[str, Any], Evaluation]:
        """Return one job's resolved config, and its evaluation, which has not run."""
