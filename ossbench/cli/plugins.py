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
from ossbench.contract.progress import tell
from ossbench.contract.registry import installed

_LISTED = (*(group for group in GROUPS if group != "train_on"), "measure")


def _training(factory: Callable[..., Any]) -> str:
    declared = parameters(factory)
    if not inspect.isclass(factory) and any(p.default == REQUIRED for p in declared.values()):
        return "depends on its parameters"
    try:
        component = factory()
    except Exception:  # It wants arguments; the signatures can be read without them.
        component = object.__new__(factory) if inspect.isclass(factory) else None
    wanted = needs(component) | method_needs(component, "transform")
    names = [name + "?" * (not must) for name, must in wanted.items() if name != "summaries"]
    rows = learns(component) and not getattr(component, "background_only", False)
    return ", ".join(["training rows"] * rows + names) or "nothing"


def _describe(group: str, name: str) -> str:
    factory = factory_of(group, name)
    package = installed().get(group, name).package if group in KINDS else "ossbench"
    settings = " ".join(
        f"{key}={p.default if isinstance(p.default, str) else json.dumps(p.default)}"
        for key, p in settable(group, factory).items()
    )
    lines = [f"{group}={name}  ({package})", (inspect.getdoc(factory) or "").partition("\n")[0]]
    lines += [f"parameters: {settings or 'none'}"]
    lines += [f"needs: {_training(factory)}"] if group in STAGES else []
    return "\n    ".join(filter(None, lines))


def main(arguments: Sequence[str]) -> int:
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
        tell(f"Problem: {problem}")
    return 0
