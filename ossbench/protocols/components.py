"""The papers' three protocols, registered as any plugin's are."""

from ossbench.contract.hooks import Component, hookimpl

_PROTOCOLS = {
    "unrestricted": "pairs:Unrestricted",
    "restricted": "pairs:Restricted",
    "identification": "identification:Identification",
}


@hookimpl
def ossbench_components() -> list[Component]:
    return [Component("protocol", n, f"ossbench.protocols.{at}") for n, at in _PROTOCOLS.items()]
