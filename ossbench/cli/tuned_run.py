"""From a sweep's overrides to the folder of one tuned run."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ossbench.cli.jobs import Job
from ossbench.cli.sweep import make_entry
from ossbench.config import build
from ossbench.config.compose import Composer, Config
from ossbench.config.grid import Grid, common_config, with_fixed
from ossbench.config.overrides import is_text
from ossbench.config.settings import run_name
from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message, progress_shown
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.runner.evaluation import Evaluation
from ossbench.runner.tuning import Candidate, Tuning
from ossbench.storage.run_folder import load_result
from ossbench.storage.sweep_folder import clear_leftovers


class TunedRun:
    """The jobs of a grid as candidates. `problems` has the errors of those that cannot run.

    `fixed` is the config of a run that is repeated. Every job takes its untuned settings.
    """

    def __init__(
        self,
        composer: Composer,
        arguments: Sequence[str],
        value: str | None,
        inner_splits: int | None,
        sample: int | None,
        fixed: Config | None = None,
    ) -> None:
        self._began = time.perf_counter()
        fixed = {key: value for key, value in (fixed or {}).items() if key != "tune"}
        grid = Grid(arguments, composer)
        configs = []
        refused = {}
        self._candidates: list[Candidate] = []
        self._loaded: dict[str, Dataset] = {}
        for overrides in grid.jobs(sample):
            swept = grid.swept(overrides)
            job = make_entry(composer, " ".join(override.text for override in swept), overrides)
            if job.problem:
                refused[job.label] = job.problem
            elif job.config:
                settings = {override.key: override.value for override in swept}
                configs.append(with_fixed(job.config, fixed))
                evaluation = partial(self._evaluation, configs[-1])
                self._candidates.append(Candidate(job.label, settings, evaluation))
        if not configs:
            first = next(iter(refused.values()))
            raise UserError(f"No job of the grid can run. The first: {first}")

        config = common_config(configs)
        if not fixed and "name" not in config["typed"]:
            typed = [key for key in config["typed"] if not is_text(key, composer.text_keys)]
            config["name"] = run_name(config, typed)
        how = {"measure": value, "inner_splits": inner_splits, "sample": sample}
        self.config: Config = config | {"tune": {"grid": grid.text, **how}}
        self._tuning = Tuning(inner_splits, value, reuse=not config["force"])
        self.problems = self._tuning.problems
        self.problems |= refused

    def _evaluation(self, config: Config) -> Evaluation:
        """Prepare a candidate. The dataset that was loaded last is kept for the next one."""
        if (name := repr(config["dataset"])) not in self._loaded:
            self._loaded = {name: build.dataset(config)}
        return build.evaluation(config, self._loaded[name])

    def execute(self) -> tuple[Path, Result]:
        """Try every candidate on the inner splits, test the choices, and store the run."""
        runs = Path(self.config["runs"])
        runs.mkdir(parents=True, exist_ok=True)  # Fail now, not after the work.
        clear_leftovers(runs)
        for label, problem in self.problems.items():
            print_message(f"{label}: left out. {problem}")
        for number, candidate in enumerate(self._candidates, 1):
            with progress_shown(number == 1):  # Later jobs mostly find their images in the cache.
                self._tuning.validate(candidate)
            problem_text = self.problems.get(candidate.label)
            outcome = f"left out. {problem_text}" if problem_text else "tried on the inner splits"
            print_message(f"[{number}/{len(self._candidates)}] {candidate.label}: {outcome}")
        job = Job(self.config, self._tuning, self._began)
        folder, result = job.run_and_store(reuse=not self.config["force"])
        if result is None:
            print_message("Already finished. force=true runs it again.")
        return folder, result or load_result(folder)
