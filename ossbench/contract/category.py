"""A result's reporting category, in the terms of Huang and Learned-Miller (2014)."""

from collections.abc import Iterable
from typing import get_args

from ossbench.contract.errors import UserError
from ossbench.contract.traits import OutsideData as OutsideData
from ossbench.contract.traits import ProtocolTraits, StageTraits


def category(protocol: ProtocolTraits, sources: Iterable[object]) -> str:
    """Name the protocol, and the most outside data that any dataset or component declares."""
    levels = get_args(OutsideData)
    most = "none"
    for source in sources:
        declared = StageTraits.of(source).outside_data
        if declared not in levels:
            name = type(source).__name__
            raise UserError(f"{name}.outside_data is {declared!r}; it must be one of {levels}.")
        most = max(most, declared, key=levels.index)
    amount = "no" if most == "none" else most
    return f"{protocol.categories.get(most, protocol.name)}, {amount} outside data"
