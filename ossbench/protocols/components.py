"""The papers' three protocols, registered as any plugin's are."""

from ossbench.contract.hooks import Component, hookimpl

_PROTOCOLS = {
    "unrestricted": "pairs:Unrestricted",
    "restricted": "pairs:Restricted",
    "identification": "identification:Identification",
}


@hookimpl
def ossbench_components() -> list[Component]:
    """Return the protocols of the two papers."""
    return [
        Component("protocol", name, f"ossbench.protocols.{address}")
        for name, address in _PROTOCOLS.items()
    ]
