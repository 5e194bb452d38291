"""From a resolved config, which is plain data, to the objects that the runner takes."""

import inspect
from pathlib import Path
from typing import Any

from ossbench.config.catalog import factory_of
from ossbench.config.parameters import added_parameters, checked_arguments, unknown_parameter
from ossbench.config.settings import NAME
from ossbench.contract.errors import UserError
from ossbench.contract.hooks import STAGES
from ossbench.contract.measure import Measure
from ossbench.contract.methods import Hybrid, Method, Pipeline
from ossbench.datasets.base import Dataset
from ossbench.datasets.columns import with_columns
from ossbench.runner.context import Context
from ossbench.storage.cache.location import default_cache

Config = dict[str, Any]


def arguments_of(group: str, node: Config) -> dict[str, Any]:
    given = {key: value for key, value in node.items() if key != NAME}
    if node[NAME] != "none":
        return checked_arguments(group, node[NAME], factory_of(group, node[NAME]), given)
    for name in given:
        raise unknown_parameter(f"{group}=none", name, {})
    return {}


def component(group: str, node: Config) -> Any:
    arguments = arguments_of(group, node)
    if node[NAME] == "none":
        return None
    factory = factory_of(group, node[NAME])
    added = added_parameters(group, factory)
    return factory(**{key: value for key, value in arguments.items() if key not in added})


def pipeline(stages: Config) -> Pipeline:
    return Pipeline(mirror=stages["mirror"], **{s: component(s, stages[s]) for s in STAGES})


def method(config: Config) -> Method:
    if not config["systems"]:
        return pipeline(config)
    return Hybrid(
        systems={name: pipeline(stages) for name, stages in config["systems"].items()},
        fusion=component("fusion", config["fusion"]),
        classifier=component("classifier", config["classifier"]),
    )


def cache_folder(config: Config) -> Path:
    return Path(config["cache"]) if config["cache"] else default_cache()


def measures(config: Config) -> list[Measure]:
    return [component("measure", node) for node in config["measures"]]


def dataset(config: Config, group: str = "dataset") -> Dataset:
    source = component(group, config[group])
    wants_cache = "cache" in inspect.signature(source.load).parameters
    loaded = source.load(cache=cache_folder(config)) if wants_cache else source.load()
    if not isinstance(loaded, Dataset):
        raise UserError(f"{group}={config[group][NAME]} must load an ossbench.Dataset.")
    node = config[group]
    if node.get("columns") and added_parameters(group, factory_of(group, node[NAME])):
        return with_columns(loaded, node["columns"])
    return loaded


def train_on(config: Config) -> Dataset | None:
    return None if config["train_on"][NAME] == "none" else dataset(config, "train_on")


def context(config: Config, loaded: Dataset | None = None) -> Context:
    data = dataset(config) if loaded is None else loaded
    engine = component("engine", config["engine"])
    return Context(data, config["seed"], config["n_jobs"], cache_folder(config), engine)
