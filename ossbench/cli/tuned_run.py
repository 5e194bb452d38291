"""From a sweep's overrides to the folder of one tuned run."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ossbench.cli.jobs import preparer, run_once, sized
from ossbench.cli.sweep import make_job
from ossbench.config import build
from ossbench.config.compose import Composer, Config
from ossbench.config.grid import Grid, common_config
from ossbench.config.overrides import is_text
from ossbench.config.settings import run_name
from ossbench.contract.errors import UserError
from ossbench.contract.progress import progress_shown, tell
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.runner.evaluate import Evaluation
from ossbench.runner.tuning import Candidate, Narrowing, Tuning
from ossbench.storage.cache.keys import key
from ossbench.storage.run_folder import load_result
from ossbench.storage.sweep_folder import clear_leftovers


class TunedRun:
    def __init__(
        self,
        composer: Composer,
        arguments: Sequence[str],
        figure: str | None,
        inner_splits: int | None,
        sample: int | None,
    ) -> None:
        grid, configs, refused = Grid(arguments, composer), [], {}
        self._candidates: list[Candidate] = []
        self._loaded: dict[str, Dataset] = {}
        for overrides in grid.jobs(sample):
            swept = grid.swept(overrides)
            job = make_job(composer, " ".join(override.text for override in swept), overrides)
            if job.problem:
                refused[job.label] = job.problem
            elif job.config:
                settings = {override.key: override.value for override in swept}
                self._candidates += [Candidate(job.label, settings, partial(self._of, job.config))]
                configs.append(job.config)
        if not configs:
            first = next(iter(refused.values()))
            raise UserError(f"No job of the grid can run. The first: {first}")

        config = common_config(configs)
        if "name" not in config["typed"]:
            typed = [own for own in config["typed"] if not is_text(own, composer.text_keys)]
            config["name"] = run_name(config, typed)
        how = {"measure": figure, "inner_splits": inner_splits, "sample": sample}
        self.config: Config = config | {"tune": {"grid": grid.text, **how}}
        self._tuning = Tuning(inner_splits, figure, reuse=not config["force"])
        self.problems = self._tuning.problems
        self.problems |= refused

    def _dataset(self, config: Config) -> Dataset:
        if (name := repr(config["dataset"])) not in self._loaded:
            self._loaded = {name: build.dataset(config)}
        return self._loaded[name]

    def _of(self, config: Config, narrow: Narrowing) -> Evaluation:
        prepare = preparer(config)
        return sized(config, self._dataset(config), lambda *job: narrow(prepare(*job)))[1]

    def execute(self) -> tuple[Path, Result]:
        runs, tuning = Path(self.config["runs"]), self._tuning
        runs.mkdir(parents=True, exist_ok=True)  # Fail now, not after the work.
        clear_leftovers(runs)
        for label, problem in self.problems.items():
            tell(f"{label}: left out. {problem}")
        for number, candidate in enumerate(self._candidates, 1):
            with progress_shown(number == 1):  # Later jobs mostly find their images in the cache.
                tuning.rehearse(candidate)
            problem_text = self.problems.get(candidate.label)
            outcome = f"left out. {problem_text}" if problem_text else "tried on the inner splits"
            tell(f"[{number}/{len(self._candidates)}] {candidate.label}: {outcome}")
        work_key = key(tuning.key, self.config["name"], self.config["tune"])
        folder, result = run_once(self.config, work_key, tuning.run, not self.config["force"])
        if result is None:
            tell("Already finished. force=true runs it again.")
        return folder, result or load_result(folder)
