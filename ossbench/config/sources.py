"""Let Hydra find options in folders of YAML files and among the installed components."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.object_type import ObjectType
from hydra.core.plugins import Plugins
from hydra.plugins.config_source import ConfigResult, ConfigSource
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import OmegaConf

from ossbench.config.catalog import GROUPS, component_names, config_dirs, is_component
from ossbench.config.component_config import component_node
from ossbench.contract.addresses import is_address

_ENCODED = "address-"


def option_for_hydra(name: str) -> str:
    """Encode an address, since Hydra would take its slashes for those of nested groups."""
    return f"{_ENCODED}{name.encode().hex()}" if is_address(name) else name


def _group_and_option(config_path: str) -> tuple[str, str]:
    group, _, name = config_path.removesuffix(".yaml").partition("/")
    if re.fullmatch(f"{_ENCODED}([0-9a-f]{{2}})+", name):
        name = bytes.fromhex(name.removeprefix(_ENCODED)).decode()
    return group, name


class _Components(ConfigSource):
    """Offer components as options. Unlike Hydra's ConfigStore, import only the chosen ones."""

    @staticmethod
    def scheme() -> str:
        return "components"

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return config_path.rstrip("/") in ("", *GROUPS)

    def is_config(self, config_path: str) -> bool:
        group, name = _group_and_option(config_path)
        return group in GROUPS and is_component(group, name)

    def load_config(self, config_path: str) -> ConfigResult:
        group, name = _group_and_option(config_path)
        node = OmegaConf.create(component_node(group, name))
        return ConfigResult(self.provider, f"{self.scheme()}://", node, {"package": None})

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        if group := config_path.rstrip("/"):
            return [] if results_filter == ObjectType.GROUP else component_names(group)
        return [] if results_filter == ObjectType.CONFIG else list(GROUPS)


class _SearchPath(SearchPathPlugin):
    """Add the folders and the components to Hydra's search path."""

    folders: ClassVar[list[Path]] = []

    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        for folder in self.folders:
            search_path.append("ossbench plugins", f"file://{folder}")
        search_path.append("ossbench components", f"{_Components.scheme()}://")


def offer_options(folders: Sequence[Path]) -> None:
    """Offer the components and the files in `folders` to all later calls of Hydra."""
    _SearchPath.folders = config_dirs(folders)[1:]
    for plugin in (_Components, _SearchPath):
        Plugins.instance().register(plugin)
