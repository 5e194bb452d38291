"""What composing a config needs to know of a component."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ossbench.config.catalog import entry_of, factory_of
from ossbench.config.parameters import added_to, settable
from ossbench.config.source_code import Definition, UnreadableError
from ossbench.contract.errors import UserError, first_line

_CHOOSING = ("dataset", "protocol", "detector")  # They may choose options of other groups.


class Outline(NamedTuple):
    """Each parameter's default, and the options of other groups that the component chooses."""

    parameters: Mapping[str, Any]
    defaults: Mapping[str, str]
    overrules: Mapping[str, str]


def imported(group: str, name: str) -> Outline:
    factory = factory_of(group, name)
    try:
        parameters = {key: p.default for key, p in settable(group, factory).items()}
        chosen = (getattr(factory, key, None) for key in ("defaults", "overrules"))
        return Outline(parameters, *(dict(c or {}) if group in _CHOOSING else {} for c in chosen))
    except Exception as error:
        raise UserError(
            f"{group}={name} is broken ({first_line(error)}). Repair its package."
        ) from error


def sketched(group: str, name: str) -> Outline:
    """Enough to check names by: where the source is plain, every parameter's default is None."""
    address = entry_of(group, name).component.factory
    if not isinstance(address, str):
        return imported(group, name)
    try:
        source = Definition.at(address)
        parameters = dict.fromkeys([*source.parameters(), *added_to(group)])
        if group not in _CHOOSING:
            return Outline(parameters, {}, {})
        return Outline(parameters, source.mapping("defaults"), source.mapping("overrules"))
    except UnreadableError:
        return imported(group, name)
