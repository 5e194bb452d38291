"""Logs run folders and sweeps. Logging the same thing twice changes nothing."""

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

RESULT, SWEEP, JOB = "ossbench.result", "ossbench.sweep", "ossbench.job"
PARENT = "mlflow.parentRunId"
_LONGEST_VALUE, _LONGEST_NAME = 6000, 250
_STEPS = 1000  # Each is a row in the store. The artifacts have them all.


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
    def __init__(self, runs: Path, to_log: bool = True) -> None:
        self.runs = runs
        self.client, self.experiment = open_store(runs, to_log)
        self.unreadable: list[str] = []  # What was passed over, and why.

    @contextmanager
    def _passing_over_damage(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            if str(error) not in self.unreadable:
                self.unreadable.append(str(error))

    def tagged(self, tags: Mapping[str, str]) -> list[Run]:
        # Values never enter the filter unless they are plain, as the ids that ossbench makes are.
        plain = {key: value for key, value in tags.items() if re.fullmatch(r"[\w.-]+", value)}
        found = self.search(" and ".join(f"tags.`{k}` = '{v}'" for k, v in plain.items()))
        return [run for run in found if tags.items() <= run.data.tags.items()]

    def search(self, query: str) -> list[Run]:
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
        """Yields its id. If the block is broken off, the run is not left RUNNING."""
        started, name = int(time.time() * 1000), name[:_LONGEST_NAME]
        try:
            run = self.client.create_run(self.experiment, started, dict(tags), name).info.run_id
            self.client.log_batch(run, params=_params(settings))
            yield run
        except BaseException as error:
            if not unanswered(error):
                with suppress(Exception):  # Ctrl-C may have come before its id did.
                    for broken in self.search(f"start_time = {started} and status = 'RUNNING'"):
                        if broken.info.run_name == name:
                            self.client.set_terminated(broken.info.run_id, "KILLED")
            raise

    def _finished(self, tags: Mapping[str, str]) -> list[Run]:
        """The finished runs with these tags. Broken-off and failed attempts give way."""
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
        """With `check`, the tables are read too, so that a damaged folder is never logged."""
        result = load_result(folder, tables=check)
        tags = {**(tags or {}), RESULT: result.id}
        if done := self._finished(tags):
            return str(done[0].info.run_id)
        tags |= {
            "category": result.category,
            "headline": result.headline,
            "synthetic": str(result.synthetic).lower(),
            "splits": result.splits["items"],
            "notes": " ".join(result.notes)[:_LONGEST_VALUE],
        }
        # Under its parent, a job is best known by what sets it apart.
        name = result.marked(label) if label else result.name
        with self._new_run(name, tags, flat_settings(result.config)) as run:
            self.client.log_batch(run, metrics=list(_metrics(result)))
            self.client.log_artifacts(run, str(folder))
            self.client.set_terminated(run, "FINISHED")  # Last, so that FINISHED means complete.
        return run

    def log_model(self, folder: Path, name: str, settings: Mapping[str, str]) -> str:
        with self._new_run(f"model: {name}", {}, settings) as run:
            self.client.log_artifacts(run, str(folder), "model")
            self.client.set_terminated(run, "FINISHED")
        return run

    def open_sweep(self, sweep: Sweep) -> str:
        """The id of the sweep's parent run."""
        parent = self._parent(sweep)
        self.client.update_run(parent, status="RUNNING")
        return parent

    def _parent(self, sweep: Sweep) -> str:
        if found := self.tagged({SWEEP: sweep.id}):
            return str(found[0].info.run_id)
        shared = set.intersection(*(set(s.items()) for s in sweep.settings if s))
        with self._new_run(sweep.name, {SWEEP: sweep.id}, dict(sorted(shared))) as run:
            return run

    def log_job(self, sweep: Sweep, parent: str, job: int) -> None:
        outcome, tags = sweep.outcome(job), {PARENT: parent, JOB: str(job)}
        if outcome is None or outcome.status == "skipped":
            return
        if outcome.status == "unknown":
            raise UserError(outcome.detail)
        self._finished(tags)
        if outcome.status == "finished":
            self.log_result(sweep.runs / outcome.detail, tags, sweep.labels[job])
        else:
            tags["error"] = outcome.detail[:_LONGEST_VALUE]
            with self._new_run(sweep.labels[job], tags, sweep.settings[job]) as run:
                self.client.set_terminated(run, "FAILED")

    def close_sweep(self, sweep: Sweep) -> None:
        """Ends the parent run, and logs the jobs that could not log themselves."""
        parent = self._parent(sweep)
        statuses = {outcome.status if outcome else "unknown" for outcome in sweep.outcomes()}
        status = "FAILED" if "failed" in statuses else "FINISHED"
        # First, so that a further Ctrl-C finds it ended.
        self.client.set_terminated(parent, "KILLED" if "unknown" in statuses else status)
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
                with self._passing_over_damage():
                    self.log_job(sweep, parent, job)

    def _tag_absent_jobs(self, sweep: Sweep, parent: str) -> None:
        """They have no child run to speak for them."""
        jobs = list(zip(sweep.labels, sweep.outcomes(), strict=True))
        absent = {
            "skipped": [f"{label}: {e.detail}" for label, e in jobs if e and e.status == "skipped"],
            "unfinished": [label for label, e in jobs if e is None or e.status == "unknown"],
        }
        stale = self.client.get_run(parent).data.tags
        for tag, lines in absent.items():
            if lines:
                self.client.set_tag(parent, tag, "\n".join(lines)[:_LONGEST_VALUE])
            elif tag in stale:
                self.client.delete_tag(parent, tag)

    def log_everything(self) -> int:
        """Logs whatever under `runs` the store lacks, and returns the number of new results."""

        def logged() -> set[str]:
            return {r.data.tags.get(RESULT, "") for r in self.search("status = 'FINISHED'")} - {""}

        before = logged()
        for folder in sweep_folders(self.runs):
            with self._passing_over_damage():
                self.close_sweep(load_sweep(folder))
        known = logged()
        for folder in finished_folders(self.runs):
            with self._passing_over_damage():
                if load_result(folder).id not in known:
                    self.log_result(folder, check=False)
        return len(logged() - before)
