"""Components inside components, such as the steps of a scikit-learn pipeline."""

import copy
import inspect
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def nested_objects(root: object) -> Iterator[Any]:
    """Yield `root`, and every object with attributes that it holds at any depth."""
    waiting = [root]
    seen: set[int] = set()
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
    """Return a deep copy in which every `random_state` that is None, at any depth, is `seed`.

    Parameters
    ----------
    component : object
        A component, which may hold others, as a scikit-learn pipeline does.
    seed : int or None
    """
    fresh = copy.deepcopy(component)
    for part in (fresh, *nested_objects(fresh)):
        if getattr(part, "random_state", 0) is None:
            object.__setattr__(part, "random_state", seed)  # It may be a frozen dataclass.
    return fresh
