"""Composes a job's config with Hydra, from options that are made of the installed components."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import hydra
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.config_store import ConfigStore
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from ossbench.config.catalog import GROUPS, check_option, component_names, config_dirs, factory_of
from ossbench.config.hydra_settings import refuse_hydra_block, search_folders
from ossbench.config.overrides import Override
from ossbench.config.parameters import settable, unknown_parameter
from ossbench.config.settings import NAME
from ossbench.contract.errors import UserError, first_line, suggest

Config = dict[str, Any]
ROOT = "pkg://ossbench_conf"
VERSION_BASE = "1.3"


class _SearchPath(SearchPathPlugin):
    folders: ClassVar[list[Path]] = []

    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        for folder in self.folders:
            search_path.append("ossbench plugins", f"file://{folder}")


def _node(group: str, name: str) -> Config:
    if name == "none":
        return {NAME: name}
    factory = factory_of(group, name)
    node: Config = {NAME: name} | {key: p.default for key, p in settable(group, factory).items()}
    defaults = getattr(factory, "defaults", None)
    if defaults and group in ("dataset", "protocol", "detector"):
        choices = [{f"override /{g}@_global_.{g}": option} for g, option in defaults.items()]
        node["defaults"] = ["_self_", *choices]
    return node


@contextmanager
def _hydra_errors() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, YAMLError) as error:
        cause = str(error).strip().split("\n\n")[0] or str(error.__cause__)
        raise UserError(f"The config cannot be composed: {cause}") from error


def _composed(name: str | None, overrides: Sequence[str]) -> DictConfig:
    with hydra.initialize_config_module("ossbench_conf", version_base=VERSION_BASE):
        return hydra.compose(name, list(overrides), return_hydra_config=True)


@cache
def _plain_hydra() -> Any:
    return _composed(None, []).hydra


class Composer:
    def __init__(self, folders: Sequence[Path] = (), root: str = "config") -> None:
        self.folders, self.root = folders, root
        self.text_keys = {"runs", "cache", "name"}
        self._nodes: dict[tuple[str, str], Config] = {}
        self._broken: dict[str | None, UserError] = {}  # Each is reported if a job uses it.
        _SearchPath.folders = config_dirs(folders)[1:]
        Plugins.instance().register(_SearchPath)
        for group in GROUPS:
            for name in component_names(group):
                try:
                    ConfigStore.instance().store(name, _node(group, name), group)
                    declared = settable(group, factory_of(group, name)) if name != "none" else {}
                    self.text_keys |= {f"{group}.{key}" for key, p in declared.items() if p.is_path}
                except UserError as error:
                    self._broken[f"{group}/{name}"] = error
                except Exception as error:
                    problem = f"{group}={name} is broken ({first_line(error)}). Repair its package."
                    self._broken[f"{group}/{name}"] = UserError(problem)
        if root != "config":  # The user's own primary config may widen the search.
            with suppress(HydraException, OmegaConfBaseException, YAMLError):
                self.folders = [*folders, *search_folders(_composed(root, []).hydra.searchpath)]

    def _compose(self, name: str, overrides: Sequence[str]) -> Config:
        try:
            composed = _composed(name, overrides)
        except MissingConfigException as error:
            if error.missing_cfg_file in self._broken:
                raise self._broken[error.missing_cfg_file] from None
            raise
        refuse_hydra_block(composed.hydra, _plain_hydra())
        choices = composed.hydra.runtime.choices
        job = OmegaConf.masked_copy(composed, [str(key) for key in composed if key != "hydra"])
        config: Any = OmegaConf.to_container(job, resolve=True)
        return {"experiment": choices.get("experiment"), **config}

    def option(self, group: str, name: str) -> Config:
        """The config of one option, be it a component or a preset."""
        if (group, name) not in self._nodes:
            check_option(group, name, self.folders)
            if name in component_names(group):
                self._nodes[group, name] = _node(group, name)
            else:
                with _hydra_errors():
                    self._nodes[group, name] = self._compose(f"{group}/{name}", [])[group]
        return deepcopy(self._nodes[group, name])

    def compose(self, overrides: Sequence[Override]) -> Config:
        chosen = {o.key: str(o.value) for o in overrides if o.selects and o.value is not None}
        for group, name in chosen.items():
            check_option(group, name, self.folders)
        dataset = factory_of("dataset", self.option("dataset", chosen.get("dataset", "demo"))[NAME])
        forced = getattr(dataset, "overrules", {})
        selections = [f"{group}={name}" for group, name in forced.items() if group not in chosen]
        selections += [o.text for o in overrides if o.selects]
        values = [o for o in overrides if not o.selects]
        with _hydra_errors():
            try:
                return self._compose(self.root, [*selections, *(o.text for o in values)])
            except HydraException:
                _find_unknown_key(self._compose(self.root, selections), values)
                raise


def _find_unknown_key(config: Config, overrides: Sequence[Override]) -> None:
    for override in overrides:
        first, _, rest = override.key.partition(".")
        if first not in config:
            raise UserError(f"There is no setting '{first}'. {suggest(first, config)}")
        node, parameter = config[first], rest.partition(".")[0]
        if isinstance(node, dict) and NAME in node and parameter and parameter not in node:
            raise unknown_parameter(f"{first}={node[NAME]}", parameter, node)
