"""Apply `settings=paper`, under which the values in conf/papers/ beat defaults and presets.

They yield only to what is set explicitly: an override, or a parameter written into a system.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import yaml

from ossbench.config.catalog import GROUPS, config_dirs
from ossbench.config.component_config import component_config
from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override
from ossbench.config.parameters import checked_value
from ossbench.config.settings import NAME
from ossbench.contract.errors import IncompatibleError

Settings = Literal["default", "paper"]


@dataclass(frozen=True)
class _PaperValues:
    """What a paper states: options, parameters by group and component, and further systems."""

    options: Config = field(default_factory=dict)
    parameters: dict[str, dict[str, Config]] = field(default_factory=dict)
    systems: Config = field(default_factory=dict)


@cache
def _papers() -> list[Config]:
    files = sorted((config_dirs()[0] / "papers").glob("*.yaml"))
    return [yaml.safe_load(file.read_text(encoding="utf-8")) for file in files]


def _layers(config: Config) -> list[_PaperValues]:
    """Return the values for a whole paper, then those for the job's similarity and experiment."""
    experiment = config["experiment"]
    protocol = config["protocol"][NAME]
    for paper in _papers():
        name = experiment or paper["protocols"].get(protocol)
        if name in paper["experiments"]:
            similarity = paper.get("similarities", {}).get(config["similarity"][NAME], {})
            layers = (paper["all"], similarity, paper["experiments"][name])
            return [_PaperValues(**layer) for layer in layers]
    known = ", ".join(name for paper in _papers() for name in paper["experiments"])
    subject = f"experiment={experiment}" if experiment else f"protocol={protocol}"
    raise IncompatibleError(
        f"Neither paper has {subject}, so settings=paper does not apply. Drop it, or start from "
        f"one of the papers' experiments: {known}."
    )


def _override(key: str, value: Any) -> Override:
    return Override(key, value, f"{key}={value if key in GROUPS else json.dumps(value)}")


class _PaperComposer(Composer):
    """Compose configs with the papers' values in place of the defaults."""

    def __init__(self, plain: Composer, selected: Config) -> None:
        """Take in `selected` the job's config with its options, but not its typed parameters."""
        vars(self).update(vars(plain))  # Composer.__init__ would set Hydra's search path again.
        self._selected = selected
        self._layers = _layers(selected)

    def _parameters(self, group: str, component: str) -> Config:
        parameters: Config = {}
        for layer in self._layers:
            parameters |= layer.parameters.get(group, {}).get(component, {})
        return parameters

    def option(self, group: str, name: str) -> Config:
        node = super().option(group, name)
        return node | self._parameters(group, node[NAME])

    def compose(self, overrides: Sequence[Override], may_start_plain: bool = False) -> Config:
        # The dataset knows better what its images need, and whether it has any.
        dataset = component_config("dataset", self._selected["dataset"][NAME])
        fixed = {override.key for override in overrides}
        fixed.update(dataset.defaults, dataset.overrules)

        stated: Config = {}
        for layer in self._layers:
            stated |= {key: value for key, value in layer.options.items() if key not in fixed}
        for group in GROUPS:
            node = self._selected.get(group)
            if group in stated:
                node = self.option(group, stated[group])
            if isinstance(node, dict) and NAME in node:
                for parameter, value in self._parameters(group, node[NAME]).items():
                    stated[f"{group}.{parameter}"] = value

        from_paper = [_override(key, value) for key, value in stated.items() if key not in fixed]
        config = super().compose([*from_paper, *overrides])
        for layer in self._layers:
            if layer.systems and "systems" not in fixed:
                config["systems"] |= layer.systems
        return config


def composed(composer: Composer, overrides: Sequence[Override]) -> tuple[Config, Composer]:
    """Return the job's config, and a composer whose options have the same `settings`."""
    typed = {override.key: override.value for override in overrides}.get("settings")
    if typed is None or checked_value("settings", typed, Settings) == "default":
        config = composer.compose(overrides, may_start_plain=True)
        if config.get("settings") != "paper":  # A YAML file may have set it.
            return config, composer
    selections = [override for override in overrides if override.selects]
    paper = _PaperComposer(composer, composer.compose(selections))
    return paper.compose(overrides), paper
