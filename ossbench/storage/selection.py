"""A selection of results from run folders and sweeps, which skips those that cannot be read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.measures.result import Result
from ossbench.storage.run_folder import load_result
from ossbench.storage.sweep_folder import DamagedSweepError, load_sweep, salvaged_sweep


@dataclass
class Selection:
    """The loaded results by id. `lost` and `skipped` have, by label, why other runs have none.

    A skipped job is a combination that cannot run. A lost one should have had a result.
    `copy_of` is asked for a run folder that cannot be read, and returns MLflow's copy or None.
    """

    results: dict[str, Result] = field(default_factory=dict)
    lost: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    copy_of: Callable[[Path], Result | None] = lambda _: None

    @property
    def missing(self) -> list[str]:
        """A line for each run that has no result here."""
        return [f"{label}: {reason}" for label, reason in (self.lost | self.skipped).items()]

    def _load(self, folder: Path) -> Result:
        try:
            return load_result(folder)
        except UserError as error:
            if (copy := self.copy_of(folder)) is None:
                raise
            print_message(f"Warning: {error} Taking MLflow's copy.")
            return copy

    def add_run(self, folder: Path, label: str = "") -> None:
        """Add a run folder's result, or count it as lost if it is unreadable."""
        try:
            result = self._load(folder)
            # A copy counts once, but folders that users name may share a name.
            known = self.results.get(result.id, result)
            same = (known.metrics, known.timings) == (result.metrics, result.timings)
            self.results[result.id if same else str(folder.resolve())] = result
        except UserError as error:
            self.lost[label or folder.name] = str(error)

    def add_sweep(self, folder: Path) -> None:
        """Add the results of a sweep's finished jobs, and a message for each other job."""
        try:
            sweep = load_sweep(folder)
        except DamagedSweepError as error:
            self.lost["the list of jobs"] = f"{error} Run the sweep again to mend it."
            sweep = salvaged_sweep(folder)
        for label, outcome in zip(sweep.labels, sweep.outcomes(), strict=True):
            if outcome is None:
                self.lost[label] = "not finished. Run the sweep again, if it stopped."
            elif outcome.status == "finished":
                self.add_run(sweep.runs / outcome.detail, label)
            else:
                absent = self.skipped if outcome.status == "skipped" else self.lost
                absent[label] = f"{outcome.status}. {outcome.detail}"
