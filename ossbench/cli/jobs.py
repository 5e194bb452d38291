"""From command-line arguments to checked jobs, and from a job to its run folder."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ossbench.config import build
from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override, expand, is_text
from ossbench.config.resolve import resolve
from ossbench.config.settings import run_name
from ossbench.contract.errors import UserError
from ossbench.contract.progress import tell
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result
from ossbench.runner.evaluate import Evaluation
from ossbench.runner.workspace import Workspace
from ossbench.storage.run_folder import finished_folders, save_result
from ossbench.storage.sweep_folder import timestamp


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


def workspace(config: Config, dataset: Dataset | None = None) -> Workspace:
    dataset = dataset or build.dataset(config)
    return Workspace(dataset, config["seed"], config["n_jobs"], build.cache_folder(config))


def execute(
    config: Config, reuse: bool, dataset: Dataset | None = None
) -> tuple[Path, Result | None]:
    """The job's run folder, and its result unless `reuse` found the folder already there."""
    runs = Path(config["runs"])
    protocol = build.component("protocol", config["protocol"])
    evaluation = Evaluation(workspace(config, dataset), protocol, build.method(config))
    key = evaluation.key[:12]
    if reuse and (done := finished_folders(runs, f"*-{key}-*")):
        return done[-1], None
    runs.mkdir(parents=True, exist_ok=True)  # Fail now, not after the work.
    result = evaluation.run()
    folder = runs / f"{timestamp()}-{key}-{uuid.uuid4().hex[:4]}"
    result = replace(result, config=config, name=result.marked(config["name"]), id=folder.name)
    save_result(result, folder)
    for problem in installed().announce(result, folder):
        tell(f"Warning: {problem}")
    return folder, result
