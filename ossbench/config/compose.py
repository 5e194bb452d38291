"""Compose a job's config with Hydra, from YAML files and the installed components."""

import re
from collections.abc import Iterable, Iterator, Sequence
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

from ossbench.config.catalog import (
    GROUPS,
    check_name,
    component_names,
    config_dirs,
    factory_of,
    is_component,
)
from ossbench.config.component_config import component_config, component_node
from ossbench.config.hydra_settings import refuse_hydra_block, search_folders
from ossbench.config.overrides import Override, literal
from ossbench.config.parameters import settable, unknown_parameter
from ossbench.config.settings import HOUSEKEEPING, NAME, TEST_GROUPS
from ossbench.config.sources import offer_options, option_for_hydra
from ossbench.contract.addresses import is_address
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.traits import DatasetTraits, StageTraits

Config = dict[str, Any]
ROOT = "pkg://ossbench_conf"
VERSION_BASE = "1.3"
_SETTINGS = (*HOUSEKEEPING, "seed", "mirror", "settings", "threshold_from", "group_by")
_BENCHMARKS_KEYS = (*TEST_GROUPS, "data_dir")


class _TextKeys:
    """Contain the keys whose values are paths or names. A look-up imports only one group."""

    def __contains__(self, key: object) -> bool:
        group, _, parameter = str(key).partition(".")
        if group in GROUPS and parameter:
            for name in component_names(group):
                with suppress(Exception):  # A broken component is reported if a job uses it.
                    if settable(group, factory_of(group, name))[parameter].is_path:
                        return True
        return group == "tags" or key in ("engine.address", "runs", "cache", "name", "data_dir")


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
    """Return Hydra's settings as they are when no config changes them."""
    return _composed(None, []).hydra


