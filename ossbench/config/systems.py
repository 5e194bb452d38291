"""Read a hybrid's `systems`. Each sets some stages, and inherits the rest from the top level."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from ossbench.config.compose import Composer, Config
from ossbench.config.overrides import Override
from ossbench.config.settings import NAME
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.hooks import STAGES

SETTINGS = (*STAGES, "mirror")


def _expanded(composer: Composer, stage: str, value: Any) -> Any:
    """Return the config of a stage, from an option's name or from `_name_` and parameters."""
    if stage not in SETTINGS:
        raise UserError(f"A system has no stage '{stage}'. {suggest(stage, SETTINGS)}")
    if stage == "mirror":
        return value
    if not isinstance(value, dict):
        return composer.option(stage, str(value))
    if NAME not in value:
        raise UserError(f"A system's {stage} must be an option's name, or have {NAME}.")
    node = composer.option(stage, value[NAME])
    return node | value | {NAME: node[NAME]}


def _system(composer: Composer, name: str, stages: Any) -> Config:
    if not re.fullmatch(r"[\w-]+", name) or not isinstance(stages, dict):
        raise UserError(
            f"systems.{name} needs a plain name, and stages such as {{descriptor: lbp}}."
        )
    return {stage: _expanded(composer, stage, value) for stage, value in stages.items()}


def _set_parameter(stages: Config, config: Config, path: Sequence[str], value: Any) -> None:
    """Set STAGE.PARAMETER in a system. A stage that it inherits from `config` is copied first."""
    stage, *nesting, parameter = path
    if stage not in STAGES:
        raise UserError(f"A system has no stage '{stage}'. {suggest(stage, STAGES)}")
    node: Any = stages.setdefault(stage, deepcopy(config[stage]))
    for key in nesting:
        node[key] = node.get(key) or {}
        node = node[key]
    node[parameter] = value


def own_stages(composer: Composer, config: Config, overrides: Sequence[Override]) -> Config:
    """Return for each system the stages that it does not inherit, with `overrides` applied."""
    systems = {
        str(name): _system(composer, str(name), stages)
        for name, stages in (config["systems"] or {}).items()
    }
    for override in overrides:
        name, *path = override.key.split(".")[1:]
        if name not in systems and not override.text.startswith("+"):
            raise UserError(
                f"There is no system '{name}'. {suggest(name, systems)} To add one, start with +."
            )
        stages = systems.setdefault(name, _system(composer, name, {}))
        if override.deletes and path:
            stages.pop(path[0], None)
        elif override.deletes:
            del systems[name]
        elif not path:
            stages |= _system(composer, name, override.value)
        elif len(path) == 1:
            stages[path[0]] = _expanded(composer, path[0], override.value)
        else:
            _set_parameter(stages, config, path, override.value)
    return systems
