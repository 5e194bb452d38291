"""Logs run folders and sweeps. Logging the same thing twice changes nothing."""

import re
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from mlflow.entities import Metric, Param, Run

from ossbench.config.settings import flat_settings
from ossbench.measures.result import Result
from ossbench.storage.run_folder import finished_folders, load_result
from ossbench.storage.sweep_folder import Sweep, all_sweeps
from ossbench.tracking.store import open_store

RESULT, SWEEP, JOB = "ossbench.result", "ossbench.sweep", "ossbench.job"
PARENT = "mlflow.parentRunId"
_LONGEST_VALUE, _LONGEST_NAME = 6000, 250


def _params(settings: Mapping[str, str]) -> list[Param]:
    return [
        Param(re.sub(r"[^\w.\- ]", "_", key)[:_LONGEST_NAME], value[:_LONGEST_VALUE])
        for key, value in settings.items()
    ]


def _metrics(result: Result) -> Iterator[Metric]:
    now = int(time.time() * 1000)
    seconds = {f"seconds_{stage}": value for stage, value in result.timings.items()}
    for name, value in (result.metrics | seconds).items():
        yield Metric(name, value, now, 0)
    for number, fold in enumerate(result.folds, 1):
        yield from (Metric(f"fold_{name}", value, now, number) for name, value in fold.items())
    yield from (Metric("cmc", rate, now, rank) for rank, rate in enumerate(result.cmc, 1))


class Tracker:
    def __init__(self, runs: Path) -> None:
        self.runs = runs
        self.client, self.experiment = open_store(runs)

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

    def _start(self, name: str, tags: Mapping[str, str], settings: Mapping[str, str]) -> str:
        run = self.client.create_run(
            self.experiment, tags=dict(tags), run_name=name[:_LONGEST_NAME]
        )
        self.client.log_batch(run.info.run_id, params=_params(settings))
        return str(run.info.run_id)

    def _finished(self, tags: Mapping[str, str]) -> list[Run]:
        """The finished runs with these tags. Broken-off and failed attempts give way."""
        found = self.tagged(tags)
        for run in found:
            if run.info.status != "FINISHED":
                self.client.delete_run(run.info.run_id)
        return [run for run in found if run.info.status == "FINISHED"]

    def log_result(
        self, folder: Path, tags: Mapping[str, str] | None = None, label: str = ""
    ) -> str:
        result = load_result(folder)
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
        run = self._start(name, tags, flat_settings(result.config))
        self.client.log_batch(run, metrics=list(_metrics(result)))
        self.client.log_artifacts(run, str(folder))
        self.client.set_terminated(run, "FINISHED")  # Last, so that FINISHED means complete.
        return run

    def log_model(self, folder: Path, name: str, settings: Mapping[str, str]) -> str:
        run = self._start(f"model: {name}", {}, settings)
        self.client.log_artifacts(run, str(folder), "model")
        self.client.set_terminated(run, "FINISHED")
        return run

    def open_sweep(self, sweep: Sweep) -> str:
        """The id of the sweep's parent run."""
        if found := self.tagged({SWEEP: sweep.id}):
            self.client.update_run(found[0].info.run_id, status="RUNNING")
            return str(found[0].info.run_id)
        shared = set.intersection(*(set(s.items()) for s in sweep.settings if s))
        return self._start(sweep.name, {SWEEP: sweep.id}, dict(sorted(shared)))

    def log_job(self, sweep: Sweep, parent: str, job: int) -> None:
        outcome, tags = sweep.outcome(job), {PARENT: parent, JOB: str(job)}
        if outcome is None or outcome.status == "skipped":
            return
        self._finished(tags)
        if outcome.status == "finished":
            self.log_result(sweep.runs / outcome.detail, tags, sweep.labels[job])
        else:
            tags["error"] = outcome.detail[:_LONGEST_VALUE]
            run = self._start(sweep.labels[job], tags, sweep.settings[job])
            self.client.set_terminated(run, "FAILED")

    def close_sweep(self, sweep: Sweep) -> str:
        """Logs the jobs that could not log themselves, and ends the parent run."""
        parent, outcomes = self.open_sweep(sweep), sweep.outcomes()
        logged = {
            (run.data.tags.get(JOB), run.data.tags.get(RESULT) or run.data.tags.get("error"))
            for run in self.tagged({PARENT: parent})
            if run.info.status != "RUNNING"
        }
        for job, outcome in enumerate(outcomes):
            if outcome and (str(job), outcome.detail[:_LONGEST_VALUE]) not in logged:
                self.log_job(sweep, parent, job)
        skipped = [
            f"{label}: {e.detail}"
            for label, e in sweep.skipped_or_failed()
            if e.status == "skipped"
        ]
        if skipped:
            self.client.set_tag(parent, "skipped", "\n".join(skipped)[:_LONGEST_VALUE])
        failed = any(outcome and outcome.status == "failed" for outcome in outcomes)
        status = "KILLED" if None in outcomes else "FAILED" if failed else "FINISHED"
        self.client.set_terminated(parent, status)
        return parent

    def log_everything(self) -> int:
        """Logs whatever under `runs` the store lacks, and returns the number of new results."""

        def logged() -> set[str]:
            return {r.data.tags.get(RESULT, "") for r in self.search("status = 'FINISHED'")} - {""}

        before = logged()
        for sweep in all_sweeps(self.runs):
            self.close_sweep(sweep)
        known = logged()
        for folder in finished_folders(self.runs):
            if folder.name not in known:
                self.log_result(folder)
        return len(logged() - before)
