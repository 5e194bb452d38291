"""The papers' measures, registered as any plugin's are."""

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
    return [Component("measure", n, f"ossbench.measures.{at}") for n, at in _MEASURES.items()]
