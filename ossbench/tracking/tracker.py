"""Log run folders, sweeps and models to MLflow."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from mlflow.entities import Metric, Param, Run

from ossbench.config.settings import flat_settings
from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.storage.run_folder import finished_folders, load_result
from ossbench.storage.sweep_folder import Sweep, load_sweep, sweep_folders
from ossbench.tracking.failures import unanswered
from ossbench.tracking.store import open_store

RESULT = "ossbench.result"
SWEEP = "ossbench.sweep"
JOB = "ossbench.job"
PARENT = "mlflow.parentRunId"
_LONGEST_VALUE = 6000
_LONGEST_NAME = 250
_STEPS = 1000  # Each step of a metric is a row in the store. The artifacts have all steps.


def _params(settings: Mapping[str, str]) -> list[Param]:
    return [
        Param(re.sub(r"[^\w.\- ]", "_", key)[:_LONGEST_NAME], value[:_LONGEST_VALUE])
        for key, value in settings.items()
    ]


def _metrics(result: Result) -> Iterator[Metric]:
    now = int(time.time() * 1000)
    seconds = {f"seconds_{stage}": value for stage, value in result.timings.items()}
    ends = {
        f"{name}_{end}": value
        for name, interval in result.intervals.items()
        for end, value in zip(("low", "high"), interval, strict=True)
    }
    for name, value in (ends | result.metrics | seconds).items():
        yield Metric(name, value, now, 0)
    for number, fold in enumerate(result.folds[:_STEPS], 1):
        yield from (Metric(f"fold_{name}", value, now, number) for name, value in fold.items())
    yield from (Metric("cmc", rate, now, rank) for rank, rate in enumerate(result.cmc[:_STEPS], 1))


class Tracker:
    """The MLflow experiment of a runs folder. Logging a result twice changes nothing.

    `unreadable` collects a message for each damaged folder that was skipped. With `to_log`, a
    deleted experiment is restored.
    """

    def __init__(self, runs: Path, to_log: bool = True) -> None:
        self.runs = runs
        self.client, self.experiment = open_store(runs, to_log)
        self.unreadable: list[str] = []

    @contextmanager
    def _skipping_damage(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            if str(error) not in self.unreadable:
                self.unreadable.append(str(error))

    def tagged(self, tags: Mapping[str, str]) -> list[Run]:
        """Return the runs that have all these tags, newest first."""
        # Values never enter the filter unless they are plain, as the ids that ossbench makes are.
        plain = {key: value for key, value in tags.items() if re.fullmatch(r"[\w.-]+", value)}
        conditions = [f"tags.`{key}` = '{value}'" for key, value in plain.items()]
        found = self.search(" and ".join(conditions))
        return [run for run in found if tags.items() <= run.data.tags.items()]

    def search(self, query: str) -> list[Run]:
        """Return all runs that match an MLflow filter, newest first."""
        page = self.client.search_runs([self.experiment], query)
        found = list(page)
        while page.token:
            page = self.client.search_runs([self.experiment], query, page_token=page.token)
            found += page
        return found

    @contextmanager
    def _new_run(
        self, name: str, tags: Mapping[str, str], settings: Mapping[str, str]
    ) -> Iterator[str]:
        """Create a run and yield its id. If the block raises, the run is not left RUNNING."""
        started = int(time.time() * 1000)
        name = name[:_LONGEST_NAME]
        try:
            run_id = self.client.create_run(self.experiment, started, dict(tags), name).info.run_id
            self.client.log_batch(run_id, params=_params(settings))
            yield run_id
        except BaseException as error:
            if not unanswered(error):
                with suppress(Exception):  # Ctrl-C may have come before its id did.
                    for broken in self.search(f"start_time = {started} and status = 'RUNNING'"):
                        if broken.info.run_name == name:
                            self.client.set_terminated(broken.info.run_id, "KILLED")
            raise

    def _delete_unfinished(self, tags: Mapping[str, str]) -> list[Run]:
        """Delete the interrupted and failed runs with these tags, and return the finished ones."""
        found = self.tagged(tags)
        for run in found:
            if run.info.status != "FINISHED":
                self.client.delete_run(run.info.run_id)
        return [run for run in found if run.info.status == "FINISHED"]

    def log_result(
        self,
        folder: Path,
        tags: Mapping[str, str] | None = None,
        label: str = "",
        check: bool = True,
    ) -> str:
        """Log a run folder, and return the id of its MLflow run.

        `label` replaces the run's name. With `check`, the tables of scores are read too, so that a
        damaged folder is never logged.
        """
        result = load_result(folder, tables=check)
        tags = {**(tags or {}), RESULT: result.id}
        if finished := self._delete_unfinished(tags):
            return str(finished[0].info.run_id)
        tags |= {
            "category": result.category,
            "headline": result.headline,
            "synthetic": str(result.synthetic).lower(),
            "splits": result.splits["items"],
            "notes": " ".join(result.notes)[:_LONGEST_VALUE],
        }
        if result.warnings:
            tags["warnings"] = " ".join(result.warnings)[:_LONGEST_VALUE]
        # Under its parent, a job is best known by what sets it apart.
        name = result.marked(label) if label else result.name
        with self._new_run(name, tags, flat_settings(result.config)) as run_id:
            self.client.log_batch(run_id, metrics=list(_metrics(result)))
            self.client.log_artifacts(run_id, str(folder))
            self.client.set_terminated(run_id, "FINISHED")  # Last, so that it means complete.
        return run_id

    def log_model(self, folder: Path, name: str, settings: Mapping[str, str]) -> str:
        """Log a saved model as a run of its own, and return that run's id."""
        with self._new_run(f"model: {name}", {}, settings) as run_id:
            self.client.log_artifacts(run_id, str(folder), "model")
            self.client.set_terminated(run_id, "FINISHED")
        return run_id

    def open_sweep(self, sweep: Sweep) -> str:
        """Mark the sweep's parent run as RUNNING, and return its id."""
        parent = self._parent(sweep)
        self.client.update_run(parent, status="RUNNING")
        return parent

    def _parent(self, sweep: Sweep) -> str:
        if found := self.tagged({SWEEP: sweep.id}):
            return str(found[0].info.run_id)
        shared = set.intersection(*(set(job.items()) for job in sweep.settings if job))
        with self._new_run(sweep.name, {SWEEP: sweep.id}, dict(sorted(shared))) as run_id:
            return run_id

    def log_job(self, sweep: Sweep, parent: str, job: int) -> None:
        """Log a finished or failed job as a child of the run `parent`."""
        outcome = sweep.outcome(job)
        tags = {PARENT: parent, JOB: str(job)}
        if outcome is None or outcome.status == "skipped":
            return
        if outcome.status == "unknown":
            raise UserError(outcome.detail)
        self._delete_unfinished(tags)
        if outcome.status == "finished":
            self.log_result(sweep.runs / outcome.detail, tags, sweep.labels[job])
        else:
            tags["error"] = outcome.detail[:_LONGEST_VALUE]
            with self._new_run(sweep.labels[job], tags, sweep.settings[job]) as run_id:
                self.client.set_terminated(run_id, "FAILED")

    def close_sweep(self, sweep: Sweep) -> None:
        """End the parent run, and log the jobs that could not log themselves."""
        parent = self._parent(sweep)
        statuses = {outcome.status if outcome else "unknown" for outcome in sweep.outcomes()}
        if "unknown" in statuses:
            status = "KILLED"
        elif "failed" in statuses:
            status = "FAILED"
        else:
            status = "FINISHED"
        self.client.set_terminated(parent, status)  # First, in case of a further Ctrl-C.
        self._log_missing_jobs(sweep, parent)
        self._tag_absent_jobs(sweep, parent)

    def _log_missing_jobs(self, sweep: Sweep, parent: str) -> None:
        logged = set()
        for run in self.tagged({PARENT: parent}):
            tags = run.data.tags
            if run.info.status in ("FINISHED", "FAILED"):
                logged.add((tags.get(JOB), tags.get(RESULT) or tags.get("error")))
            else:  # Its process was stopped while it logged.
                self.client.delete_run(run.info.run_id)
        for job, outcome in enumerate(sweep.outcomes()):
            if outcome and (str(job), outcome.detail[:_LONGEST_VALUE]) not in logged:
                with self._skipping_damage():
                    self.log_job(sweep, parent, job)

    def _tag_absent_jobs(self, sweep: Sweep, parent: str) -> None:
        """List in the parent's tags the skipped and unfinished jobs, which have no child run."""
        absent: dict[str, list[str]] = {"skipped": [], "unfinished": []}
        for label, outcome in zip(sweep.labels, sweep.outcomes(), strict=True):
            if outcome is None or outcome.status == "unknown":
                absent["unfinished"].append(label)
            elif outcome.status == "skipped":
                absent["skipped"].append(f"{label}: {outcome.detail}")
        stale = self.client.get_run(parent).data.tags
        for tag, lines in absent.items():
            if lines:
                self.client.set_tag(parent, tag, "\n".join(lines)[:_LONGEST_VALUE])
            elif tag in stale:
                self.client.delete_tag(parent, tag)

    def _logged_results(self) -> set[str]:
        finished = self.search("status = 'FINISHED'")
        return {run.data.tags[RESULT] for run in finished if RESULT in run.data.tags}

    def log_everything(self) -> int:
        """Log whatever under `runs` the store lacks, and return the number of new results."""
        before = self._logged_results()
        for folder in sweep_folders(self.runs):
            with self._skipping_damage():
                self.close_sweep(load_sweep(folder))
        known = self._logged_results()
        for folder in finished_folders(self.runs):
            with self._skipping_damage():
                if load_result(folder).id not in known:
                    self.log_result(folder, check=False)
        return len(self._logged_results() - before)
