"""Finds the installed plugins. One that is broken is reported, and the rest keep working."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

import pluggy

from ossbench.contract import hooks
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.hooks import KINDS, Component


@dataclass(frozen=True)
class Entry:
    component: Component
    package: str
    version: str

    def load(self) -> Callable[..., Any]:
        try:
            return self.component.load()
        except (Exception, SystemExit) as error:
            option = f"{self.component.kind}={self.component.name}"
            raise UserError(
                f"{option} of package {self.package} failed to import: {error!r}. "
                "Repair or uninstall the package."
            ) from error


class Registry:
    def __init__(self, points: Iterable[EntryPoint]) -> None:
        self.problems: list[str] = []
        self.config_dirs: list[Path] = []
        self._entries: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._versions: dict[str, list[str]] = defaultdict(list)
        self._managers: list[tuple[str, pluggy.PluginManager]] = []
        for point in points:
            package = point.dist.name if point.dist else point.module
            try:
                self._add(point, package)
            except (Exception, SystemExit) as error:
                self.problems.append(f"Plugin package {package} failed to load: {error!r}")

    def _add(self, point: EntryPoint, package: str) -> None:
        # A manager for each plugin keeps its failures, and its name, apart from the others'.
        manager = pluggy.PluginManager("ossbench")
        manager.add_hookspecs(hooks)
        manager.register(point.load())
        manager.check_pending()
        components = [c for found in manager.hook.ossbench_components() for c in found]
        folders = [Path(d) for found in manager.hook.ossbench_config_dirs() for d in found]
        for component in components:
            if component.kind not in KINDS:
                raise UserError(f"No kind '{component.kind}'. {suggest(component.kind, KINDS)}")
            if component.name == "none":
                raise UserError("The name 'none' is reserved.")
        version = point.dist.version if point.dist else ""
        for component in components:
            self._entries[component.kind, component.name].append(Entry(component, package, version))
        self._versions[point.module.partition(".")[0]].append(version)
        self.config_dirs += folders
        self._managers.append((package, manager))

    def __iter__(self) -> Iterator[Entry]:
        for key in sorted(self._entries, key=lambda key: (KINDS.index(key[0]), key[1])):
            yield from self._entries[key]

    def names(self, kind: str) -> list[str]:
        return sorted(name for its_kind, name in self._entries if its_kind == kind)

    def versions_of(self, top_level_module: str) -> list[str]:
        return self._versions.get(top_level_module, [])

    def get(self, kind: str, name: str) -> Entry:
        found = self._entries.get((kind, name))
        if not found:
            raise UserError(f"No {kind} is called '{name}'. {suggest(name, self.names(kind))}")
        if len(found) > 1:
            packages = " and ".join(entry.package for entry in found)
            raise UserError(
                f"{kind}={name} is defined by both {packages}. Rename or uninstall one of them."
            )
        return found[0]

    def announce(self, result: object, folder: Path) -> list[str]:
        """Show a result to every watcher, and return what went wrong with any of them."""
        problems = []
        for package, manager in self._managers:
            try:
                manager.hook.ossbench_result(result=result, folder=folder)
            except Exception as error:
                problems.append(f"The result hook of {package} failed: {error!r}")
        return problems


@cache
def installed() -> Registry:
    return Registry(entry_points(group="ossbench"))
