"""`settings=paper`: the values in conf/papers/ beat every default and preset.

They yield only to what is set explicitly: an override, or a parameter written into a system.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import yaml

from ossbench.config.catalog import GROUPS, config_dirs
from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override
from ossbench.config.parameters import checked_value
from ossbench.config.settings import NAME
from ossbench.contract.errors import IncompatibleError

Settings = Literal["default", "paper"]


@dataclass(frozen=True)
class Values:
    """`options` such as pose: fiducials, `parameters` by group and component, further `systems`."""

    options: Config = field(default_factory=dict)
    parameters: dict[str, dict[str, Config]] = field(default_factory=dict)
    systems: Config = field(default_factory=dict)


@cache
def _papers() -> list[Config]:
    files = sorted((config_dirs()[0] / "papers").glob("*.yaml"))
    return [yaml.safe_load(file.read_text(encoding="utf-8")) for file in files]


def _layers(config: Config) -> list[Values]:
    """The values for a whole paper, then those for the job's experiment in it."""
    experiment, protocol = config["experiment"], config["protocol"][NAME]
    for paper in _papers():
        name = experiment or paper["protocols"].get(protocol)
        if name in paper["experiments"]:
            return [Values(**paper["all"]), Values(**paper["experiments"][name])]
    known = ", ".join(name for paper in _papers() for name in paper["experiments"])
    subject = f"experiment={experiment}" if experiment else f"protocol={protocol}"
    raise IncompatibleError(
        f"Neither paper has {subject}, so settings=paper does not apply. Drop it, or start from "
        f"one of the papers' experiments: {known}."
    )


def _override(key: str, value: Any) -> Override:
    return Override(key, value, f"{key}={value if key in GROUPS else json.dumps(value)}")


class _PaperComposer(Composer):
    def __init__(self, plain: Composer, chosen: Config) -> None:
        """`chosen` is the job's config with its options, and without its parameters."""
        vars(self).update(vars(plain))
        self._chosen, self._layers = chosen, _layers(chosen)

    def _parameters(self, group: str, component: str) -> Config:
        found = (layer.parameters.get(group, {}).get(component, {}) for layer in self._layers)
        return {key: value for values in found for key, value in values.items()}

    def option(self, group: str, name: str) -> Config:
        node = super().option(group, name)
        return node | self._parameters(group, node[NAME])

    def compose(self, overrides: Sequence[Override]) -> Config:
        dataset = self.outline("dataset", self._chosen["dataset"][NAME])
        # The dataset knows better what its images need, and whether it has any.
        taken = {o.key for o in overrides}.union(dataset.defaults, dataset.overrules)
        stated = {key: value for layer in self._layers for key, value in layer.options.items()}
        stated = {key: value for key, value in stated.items() if key not in taken}
        for group in GROUPS:
            node = self.option(group, stated[group]) if group in stated else self._chosen.get(group)
            if isinstance(node, dict) and NAME in node:
                stated |= {
                    f"{group}.{k}": v for k, v in self._parameters(group, node[NAME]).items()
                }
        own = [_override(key, value) for key, value in stated.items() if key not in taken]
        config = super().compose([*own, *overrides])
        for layer in self._layers:
            if layer.systems and "systems" not in taken:
                config["systems"] |= layer.systems
        return config


def composed(composer: Composer, overrides: Sequence[Override]) -> tuple[Config, Composer]:
    """The job's config, and the composer whose options carry the same settings."""
    typed = {o.key: o.value for o in overrides}.get("settings")
    if typed is None or checked_value("settings", typed, Settings) == "default":
        config = composer.compose(overrides)
        if config.setdefault("settings", "default") != "paper":  # A YAML file may have set it.
            return config, composer
    paper = _PaperComposer(composer, composer.compose([o for o in overrides if o.selects]))
    return paper.compose(overrides), paper
