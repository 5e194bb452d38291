"""What a component needs for training, read from the signature of its `fit`."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from ossbench.contract.errors import UserError

NEEDS = ("y", "pairs", "same", "background", "background_y", "pose", "landmarks", "summaries")


@cache
def _parameters(function: Callable[..., Any]) -> tuple[inspect.Parameter, ...]:
    variadic = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    after_self_and_rows = list(inspect.signature(function).parameters.values())[2:]
    return tuple(p for p in after_self_and_rows if p.kind not in variadic)


def asks(component: Any, method: str) -> dict[str, bool]:
    """The parameters of a method after its first, each with whether it is required."""
    function = getattr(getattr(component, method, None), "__func__", None)
    if function is None:
        return {}
    return {p.name: p.default is p.empty for p in _parameters(function)}


def learns(component: Any) -> bool:
    return hasattr(component, "fit") and not hasattr(component.fit, "learns_nothing")


def steps_of(component: Any) -> list[Any]:
    """The parts that the runner fits one by one: none, the component itself, or a chain's steps."""
    if component is None:
        return []
    return component.make_steps() if hasattr(component, "make_steps") else [component]


def background_only(component: Any) -> bool:
    return bool(getattr(component, "background_only", False))


def needs(component: Any) -> dict[str, bool]:
    """What the component's training asks of the protocol, each with whether it is required."""
    wanted: dict[str, bool] = {}
    for step in filter(learns, steps_of(component)):
        asked = {n: required for n, required in asks(step, "fit").items() if required or n in NEEDS}
        if background_only(step):
            asked = {"background": True} | ({"background_y": asked["y"]} if "y" in asked else {})
        for name, required in asked.items():
            wanted[name] = required or wanted.get(name, False)
    return wanted


def fit_with(component: Any, X: Any, offer: Mapping[str, Any]) -> Any:
    """Call `fit` with what it asks for, of what is on offer. None is not on offer."""
    if not learns(component):
        return component
    if background_only(component):
        X, y = offer["background"], offer.get("background_y")
        offer = {"y": y, "background": X, "background_y": y}
    asked = asks(component, "fit")
    for name, required in asked.items():
        if required and offer.get(name) is None:
            raise UserError(f"{type(component).__name__}.fit needs '{name}', which is not given.")
    component.fit(X, **{name: offer[name] for name in asked if offer.get(name) is not None})
    return component
