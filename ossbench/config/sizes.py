"""Tells the runner which sizes of a config are defaults, and records those that it lowered."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any

import yaml

from ossbench.config.catalog import config_dirs, factory_of
from ossbench.config.parameters import parameters
from ossbench.config.settings import NAME
from ossbench.contract.hooks import STAGES

Config = dict[str, Any]


@cache
def _built_in_values(stage: str, component: str) -> list[tuple[str, object]]:
    """Return each parameter with its default, and with its values in the built-in presets."""
    declared = parameters(factory_of(stage, component))
    values = [(name, parameter.default) for name, parameter in declared.items()]
    for file in (config_dirs()[0] / stage).glob("*.yaml"):
        preset = yaml.safe_load(file.read_text(encoding="utf-8"))
        if component in preset["defaults"]:
            values += preset.items()
    return values


def default_sizes(config: Config, system: str) -> dict[str, Any]:
    """Return a system's `default_sizes`: the values that came with ossbench and were not typed."""
    if config["settings"] == "paper":
        return {}
    stages = config["systems"][system] if system else config
    defaults = {}
    for stage in STAGES:
        node = stages[stage]
        if node[NAME] == "none":
            continue
        for name, value in node.items():
            key = f"{stage}.{name}"
            typed = key in config["typed"] or f"systems.{system}.{key}" in config["typed"]
            is_number = isinstance(value, int | float)
            if is_number and not typed and (name, value) in _built_in_values(stage, node[NAME]):
                defaults[key] = value
    return defaults


def with_lowered_sizes(config: Config, lowered: Mapping[str, Mapping[str, int]]) -> Config:
    """Return the config as it runs, given the sizes that were lowered in each system."""
    config = deepcopy(config)
    for system, sizes in lowered.items():
        stages = config["systems"][system] if system else config
        for key, value in sizes.items():
            stage, name = key.split(".")
            stages[stage] = stages[stage] | {name: value}
    return config
