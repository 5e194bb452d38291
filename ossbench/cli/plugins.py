"""The command `ossbench plugins`."""

import inspect
import json
from collections.abc import Callable, Sequence
from typing import Any

from ossbench.cli.arguments import command_parser
from ossbench.config.catalog import GROUPS, component_names, factory_of, options
from ossbench.config.parameters import REQUIRED, parameters, settable
from ossbench.contract.errors import UserError
from ossbench.contract.hooks import KINDS, STAGES
from ossbench.contract.needs import learns, method_needs, needs
from ossbench.contract.progress import print_message
from ossbench.contract.registry import installed

_LISTED = (*(group for group in GROUPS if group != "train_on"), "measure")


def _training_needs(factory: Callable[..., Any]) -> str:
    """List what a stage asks for, such as training rows, identities or landmarks."""
    defaults = [parameter.default for parameter in parameters(factory).values()]
    if not inspect.isclass(factory) and REQUIRED in defaults:
        return "depends on its parameters"
    try:
        component = factory()
    except Exception:  # It wants arguments; the signatures can be read without them.
        component = object.__new__(factory) if inspect.isclass(factory) else None
    names = []
    if learns(component) and not getattr(component, "background_only", False):
        names.append("training rows")
    for name, required in (needs(component) | method_needs(component, "transform")).items():
        if name != "summaries":
            names.append(name if required else f"{name}?")
    return ", ".join(names) or "nothing"


def _describe(group: str, name: str) -> str:
    factory = factory_of(group, name)
    package = installed().get(group, name).package if group in KINDS else "ossbench"
    lines = [f"{group}={name}  ({package})"]
    if summary := (inspect.getdoc(factory) or "").partition("\n")[0]:
        lines.append(summary)
    settings = " ".join(
        f"{key}={default if isinstance(default, str) else json.dumps(default)}"
        for key, (default, _) in settable(group, factory).items()
    )
    lines.append(f"parameters: {settings or 'none'}")
    if group in STAGES:
        lines.append(f"needs: {_training_needs(factory)}")
    return "\n    ".join(lines)


def main(arguments: Sequence[str]) -> int:
    """Print each component's summary, parameters and needs, and the names of the presets."""
    parser = command_parser("plugins")
    parser.add_argument("kind", nargs="?", choices=_LISTED, help="list only this kind")
    chosen = parser.parse_args(arguments).kind
    problems = list(installed().problems)
    for group in [chosen] if chosen else _LISTED:
        components = component_names(group)
        for name in (name for name in components if name != "none"):
            try:
                print(_describe(group, name))
            except UserError as error:
                problems.append(str(error))
        if presets := [name for name in options(group) if name not in components]:
            print(f"{group}, from YAML: {', '.join(presets)}")
        print()
    print("A need with ? is optional. A parameter with ??? must be given.")
    for problem in problems:
        print_message(f"Problem: {problem}")
    return 0
