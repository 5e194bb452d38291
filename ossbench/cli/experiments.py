"""A named experiment with overrides, from Python."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ossbench.cli.jobs import make_composer, preparer, single_config, sized
from ossbench.config import build
from ossbench.config.compose import Config
from ossbench.config.overrides import quoted
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.methods import Method
from ossbench.datasets.base import Dataset
from ossbench.measures.result import Result


class Experiment:
    """A resolved `config`, and the objects that it names."""

    def __init__(self, config: Config) -> None:
        self.config = config

    def __repr__(self) -> str:
        return f"<Experiment {self.config['name']}>"

    @cached_property
    def dataset(self) -> Dataset:
        return build.dataset(self.config)

    @property
    def protocol(self) -> EvaluationProtocol:
        protocol: EvaluationProtocol = build.component("protocol", self.config["protocol"])
        return protocol

    @property
    def method(self) -> Method:
        """With the sizes of the config, which `run` lowers where the data is too small."""
        return build.method(self.config)

    def run(self) -> Result:
        """As the command line would, but it writes only to the cache and logs nothing."""
        config, evaluation = sized(self.config, self.dataset, preparer(self.config))
        result = evaluation.run()
        return replace(result, config=config, name=result.marked(config["name"]))


def _text(value: object) -> str:
    """In Hydra's syntax."""
    if isinstance(value, str | Path):
        return quoted(str(value))
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_text, value))}]"
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{key}:{_text(own)}' for key, own in value.items())}}}"
    return "null" if value is None else str(value)


def experiment(
    name: str | None = None,
    overrides: Iterable[str] | Mapping[str, object] = (),
    *,
    config_dirs: Iterable[str | Path] = (),
) -> Experiment:
    """What `ossbench experiment=NAME OVERRIDES` would run; without a `name`, the default.

    `overrides` are as on the command line, ["seed=1"], or a dict, {"seed": 1}.
    """
    if isinstance(overrides, Mapping):
        overrides = [f"{key}={_text(value)}" for key, value in overrides.items()]
    arguments = [overrides] if isinstance(overrides, str) else list(overrides)
    named = [f"experiment={name}"] if name else []
    composer = make_composer([Path(folder).expanduser().absolute() for folder in config_dirs])
    return Experiment(single_config(composer, [*named, *arguments]))
