"""A resolved config as flat settings, and a readable name for its run."""

from collections.abc import Mapping, Sequence
from typing import Any

NAME = "_name_"  # The key under which a config node names its component.

# They decide where and how fast a job runs, never its result.
_HOUSEKEEPING = ("runs", "cache", "n_jobs", "engine", "force", "log_images", "name", "typed")
_IN_NAME = ("descriptor", "normalize", "metric", "similarity", "classifier")


def _flat(node: Mapping[str, Any], prefix: str) -> dict[str, str]:
    flat = {}
    for key, value in node.items():
        if key == NAME:
            flat[prefix.removesuffix(".")] = str(value)
        elif isinstance(value, Mapping):
            flat |= _flat(value, f"{prefix}{key}.")
        elif key == "measures" and not prefix:
            flat[key] = f"[{','.join(node[NAME] for node in value)}]"
            for node in value:
                parameters = {name: given for name, given in node.items() if name != NAME}
                flat |= _flat(parameters, f"measures.{node[NAME]}.")
        elif isinstance(value, bool) or value is None:
            flat[f"{prefix}{key}"] = {True: "true", False: "false", None: "null"}[value]
        else:
            flat[f"{prefix}{key}"] = str(value)
    return flat


def flat_settings(config: Mapping[str, Any]) -> dict[str, str]:
    """Return keys and values as a user types them, such as similarity=oss or seed=1."""
    return _flat({key: value for key, value in config.items() if key not in _HOUSEKEEPING}, "")


def run_name(config: Mapping[str, Any], typed: Sequence[str]) -> str:
    """Name a run by its method, data and protocol, and the `typed` keys that those do not show."""
    flat = flat_settings(config)
    stages = "-".join(flat[stage] for stage in _IN_NAME if flat[stage] != "none")
    method = (config["experiment"] or "hybrid") if config["systems"] else stages
    shown = {"experiment", "dataset", "protocol", *(() if config["systems"] else _IN_NAME)}
    extras = [f" {key}={flat[key]}" for key in typed if key in flat and key not in shown]
    return f"{method} on {flat['dataset']}, {flat['protocol']}{''.join(extras)}"
