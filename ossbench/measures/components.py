"""The measures that the core needs to read stored runs. They register as a plugin's do."""

from ossbench.contract.hooks import Component, hookimpl

_MEASURES = {
    "accuracy": "accuracy:Accuracy",
    "cmc": "ranks:CMC",
    "low_far": "roc:TrueAcceptRates",
    "open_set": "ranks:OpenSet",
    "roc": "roc:Roc",
}


@hookimpl
def ossbench_components() -> list[Component]:
    """Return the core's measures."""
    return [
        Component("measure", name, f"ossbench.measures.{address}")
        for name, address in _MEASURES.items()
    ]
