"""Every option of every config group, from components and from YAML files."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from ossbench.contract.errors import UserError, suggest
from ossbench.contract.hooks import STAGES, Component
from ossbench.contract.registry import Entry, installed

GROUPS = ("experiment", "dataset", "train_on", "protocol", *STAGES, "fusion", "engine")
# The groups to which plugins add nothing.
_FIXED = {
    "fusion": {"stack": "contract.methods:Stack", "concat": "contract.methods:Concat"},
    "engine": {"local": "runner.engine:Local", "dask": "runner.cluster.engine:Dask"},
}


def kind_of(group: str) -> str:
    return "dataset" if group == "train_on" else group


def component_names(group: str) -> list[str]:
    none = ["none"] if group in (*STAGES, "fusion", "train_on") else []
    return [*none, *(_FIXED.get(group) or installed().names(kind_of(group)))]


def entry_of(group: str, name: str) -> Entry:
    if group not in _FIXED:
        return installed().get(kind_of(group), name)
    if name not in _FIXED[group]:
        raise UserError(f"No {group} is called '{name}'. {suggest(name, _FIXED[group])}")
    return Entry(Component(group, name, f"ossbench.{_FIXED[group][name]}"), "ossbench", "")


def factory_of(group: str, name: str) -> Callable[..., Any]:
    return entry_of(group, name).load()


def config_dirs(extra: Sequence[Path] = ()) -> list[Path]:
    return [Path(str(files("ossbench_conf"))), *installed().config_dirs, *extra]


def options(group: str, extra: Sequence[Path] = ()) -> dict[str, list[str]]:
    """Each option's name, with the places that define it."""
    found = {name: ["a component"] for name in component_names(group)}
    for folder in config_dirs(extra):
        for file in sorted((folder / group).rglob("*.yaml")):
            name = file.relative_to(folder / group).with_suffix("").as_posix()
            found.setdefault(name, []).append(str(file))
    return found


def check_name(group: str, name: str, extra: Sequence[Path] = ()) -> None:
    known = options(group, extra)
    if name not in known:
        raise UserError(f"No {group} is called '{name}'. {suggest(name, known)}")
    if len(known[name]) > 1:  # Hydra would silently take one of them.
        raise UserError(f"{group}={name} is defined by both {' and '.join(known[name])}.")


def check_option(group: str, name: str, extra: Sequence[Path] = ()) -> None:
    """A component is imported too."""
    check_name(group, name, extra)
    if name != "none" and name in component_names(group):
        factory_of(group, name)
