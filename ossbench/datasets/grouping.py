"""A column of a dataset as groups, such as those of age or sex."""

from collections.abc import Mapping, Sequence

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.limits import check_limit


def group_column(columns: Mapping[str, Sequence[str | None]], title: str, cure: str) -> Array:
    """Each row's group as text, or "". `cure` is the option that adds columns."""
    values = columns.get(title, columns.get(title.lower()))
    if values is None:
        known = f" {suggest(title, columns)}" if columns else ""
        raise UserError(f"There is no column '{title}' to group by. {cure} adds columns.{known}")
    groups = np.array(["" if value is None else str(value) for value in values], object)
    check_limit("groups", len(set(groups) - {""}), f"The column '{title}'")
    return groups
