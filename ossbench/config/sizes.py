"""Sizes that the user did not set shrink to what a small training set allows."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache

import yaml

from ossbench.config import build
from ossbench.config.catalog import config_dirs, factory_of
from ossbench.config.parameters import parameters
from ossbench.config.settings import NAME
from ossbench.contract.hooks import STAGES
from ossbench.protocols.plan import Training

Config = build.Config


@cache
def _our_values(stage: str, component: str, name: str) -> list[object]:
    """A parameter's default, and its values in the built-in presets."""
    files = (config_dirs()[0] / stage).glob("*.yaml")
    presets = (yaml.safe_load(file.read_text(encoding="utf-8")) for file in files)
    own = [preset.get(name) for preset in presets if component in preset["defaults"]]
    return [parameters(factory_of(stage, component))[name].default, *own]


def _smaller(stage: str, node: Config, trainings: Sequence[Training]) -> dict[str, int]:
    """Of the values that came with ossbench, those that some training cannot bear."""
    component = build.component(stage, node)
    if not hasattr(component, "sizes_for"):
        return {}
    allowed: dict[str, int] = {}
    for training in trainings:
        for name, most in component.sizes_for(training).items():
            ours = node[name] in _our_values(stage, node[NAME], name)
            if ours and most < allowed.get(name, node[name]):
                allowed[name] = int(most)
    return allowed


def adapted(config: Config, trainings: Sequence[Training]) -> tuple[Config, list[str]]:
    """The config with smaller sizes where they are needed, and a note if there are any."""
    if config["settings"] == "paper":
        return config, []
    config, changes = deepcopy(config), dict[str, None]()
    for system, stages in (config["systems"] or {"": config}).items():
        for stage in STAGES:
            for name, value in _smaller(stage, stages[stage], trainings).items():
                key = f"{stage}.{name}"
                if {key, f"systems.{system}.{key}"}.isdisjoint(config["typed"]):
                    stages[stage][name], changes[f"{key}={value}"] = value, None
    if not changes:
        return config, []
    fewest = min(len(training.rows) for training in trainings)
    return config, [f"For {fewest} training images, sizes were lowered: {', '.join(changes)}."]
