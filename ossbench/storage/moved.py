"""Saved models name their classes by address, so released addresses stay importable."""

import sys
from functools import partial
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_MOVED = {
    "ossbench.model": {"Model": "runner.model:Model"},
    "ossbench.pipeline": {
        name: f"contract.methods:{name}" for name in ("Pipeline", "Hybrid", "Stack", "Concat")
    },
    "ossbench.runner.matching": {"PairSystem": "runner.fitted:FittedSystem"},
    "ossbench.runner.parts": {"FittedPart": "runner.fitted:FittedPart"},
}


def _moved_class(homes: dict[str, str], name: str) -> Any:
    if name not in homes:
        raise AttributeError(name)
    return resolve_name(f"ossbench.{homes[name]}")


def keep_old_addresses() -> None:
    for address, homes in _MOVED.items():
        sys.modules[address] = module = ModuleType(address)
        vars(module)["__getattr__"] = partial(_moved_class, homes)
