"""A sweep on disk: its list of jobs, and a small file for each job that has ended."""

import json
import uuid
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from ossbench.contract.errors import UserError
from ossbench.storage.atomic import write_text

FORMAT = 1


@dataclass(frozen=True)
class JobOutcome:
    """`detail` is the name of the run folder, or the reason for having none."""

    status: Literal["finished", "failed", "skipped"]
    detail: str


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S")


@dataclass(frozen=True)
class Sweep:
    folder: Path
    name: str
    labels: list[str]
    settings: list[dict[str, str]]

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def runs(self) -> Path:
        return self.folder.parent.parent

    def save(self) -> None:
        record = {"format": FORMAT, "name": self.name, "labels": self.labels}
        write_text(self.folder / "sweep.json", json.dumps(record | {"settings": self.settings}))
        write_text(self.folder.parent / "latest", self.id)

    def _file(self, job: int) -> Path:
        return self.folder / f"job-{job}.json"

    def record(self, job: int, outcome: JobOutcome) -> None:
        write_text(self._file(job), json.dumps(asdict(outcome)))

    def reopen(self, job: int) -> None:
        self._file(job).unlink(missing_ok=True)

    def outcome(self, job: int) -> JobOutcome | None:
        file = self._file(job)
        return JobOutcome(**json.loads(file.read_text(encoding="utf-8"))) if file.exists() else None

    def outcomes(self) -> list[JobOutcome | None]:
        return [self.outcome(job) for job in range(len(self.labels))]

    def skipped_or_failed(self) -> list[tuple[str, JobOutcome]]:
        """The label and outcome of each job that was skipped or failed."""
        ended = zip(self.labels, self.outcomes(), strict=True)
        return [(label, e) for label, e in ended if e and e.status != "finished"]

    def result_folders(self) -> dict[int, Path]:
        ended = enumerate(self.outcomes())
        return {job: self.runs / e.detail for job, e in ended if e and e.status == "finished"}


def sweep_folder(runs: Path, signature: str, fresh: bool) -> Path:
    """The folder of the last sweep with the same jobs, or else a new one."""
    earlier = sorted((runs / "sweeps").glob(f"*-{signature}-*/sweep.json"), key=_modified)
    if earlier and not fresh:
        return earlier[-1].parent
    return runs / "sweeps" / f"{timestamp()}-{signature}-{uuid.uuid4().hex[:4]}"


def _modified(file: Path) -> int:
    return file.stat().st_mtime_ns


def load_sweep(folder: Path) -> Sweep:
    record = json.loads((folder / "sweep.json").read_text(encoding="utf-8"))
    if (found := record.pop("format")) != FORMAT:
        raise UserError(f"{folder} has format {found}, which needs a newer ossbench.")
    return Sweep(folder, **record)


def all_sweeps(runs: Path) -> list[Sweep]:
    return [load_sweep(file.parent) for file in sorted(runs.glob("sweeps/*/sweep.json"))]


def latest_sweep(runs: Path) -> Sweep:
    pointer = runs / "sweeps" / "latest"
    folder = pointer.with_name(pointer.read_text(encoding="utf-8")) if pointer.exists() else pointer
    if not (folder / "sweep.json").exists():
        raise UserError(f"{runs} holds no sweep. Name the runs, or run ossbench -m first.")
    return load_sweep(folder)
