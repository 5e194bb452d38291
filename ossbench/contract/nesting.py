"""Components inside components, such as the steps of a scikit-learn pipeline."""

import copy
import inspect
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def nested_objects(root: object) -> Iterator[Any]:
    """Every object with attributes that `root` holds, at any depth, and `root` itself."""
    waiting, seen = [root], set[int]()
    while waiting:
        value = waiting.pop()
        if id(value) in seen or inspect.isclass(value) or inspect.ismodule(value):
            continue
        seen.add(id(value))
        if isinstance(value, Mapping):
            waiting += value.values()
        elif isinstance(value, list | tuple):
            waiting += value
        elif hasattr(value, "__dict__") and not inspect.isroutine(value):
            yield value
            waiting += vars(value).values()


def seeded(component: T, seed: int | None) -> T:
    """A copy in which every `random_state` that is None, at any depth, is `seed`."""
    fresh = copy.deepcopy(component)
    for part in (fresh, *nested_objects(fresh)):
        if getattr(part, "random_state", 0) is None:
            object.__setattr__(part, "random_state", seed)  # It may be a frozen dataclass.
    return fresh
