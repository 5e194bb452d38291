"""LFW's reporting categories (Huang and Learned-Miller, 2014)."""

from collections.abc import Iterable
from typing import Literal, get_args

from ossbench.contract.errors import UserError

OutsideData = Literal["none", "label-free", "labeled"]
_WORDS = {"none": "no", "label-free": "label-free", "labeled": "labeled"}


def category(protocol: str, sources: Iterable[object]) -> str:
    """The category of a protocol with the datasets and components that declare `outside_data`."""
    levels = get_args(OutsideData)
    most = "none"
    for source in sources:
        declared = getattr(source, "outside_data", "none")
        if declared not in levels:
            name = type(source).__name__
            raise UserError(f"{name}.outside_data is {declared!r}; it must be one of {levels}.")
        most = max(most, declared, key=levels.index)
    if protocol == "restricted":
        # LFW has no restricted category for methods that know outside identities.
        protocol = "unrestricted" if most == "labeled" else "image-restricted"
    return f"{protocol}, {_WORDS[most]} outside data"
