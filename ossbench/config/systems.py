"""A hybrid's `systems`: each names some stages, and inherits the others from the top level."""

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
    """A stage is an option's name, or a mapping of `_name_` and parameters."""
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


def own_stages(composer: Composer, config: Config, overrides: Sequence[Override]) -> Config:
    """The stages that each system sets itself, with the `systems.…` overrides applied."""
    systems = {str(n): _system(composer, str(n), s) for n, s in (config["systems"] or {}).items()}
    for override in overrides:
        name, *path = override.key.split(".")[1:]
        if name not in systems and not override.text.startswith("+"):
            raise UserError(
                f"There is no system '{name}'. {suggest(name, systems)} To add one, start with +."
            )
        own = systems.setdefault(name, _system(composer, name, {}))
        if override.deletes:
            (own if path else systems).pop(path[0] if path else name, None)
        elif not path:
            own |= _system(composer, name, override.value)
        elif len(path) == 1:
            own[path[0]] = _expanded(composer, path[0], override.value)
        else:
            stage, *inner, parameter = path
            if stage not in STAGES:
                raise UserError(f"A system has no stage '{stage}'. {suggest(stage, STAGES)}")
            node: Any = own.setdefault(stage, deepcopy(config[stage]))
            for key in inner:
                node[key] = node.get(key) or {}
                node = node[key]
            node[parameter] = override.value
    return systems
