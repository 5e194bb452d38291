"""What a component needs for training, read from the signature of its `fit`."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from ossbench.contract.errors import UserError

LABELS = ("y", "pairs", "same", "background_y")
NEEDS = (*LABELS, "background", "pose", "landmarks", "summaries")


@cache
def _parameters(function: Callable[..., Any]) -> tuple[inspect.Parameter, ...]:
    variadic = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    after_self_and_rows = list(inspect.signature(function).parameters.values())[2:]
    return tuple(p for p in after_self_and_rows if p.kind not in variadic)


def method_needs(component: object, method: str) -> dict[str, bool]:
    """Return the parameters of a method after its first, each with whether it is required."""
    function = getattr(getattr(component, method, None), "__func__", None)
    if function is None:
        return {}
    return {p.name: p.default is p.empty for p in _parameters(function)}


def learns(component: object) -> bool:
    """Return whether the component has a `fit` that must be run."""
    return hasattr(component, "fit") and not hasattr(component.fit, "learns_nothing")


def steps_of(component: object) -> list[Any]:
    """Return the parts that are fitted one by one: a chain's steps, or the component itself."""
    if component is None:
        return []
    return component.make_steps() if hasattr(component, "make_steps") else [component]


def background_only(component: object) -> bool:
    """Return whether the component learns from the negative set alone."""
    return bool(getattr(component, "background_only", False))


def summaries_suffice(component: Any) -> bool:
    """Return whether `fit` needs no rows if it gets summaries of any pieces of them."""
    return hasattr(component.fit, "summaries_suffice")


def needs(component: object) -> dict[str, bool]:
    """Return what the component's `fit` asks of the protocol, each with whether it must have it."""
    found: dict[str, bool] = {}
    for step in filter(learns, steps_of(component)):
        parameters = method_needs(step, "fit")
        asked = {name: must for name, must in parameters.items() if must or name in NEEDS}
        if background_only(step):
            asked = {"background": True} | ({"background_y": asked["y"]} if "y" in asked else {})
        for name, required in asked.items():
            found[name] = required or found.get(name, False)
    return found


def fit_with(component: Any, X: Any, available: Mapping[str, Any]) -> Any:
    """Call `fit` with those of the `available` values that it asks for and that are not None."""
    if not learns(component):
        return component
    if background_only(component):
        X = available["background"]
        y = available.get("background_y")
        available = {"y": y, "background": X, "background_y": y}
    needed = method_needs(component, "fit")
    given = {name: available[name] for name in needed if available.get(name) is not None}
    for name, required in needed.items():
        if required and name not in given:
            raise UserError(f"{type(component).__name__}.fit needs '{name}', which is not given.")
    component.fit(X, **given)
    return component
