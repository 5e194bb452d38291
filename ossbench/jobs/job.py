"""The one way from a resolved config to a result, for runs, sweeps, `tune` and Python."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from ossbench.config import build
from ossbench.config.build import with_lowered_sizes
from ossbench.config.catalog import check_name, factory_of, is_component
from ossbench.config.compose import Composer
from ossbench.config.names import dataset_name, run_name
from ossbench.config.overrides import Override, expand, is_text
from ossbench.config.resolve import check_data, resolve
from ossbench.config.settings import KEEPS_FOLDS, NAME, Config, flat_settings
from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.contract.registry import installed
from ossbench.datasets.base import Dataset
from ossbench.jobs.plugin_log import plugin_log
from ossbench.jobs.publishing import publish
from ossbench.measures.result import Result
from ossbench.runner.evaluation import Evaluation
from ossbench.runner.tuning import Tuning
from ossbench.storage.cache.hashing import key
from ossbench.storage.origin import command_line, origin
from ossbench.storage.redaction import data_without_credentials


def make_composer(
    folders: Sequence[Path] = (), root: str = "config", config_path: Path | None = None
) -> Composer:
    """Return a composer of configs, after a warning for each plugin that failed to load."""
    for problem in installed().problems:
        print_message(f"Warning: {problem}")
    return Composer(folders, root, config_path)


def named_config(composer: Composer, overrides: Sequence[Override]) -> Config:
    """Return the resolved config of one job, with a name if the user gave none."""
    config = resolve(composer, overrides)
    check_data(config)
    return config | {"name": config["name"] or run_name(config)}


def single_config(composer: Composer, arguments: Sequence[str]) -> Config:
    """Return the resolved config for command-line arguments that sweep over nothing."""
    (overrides,) = expand(arguments, sweep=False)
    return named_config(composer, overrides)


@dataclass(frozen=True)
class Job:
    """Checked `work` that is ready to run, and the `config` that its result will record."""

    config: Config
    work: Evaluation | Tuning
    began: float  # By `time.perf_counter`, before the data was loaded.
    log: list[str] = field(default_factory=list)  # What plugins have logged.

    @classmethod
    def of(cls, config: Config, dataset: Dataset | None = None, cached: bool = True) -> Self:
        """Prepare the evaluation of a config. The arguments are those of `build.evaluation`."""
        began = time.perf_counter()
        log: list[str] = []
        with plugin_log(config, log):
            evaluation = build.evaluation(config, dataset, cached)
        config = with_lowered_sizes(config, evaluation.schedule.lowered)
        config.pop(KEEPS_FOLDS, None)
        config["protocol"] |= evaluation.plan.settled
        if evaluation.schedule.method.classifier is None:  # The plan may leave it nothing to learn.
            config["classifier"] = {NAME: "none"}
        return cls(config, evaluation, began, log)

    @cached_property
    def key(self) -> str:
        """A key that is equal for two jobs with the same settings, data and code."""
        work_key = self.work.key
        if self.config["benchmark"]:  # Tables name their columns by it.
            work_key = key(work_key, self.config["benchmark"])
        if "tune" in self.config:
            work_key = key(work_key, self.config["tune"])
        return work_key

    @property
    def short_key(self) -> str:
        """The part of `key` that is in the name of the job's run folder."""
        return self.key[-12:]

    @cached_property
    def sample(self) -> str | None:
        """What `origin["sample"]` of the job's result would be. It takes one fit's work."""
        with plugin_log(self.config, []):
            return self.work.sample()

    def run(self) -> Result:
        """Do the work, and store nothing but the cache."""
        with plugin_log(self.config, self.log):
            result = self.work.run()
        result = replace(result, log=data_without_credentials(self.log))
        return self.recorded(result, time.perf_counter() - self.began)

    def recorded(self, result: Result, seconds: float) -> Result:
        """Return a result that took so many seconds, with this job's config, name and origin."""
        config = data_without_credentials(self.config)
        return replace(
            result,
            config=config,
            method={},  # The config says more.
            name=result.marked(config["name"]),
            tags=config["tags"],
            dataset=result.dataset | {"name": dataset_name(flat_settings(config))},
            origin=result.origin | origin(seconds),
        )

    def run_and_store(self) -> tuple[Path, Result]:
        """Do the work, and return its new run folder and its result."""
        runs = Path(self.config["runs"])
        runs.mkdir(parents=True, exist_ok=True)  # Fail now, not after the work.
        short_key = self.short_key  # Running may change a component, as by loading its network.
        return publish(self.run(), runs, short_key)


@dataclass(frozen=True)
class SweepEntry:
    """One job of a grid: its resolved `config`, or the `problem` that stops it from having one.

    `command` runs it alone.
    """

    label: str
    command: str
    config: Config | None = None
    problem: UserError | None = None


def _check_option(group: str, name: str, composer: Composer) -> None:
    """Check an option's name and, if it is a component, that it can be imported."""
    check_name(group, name, composer.folders)
    if name != "none" and is_component(group, name):
        factory_of(group, name)


def make_entry(composer: Composer, label: str, overrides: Sequence[Override]) -> SweepEntry:
    """Resolve one job of a grid."""
    for override in overrides:  # A mistyped option is no reason to skip: it stops the sweep.
        if override.selects and override.value is not None:
            _check_option(override.key, str(override.value), composer)
    command = command_line([*_config_flags(composer), *map(_typed, overrides)])
    try:
        return SweepEntry(label, command, named_config(composer, overrides))
    except UserError as error:
        return SweepEntry(label, command, problem=error)


def _typed(override: Override) -> str:
    """Return an override as a user types it: a plain path or name needs no quotes."""
    if not is_text(override.key):
        return override.text
    return re.sub(r"='([\w./ -]+)'$", r"=\1", override.text)


def _config_flags(composer: Composer) -> Iterator[str]:
    for folder in composer.folders:
        yield "--config-path" if folder == composer.config_path else "--config-dir"
        yield str(folder)
    if composer.root != "config":
        yield from ("--config-name", composer.root)
