"""From command-line arguments to checked jobs, and from a job to its run folder."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from ossbench.config import build
from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override, expand, is_text
from ossbench.config.resolve import resolve
from ossbench.config.settings import run_name
from ossbench.config.sizes import adapted
from ossbench.contract.errors import UserError
from ossbench.contract.methods import Method
from ossbench.contract.progress import tell
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.reports.curves import pictures_of
from ossbench.runner.context import Context
from ossbench.runner.evaluate import Evaluation
from ossbench.runner.model import ModelTraining
from ossbench.storage.run_folder import finished_folders, load_result, save_result
from ossbench.storage.sweep_folder import timestamp

Work = TypeVar("Work", Evaluation, ModelTraining)


@dataclass(frozen=True)
class Job:
    """Either a resolved `config`, or the `problem` that stops it from having one."""

    label: str
    config: Config | None = None
    problem: UserError | None = None


def make_composer(folders: Sequence[Path] = (), root: str = "config") -> Composer:
    for problem in installed().problems:
        tell(f"Warning: {problem}")
    return Composer(folders, root)


def named_config(composer: Composer, overrides: Sequence[Override]) -> Config:
    config = resolve(composer, overrides)
    typed = [o.key for o in overrides if not is_text(o.key, composer.text_keys)]
    return config | {"name": config["name"] or run_name(config, typed)}


def single_config(composer: Composer, arguments: Sequence[str]) -> Config:
    (overrides,) = expand(arguments, composer.text_keys, sweep=False)
    return named_config(composer, overrides)


def sized(
    config: Config, dataset: Dataset | None, prepare: Callable[[Context, Method], Work]
) -> tuple[Config, Work]:
    """The work for a config, which is prepared again if its sizes must shrink for the data."""
    context = build.context(config, dataset)
    work = prepare(context, build.method(config))
    config, notes = adapted(config, work.trainings)
    if notes:
        context.notes += notes
        work = prepare(context, build.method(config))
    return config, work


def preparer(config: Config) -> Callable[[Context, Method], Evaluation]:
    protocol = build.component("protocol", config["protocol"])
    measures, train_on = build.measures(config), build.train_on(config)

    def prepare(context: Context, method: Method) -> Evaluation:
        return Evaluation(context, protocol, method, measures, train_on, config.get("group_by"))

    return prepare


def execute(
    config: Config, reuse: bool, dataset: Dataset | None = None
) -> tuple[Path, Result | None]:
    """The job's run folder, and its result unless `reuse` found the folder already there."""
    config, evaluation = sized(config, dataset, preparer(config))
    return run_once(config, evaluation.key, evaluation.run, reuse)


def run_once(
    config: Config, work_key: str, run: Callable[[], Result], reuse: bool
) -> tuple[Path, Result | None]:
    runs = Path(config["runs"])
    key = work_key[-32:][:12]  # What cannot be keyed has a random key, and is never found.
    for folder in reversed(finished_folders(runs, f"*-{key}-*") if reuse else []):
        try:
            load_result(folder)
            return folder, None
        except UserError as error:
            tell(f"Warning: {error} Its job is run again.")
    runs.mkdir(parents=True, exist_ok=True)  # Fail now, not after the work.
    result = run()
    return publish(replace(result, config=config, name=result.marked(config["name"])), runs, key)


def publish(result: Result, runs: Path, key: str) -> tuple[Path, Result]:
    """Writes a new run folder, and shows it to the plugins that watch results."""
    folder = runs / f"{timestamp()}-{key}-{uuid.uuid4().hex[:4]}"
    result = replace(result, id=folder.name)
    save_result(result, folder, pictures_of(result))
    for problem in installed().announce(result, folder):
        tell(f"Warning: {problem}")
    return folder, result
