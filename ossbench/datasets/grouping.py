"""Reads a column of a dataset as groups, such as those of age or sex."""

from collections.abc import Mapping, Sequence

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.limits import check_limit


def group_column(columns: Mapping[str, Sequence[str | None]], header: str, option: str) -> Array:
    """Return each row's group as text, or "". `option` is the one that adds columns."""
    values = columns.get(header, columns.get(header.lower()))
    if values is None:
        known = f" {suggest(header, columns)}" if columns else ""
        raise UserError(f"There is no column '{header}' to group by. {option} adds columns.{known}")
    groups = np.array(["" if value is None else str(value) for value in values], object)
    check_limit("groups", len(set(groups) - {""}), f"The column '{header}'")
    return groups