class Composer:
    """Compose configs from the primary config `root`.

    `folders` hold the user's YAML files. `text_keys` contains the keys whose values are paths or
    names, which need no quotes on the command line.
    """

    text_keys = _TextKeys()

    def __init__(self, folders: Sequence[Path] = (), root: str = "config") -> None:
        self.folders = folders
        self.root = root
        self._nodes: dict[tuple[str, str], Config] = {}
        self._unresolved: dict[tuple[str, ...], tuple[Config, Any]] = {}
        self._started_plain = False
        offer_options(folders)
        if root != "config":  # A user's primary config may extend the search path.
            search_path = []
            with suppress(HydraException, OmegaConfBaseException, YAMLError, UserError):
                search_path = _composed(root, []).hydra.searchpath
            with _hydra_errors():
                self.folders = [*folders, *search_folders(search_path)]

    def _compose(
        self, name: str, options: Sequence[str], values: Sequence[Override] = ()
    ) -> Config:
        """Compose with Hydra, and then change some existing settings to plain `values`."""
        key = (name, *options)
        if key not in self._unresolved:
            composed = _composed(name, options)
            if self.root != "config" or config_dirs(self.folders)[1:]:  # Built-in files have none.
                refuse_hydra_block(composed.hydra, _plain_hydra())
            choices = composed.hydra.runtime.choices
            job = OmegaConf.masked_copy(composed, [str(key) for key in composed if key != "hydra"])
            chosen = {group: choices.get(group) for group in ("experiment", "benchmark")}
            self._unresolved[key] = (chosen, OmegaConf.to_container(job))
        chosen, content = self._unresolved[key]
        job = OmegaConf.create(content, flags={"struct": True})
        for override in values:
            OmegaConf.update(job, override.key, override.value)
        config: Any = OmegaConf.to_container(job, resolve=True)
        return chosen | dict(config)

    def option(self, group: str, name: str) -> Config:
        """Return the config of one option, which is a component or a preset."""
        if (group, name) not in self._nodes:
            check_name(group, name, self.folders)
            if is_component(group, name):
                self._nodes[group, name] = component_node(group, name)
            else:
                with _hydra_errors():
                    self._nodes[group, name] = self._preset(group, name)
        return deepcopy(self._nodes[group, name])

    def benchmark(self, name: str, data_dir: str | None = None) -> Config:
        """Return the unchecked config of a benchmark with the default method."""
        if ("benchmark", f"{name} {data_dir}") not in self._nodes:
            check_name("benchmark", name, self.folders)
            options = [
                f"benchmark={name}",
                *([f"data_dir={literal(data_dir)}"] if data_dir else []),
            ]
            with _hydra_errors():
                self._nodes["benchmark", f"{name} {data_dir}"] = self._compose(self.root, options)
        return deepcopy(self._nodes["benchmark", f"{name} {data_dir}"])

    def suite(self, name: str) -> list[str]:
        """Return the names of a suite's benchmarks."""
        check_name("suite", name, self.folders)
        with _hydra_errors():
            content = self._compose(f"suite/{name}", [])
        names = content.get("suite", content).get("benchmarks")
        if not isinstance(names, list) or not names:
            raise UserError(f"The file of suite={name} needs a list, as in `benchmarks: [a, b]`.")
        return list(map(str, names))

    def _preset(self, group: str, name: str) -> Config:
        try:
            node: Config = self._compose(f"{group}/{name}", [])[group]
        except HydraException:  # Its component chooses other groups, which only a whole config has.
            node = self._compose(self.root, [f"{group}={name}"])[group]
        return node

    def compose(self, overrides: Sequence[Override], may_start_plain: bool = False) -> Config:
        """Return the config of one job as plain data. Its values are not yet checked.

        With `may_start_plain`, its dataset or its descriptor can ask for conf/start/plain.yaml.
        """
        selections = [override for override in overrides if override.selects]
        assignments = [override for override in overrides if not override.selects]
        chosen = {key: str(value) for key, value, _ in selections if value is not None}
        for group, name in chosen.items():
            check_name(group, name, self.folders)

        if "suite" in chosen:
            raise UserError(f"suite={chosen['suite']} is several runs. Add -m to sweep over it.")

        dataset = self.option("dataset", chosen.get("dataset", "demo"))[NAME]
        if "benchmark" in chosen and "dataset" not in chosen:
            dataset = self.benchmark(chosen["benchmark"])["dataset"][NAME]
        declared = component_config("dataset", dataset)
        has_images = DatasetTraits.of(factory_of("dataset", dataset)).has_images
        overrules = declared.overrules
        options = [f"{group}={name}" for group, name in overrules.items() if group not in chosen]
        options += [
            f"{key}={option_for_hydra(value)}" if is_address(value) else text
            for key, value, text in selections
        ]
        # A dataset of vectors may know better what they need.
        kept = {} if has_images else declared.defaults
        own = [f"{g}={name}" for g, name in kept.items() if g not in (*chosen, *overrules)]
        plain_options = [*own, *options, "start=plain"]
        if may_start_plain and self._started_plain:  # So, most likely, does a sweep's next job.
            with suppress(UserError), _hydra_errors():
                if _asks_for_plain(config := self._assigned(plain_options, assignments)):
                    return config
        with _hydra_errors():
            config = self._assigned(options, assignments)
            if config["benchmark"] and config["experiment"]:
                # An experiment's parameters are for its own protocol, and must not bend this one.
                of_test = [o for o in overrides if o.key.partition(".")[0] in _BENCHMARKS_KEYS]
                selected = [text for text in options if text.partition("=")[0] in _BENCHMARKS_KEYS]
                test = self._assigned(selected, [o for o in of_test if not o.selects])
                return config | {group: test[group] for group in ("dataset", "protocol")}
            self._started_plain = may_start_plain and _asks_for_plain(config) and self._has_start()
            return self._assigned(plain_options, assignments) if self._started_plain else config

    def _assigned(self, options: Sequence[str], assignments: Sequence[Override]) -> Config:
        # Composing is slow, and the jobs of a sweep often differ only in numbers.
        if all(map(_sets_a_value, assignments)):
            with suppress(OmegaConfBaseException):  # Hydra then says what is wrong.
                return self._compose(self.root, options, assignments)
        try:
            return self._compose(self.root, [*options, *(o.text for o in assignments)])
        except HydraException:  # Hydra's message for an unknown key suggests no other.
            keys = [override.key for override in assignments]
            _refuse_unknown_keys(self._compose(self.root, options), keys)
            raise

    def _has_start(self) -> bool:
        """Return False for a user's primary config that lists all its stages itself."""
        return self.root == "config" or "start" in _composed(self.root, []).hydra.runtime.choices


def _sets_a_value(override: Override) -> bool:
    """Return whether an override only gives a component's parameter or a setting a plain value."""
    is_plain = override.value is None or isinstance(override.value, bool | int | float | str)
    is_setting = "." in override.key or override.key in _SETTINGS
    return is_plain and is_setting and re.match(r"[\w.]+=", override.text) is not None


def _asks_for_plain(config: Config) -> bool:
    """Return whether the data is vectors or the descriptor is `plain`, and no method is named."""
    if config["experiment"] or config.get("settings") == "paper":
        return False
    dataset, descriptor = (_factory_in(config, group) for group in ("dataset", "descriptor"))
    return not DatasetTraits.of(dataset).has_images or StageTraits.of(descriptor).plain


def _factory_in(config: Config, group: str) -> object:
    node = config.get(group)
    name = node.get(NAME, "none") if isinstance(node, dict) else "none"
    return None if name == "none" else factory_of(group, name)


def _refuse_unknown_keys(config: Config, keys: Iterable[str]) -> None:
    for key in keys:
        first, _, rest = key.partition(".")
        if first == "far":
            raise UserError("far sets a model's threshold. Use it as: ossbench train far=RATE.")
        if first not in config:
            raise UserError(f"There is no setting '{first}'. {suggest(first, config)}")
        node = config[first]
        parameter = rest.partition(".")[0]
        if isinstance(node, dict) and NAME in node and parameter and parameter not in node:
            raise unknown_parameter(f"{first}={node[NAME]}", parameter, node)
