"""A sweep on disk: its list of jobs, and a small file for each job that has ended."""

import json
import uuid
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from ossbench.contract.errors import UserError
from ossbench.contract.progress import tell
from ossbench.storage.atomic import clear_partials, write_text

FORMAT = 1


class DamagedSweepError(UserError):
    pass


def _damaged(file: Path) -> str:
    return f"{file} is cut off or damaged."


@dataclass(frozen=True)
class JobOutcome:
    """`detail` is the name of the run folder, or the reason for having none.

    "unknown" is never stored: it stands for a job's file that cannot be read.
    """

    status: Literal["finished", "failed", "skipped", "unknown"]
    detail: str


_OUTCOME = TypeAdapter(JobOutcome)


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
        try:
            return _OUTCOME.validate_python(json.loads(file.read_bytes()))
        except FileNotFoundError:
            return None
        except (OSError, ValueError):
            return JobOutcome("unknown", _damaged(file))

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
    file = folder / "sweep.json"
    try:
        record = json.loads(file.read_bytes())
        if (found := record["format"]) == FORMAT:
            return TypeAdapter(Sweep).validate_python(record | {"folder": folder})
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DamagedSweepError(_damaged(file)) from error
    raise UserError(f"{folder} has format {found}, which needs a newer ossbench.")


def salvaged_sweep(folder: Path) -> Sweep:
    """What the jobs' own files tell of a sweep whose list of jobs is lost."""
    numbers = [file.stem.removeprefix("job-") for file in folder.glob("job-*.json")]
    jobs = range(max((int(n) + 1 for n in numbers if n.isdecimal()), default=0))
    return Sweep(folder, folder.name, [f"job {job + 1}" for job in jobs], [{} for _ in jobs])


def sweep_folders(runs: Path) -> list[Path]:
    """The one that was last started comes last."""
    return [file.parent for file in sorted(runs.glob("sweeps/*/sweep.json"), key=_modified)]


def latest_sweep_folder(runs: Path) -> Path:
    pointer, folders = runs / "sweeps" / "latest", sweep_folders(runs)
    if not folders:
        raise UserError(f"{runs} holds no sweep. Name the runs, or run ossbench -m first.")
    name = pointer.read_text("utf-8", errors="replace").strip() if pointer.exists() else ""
    if named := [folder for folder in folders if folder.name == name]:
        return named[0]
    tell(f"Warning: {pointer} names no sweep. Taking the newest, {folders[-1].name}.")
    return folders[-1]


def latest_sweep(runs: Path) -> Sweep:
    return load_sweep(latest_sweep_folder(runs))


def clear_leftovers(runs: Path) -> None:
    """Removes the half-written files and folders of killed commands."""
    for folder in (runs, runs / "models", runs / "sweeps", *runs.glob("sweeps/*/")):
        clear_partials(folder)
