"""Sweeps: many jobs under one parent run, of which only the unfinished are done."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ossbench.cli.jobs import Job, execute, make_composer, named_config
from ossbench.cli.launch import capacity, launch
from ossbench.cli.single import warn_unlogged
from ossbench.config import build
from ossbench.config.catalog import check_option
from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override, expand
from ossbench.config.settings import flat_settings
from ossbench.contract.errors import IncompatibleError, UserError, first_line
from ossbench.contract.progress import progress_shown, tell
from ossbench.datasets.base import Dataset
from ossbench.reports.summaries import print_ranking
from ossbench.storage.cache.keys import key
from ossbench.storage.run_folder import load_result
from ossbench.storage.sweep_folder import JobOutcome, Sweep, sweep_folder

if TYPE_CHECKING:
    from ossbench.tracking.tracker import Tracker

T = TypeVar("T")


@cache
def _tracker(runs: Path, _sweep: str) -> "Tracker":
    from ossbench.tracking.tracker import Tracker

    return Tracker(runs)


def _tracked(sweep: Sweep, action: Callable[["Tracker"], T]) -> T | None:
    try:
        return action(_tracker(sweep.runs, sweep.id))
    except Exception as error:
        warn_unlogged(first_line(error))
        return None


@dataclass
class _Task:
    """What a launcher calls for each job, perhaps in another process or on another machine."""

    sweep: Sweep
    configs: dict[int, Config]
    parent: str | None
    serial: bool
    _datasets: dict[str, Dataset] = field(default_factory=dict)

    def _dataset(self, config: Config) -> Dataset:
        """Jobs that follow each other in one process share the loaded dataset."""
        name = repr(config["dataset"])
        if name not in self._datasets:
            self._datasets = {name: build.dataset(config)}
        return self._datasets[name]

    def __call__(self, job: int) -> None:
        config, sweep = self.configs[job], self.sweep
        title = f"[{job + 1}/{len(sweep.labels)}] {sweep.labels[job]}"
        try:
            with progress_shown(self.serial):
                folder, result = execute(config, not config["force"], self._dataset(config))
            outcome = JobOutcome("finished", folder.name)
            tell(f"{title}: {'finished' if result else 'already finished'}")
        except UserError as error:
            outcome = _refusal(error)
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            outcome = JobOutcome("failed", first_line(error))
        if outcome.status != "finished":
            tell(f"{title}: {outcome.status}. {outcome.detail}")
        sweep.record(job, outcome)
        if parent := self.parent:
            _tracked(sweep, lambda tracker: tracker.log_job(sweep, parent, job))


def _refusal(error: UserError) -> JobOutcome:
    return JobOutcome("skipped" if isinstance(error, IncompatibleError) else "failed", str(error))


def make_job(composer: Composer, label: str, overrides: Sequence[Override]) -> Job:
    for override in overrides:  # A mistyped option is no reason to skip: it stops the sweep.
        if override.selects and override.value is not None:
            check_option(override.key, str(override.value), composer.folders)
    try:
        return Job(label, named_config(composer, overrides))
    except UserError as error:
        return Job(label, problem=error)


def run_sweep(name: str, jobs: Sequence[Job], for_hydra: Sequence[str]) -> Sweep:
    configs = {number: job.config for number, job in enumerate(jobs) if job.config}
    if not configs:
        raise UserError(f"No job of the sweep can run. The first: {jobs[0].problem}")
    first = next(iter(configs.values()))
    if any(config["runs"] != first["runs"] for config in configs.values()):
        raise UserError("A sweep has one `runs` folder.")
    serial, threads = capacity(for_hydra, len(configs))
    for config in configs.values():
        if config["n_jobs"] == -1:
            config["n_jobs"] = threads

    labels = [job.label for job in jobs]
    settings = [flat_settings(job.config or {}) for job in jobs]
    folder = sweep_folder(Path(first["runs"]), key(labels, settings)[:8], fresh=first["force"])
    sweep = Sweep(folder, name, labels, settings)
    sweep.save()
    for number, job in enumerate(jobs):
        if job.problem:
            sweep.record(number, _refusal(job.problem))
        else:
            sweep.reopen(number)

    parent = _tracked(sweep, lambda tracker: tracker.open_sweep(sweep))
    task = _Task(sweep, configs, parent, serial)
    try:
        launch(task, list(configs), folder / "hydra", for_hydra)
    except Exception as error:  # A job took its process down, or the launcher could not start.
        for number in configs:
            if sweep.outcome(number) is None:
                sweep.record(
                    number, JobOutcome("failed", f"The launcher stopped: {first_line(error)}")
                )
    if parent:
        _tracked(sweep, lambda tracker: tracker.close_sweep(sweep))
    return sweep


def exit_code(sweep: Sweep) -> int:
    statuses = {outcome.status if outcome else "failed" for outcome in sweep.outcomes()}
    return int("failed" in statuses or "finished" not in statuses)


def sweep_command(
    arguments: Sequence[str], for_hydra: Sequence[str], folders: Sequence[Path], root: str
) -> int:
    composer = make_composer(folders, root)
    grid = expand(arguments, composer.text_keys, sweep=True, folders=composer.folders)
    if not grid:
        raise UserError("The sweep has no jobs: one of its lists is empty.")
    varied = [i for i in range(len(arguments)) if len({job[i].text for job in grid}) > 1]
    labels = (" ".join(job[i].text for i in varied) or "the only job" for job in grid)
    jobs = list(map(partial(make_job, composer), labels, grid))
    name = f"sweep over {', '.join(grid[0][i].key for i in varied) or 'nothing'}"
    sweep = run_sweep(name, jobs, for_hydra)
    print_ranking(sweep, {job: load_result(f) for job, f in sweep.result_folders().items()})
    tell(f"Sweep {sweep.id}. See the differences with `ossbench compare`.")
    return exit_code(sweep)
