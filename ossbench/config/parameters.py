"""A component's options, made from the typed parameters of its constructor."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_jsonable_python

from ossbench.contract.errors import IncompatibleError, UserError, suggest

REQUIRED = "???"  # Hydra's mark for a value that must be given.


class Parameter(NamedTuple):
    default: Any
    annotation: Any

    @property
    def is_path(self) -> bool:
        return Path in (self.annotation, *get_args(self.annotation))


@cache
def parameters(factory: Callable[..., Any]) -> dict[str, Parameter]:
    """A default that config cannot express, such as a function, is left to the constructor."""
    hints: dict[str, Any] = {}
    with suppress(NameError, TypeError):  # Unresolvable hints only mean unchecked values.
        annotated = factory.__init__ if inspect.isclass(factory) else factory
        hints = get_type_hints(annotated, include_extras=True)
    found = {}
    for name, p in inspect.signature(factory).parameters.items():
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD):
            with suppress(PydanticSerializationError):
                default = REQUIRED if p.default is p.empty else plain(p.default)
                found[name] = Parameter(default, hints.get(name, Any))
    return found


def added_to(kind: str) -> dict[str, Parameter]:
    """Every dataset takes `columns`, which the core joins to it."""
    return {"columns": Parameter(None, Path | None)} if kind in ("dataset", "train_on") else {}


def added_parameters(kind: str, factory: Callable[..., Any]) -> dict[str, Parameter]:
    """Those whose names are not the component's own."""
    return {name: p for name, p in added_to(kind).items() if name not in parameters(factory)}


def settable(kind: str, factory: Callable[..., Any]) -> dict[str, Parameter]:
    return parameters(factory) | added_parameters(kind, factory)


def plain(value: Any) -> Any:
    """The value as JSON and YAML can hold it."""
    return to_jsonable_python(value)


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    strict = ConfigDict(
        arbitrary_types_allowed=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )
    return TypeAdapter(tuple[annotation], config=strict)


def checked_value(key: str, value: Any, annotation: Any) -> Any:
    """The value in its declared type. A path becomes absolute, so later moves do not matter."""
    try:
        (value,) = _adapter(annotation).validate_python((value,))
    except ValidationError as error:
        reasons = dict.fromkeys(e["msg"].removeprefix("Input ") for e in error.errors())
        raise UserError(f"{key}={value} is not allowed: it {', or '.join(reasons)}.") from error
    return value.expanduser().absolute() if isinstance(value, Path) else value


def unknown_parameter(option: str, name: str, known: Mapping[str, Any]) -> IncompatibleError:
    choices = [key for key in known if not key.startswith("_")]
    return IncompatibleError(f"{option} has no parameter '{name}'. {suggest(name, choices)}")


def checked_arguments(
    kind: str, name: str, factory: Callable[..., Any], given: Mapping[str, Any]
) -> dict[str, Any]:
    declared = settable(kind, factory)
    for key in given:
        if key not in declared:
            raise unknown_parameter(f"{kind}={name}", key, declared)
    arguments = {}
    for key, (default, annotation) in declared.items():
        value = given.get(key, default)
        if value == REQUIRED:
            raise UserError(f"{kind}={name} needs a value for {kind}.{key}.")
        try:
            arguments[key] = checked_value(f"{kind}.{key}", value, annotation)
        except UserError:
            if value != default:  # An author's default stands, even if its annotation disagrees.
                raise
            arguments[key] = value
    return arguments
