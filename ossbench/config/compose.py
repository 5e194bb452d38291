"""Composes a job's config with Hydra, from options that are made of the installed components."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import hydra
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from ossbench.config.catalog import GROUPS, check_name, component_names, config_dirs, factory_of
from ossbench.config.hydra_settings import refuse_hydra_block, search_folders
from ossbench.config.outlines import Outline, imported
from ossbench.config.overrides import Override
from ossbench.config.parameters import settable, unknown_parameter
from ossbench.config.settings import NAME
from ossbench.config.sources import offer_options
from ossbench.contract.errors import UserError, suggest

Config = dict[str, Any]
ROOT = "pkg://ossbench_conf"
VERSION_BASE = "1.3"


class _TextKeys:
    """The keys whose values are paths or names. Only the group that is asked about is imported."""

    def __contains__(self, key: object) -> bool:
        group, _, parameter = str(key).partition(".")
        if group in GROUPS and parameter:
            for name in component_names(group):
                with suppress(Exception):  # A broken component is reported if a job uses it.
                    if settable(group, factory_of(group, name))[parameter].is_path:
                        return True
        return key in ("engine.address", "runs", "cache", "name")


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
    text_keys = _TextKeys()

    def __init__(
        self,
        folders: Sequence[Path] = (),
        root: str = "config",
        outline: Callable[[str, str], Outline] = imported,
    ) -> None:
        self.folders, self.root, self.outline = folders, root, outline
        self._nodes: dict[tuple[str, str], Config] = {}
        offer_options(folders, self._node)
        if root != "config":  # The user's own primary config may widen the search.
            widened = []
            with suppress(HydraException, OmegaConfBaseException, YAMLError, UserError):
                widened = _composed(root, []).hydra.searchpath
            with _hydra_errors():
                self.folders = [*folders, *search_folders(widened)]

    def _node(self, group: str, name: str) -> Config:
        if name == "none":
            return {NAME: name}
        parameters, defaults, _ = self.outline(group, name)
        node: Config = {NAME: name, **parameters}
        if defaults:
            choices = [{f"override /{g}@_global_.{g}": option} for g, option in defaults.items()]
            node["defaults"] = ["_self_", *choices]
        return node

    def _compose(self, name: str, overrides: Sequence[str]) -> Config:
        composed = _composed(name, overrides)
        if self.root != "config" or config_dirs(self.folders)[1:]:  # Our own files set none.
            refuse_hydra_block(composed.hydra, _plain_hydra())
        choices = composed.hydra.runtime.choices
        job = OmegaConf.masked_copy(composed, [str(key) for key in composed if key != "hydra"])
        config: Any = OmegaConf.to_container(job, resolve=True)
        return {"experiment": choices.get("experiment"), **config}

    def option(self, group: str, name: str) -> Config:
        """The config of one option, be it a component or a preset."""
        if (group, name) not in self._nodes:
            check_name(group, name, self.folders)
            if name in component_names(group):
                self._nodes[group, name] = self._node(group, name)
            else:
                with _hydra_errors():
                    self._nodes[group, name] = self._compose(f"{group}/{name}", [])[group]
        return deepcopy(self._nodes[group, name])

    def compose(self, overrides: Sequence[Override]) -> Config:
        chosen = {o.key: str(o.value) for o in overrides if o.selects and o.value is not None}
        for group, name in chosen.items():
            check_name(group, name, self.folders)
        dataset = self.option("dataset", chosen.get("dataset", "demo"))[NAME]
        forced = self.outline("dataset", dataset).overrules
        selections = [f"{group}={name}" for group, name in forced.items() if group not in chosen]
        selections += [o.text for o in overrides if o.selects]
        values = [o for o in overrides if not o.selects]
        with _hydra_errors():
            try:
                return self._compose(self.root, [*selections, *(o.text for o in values)])
            except HydraException:
                refuse_unknown_keys(self._compose(self.root, selections), (o.key for o in values))
                raise


def refuse_unknown_keys(config: Config, keys: Iterable[str]) -> None:
    for key in keys:
        first, _, rest = key.partition(".")
        if first == "far":
            raise UserError("far sets a model's threshold. Use it as: ossbench train far=RATE.")
        if first not in config:
            raise UserError(f"There is no setting '{first}'. {suggest(first, config)}")
        node, parameter = config[first], rest.partition(".")[0]
        if isinstance(node, dict) and NAME in node and parameter and parameter not in node:
            raise unknown_parameter(f"{first}={node[NAME]}", parameter, node)
