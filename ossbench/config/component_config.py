"""Read from a component what Hydra would otherwise read from a YAML file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ossbench.config.catalog import factory_of
from ossbench.config.parameters import settable
from ossbench.config.settings import NAME
from ossbench.contract.addresses import absolute_address
from ossbench.contract.errors import UserError, first_line
from ossbench.contract.hooks import IMAGE_STAGES

# Only the components of these groups may choose the options of other groups.
_CHOOSING_GROUPS = ("dataset", "protocol", "detector")


class ComponentConfig(NamedTuple):
    """The settings that a component declares.

    `parameters` has the default of each parameter. `defaults` and `overrules` map other groups to
    the options that the component chooses for them. An experiment beats `defaults`, but only the
    command line beats `overrules`.
    """

    parameters: Mapping[str, Any]
    defaults: Mapping[str, str]
    overrules: Mapping[str, str]


def component_config(group: str, name: str) -> ComponentConfig:
    """Import a component, and return the settings that it declares."""
    factory = factory_of(group, name)
    try:
        declared = settable(group, factory)
        parameters = {key: parameter.default for key, parameter in declared.items()}
        if group not in _CHOOSING_GROUPS:
            return ComponentConfig(parameters, {}, {})
        defaults = dict(getattr(factory, "defaults", None) or {})
        overrules = dict(getattr(factory, "overrules", None) or {})
        if group == "dataset" and not getattr(factory, "has_images", True):
            unused = (stage for stage in (*IMAGE_STAGES, "normalize") if stage not in defaults)
            overrules = dict.fromkeys(unused, "none") | overrules
        return ComponentConfig(parameters, defaults, overrules)
    except Exception as error:
        raise UserError(
            f"{group}={name} is broken ({first_line(error)}). Repair its package."
        ) from error


def component_node(group: str, name: str) -> dict[str, Any]:
    """Return the content that the component's YAML file would have, if it had one."""
    if name == "none":
        return {NAME: name}
    declared = component_config(group, name)
    node = {NAME: absolute_address(name), **declared.parameters}
    if declared.defaults:
        choices = [
            {f"override /{other_group}@_global_.{other_group}": option}
            for other_group, option in declared.defaults.items()
        ]
        node["defaults"] = ["_self_", *choices]
    return node
