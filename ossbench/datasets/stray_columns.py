"""Keeps columns of classes, ids and row numbers out of the vectors, where no header marks them."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Bools, Floats
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.headers import describe_columns
from ossbench.datasets.vector_names import same_classes
from ossbench.datasets.vector_tables import OPTION, VectorTable


def _whole(vectors: Floats) -> Bools:
    """Return for each column whether it holds only whole numbers."""
    return np.asarray((vectors == np.round(vectors)).all(axis=0))


def _counts_rows(values: Floats) -> bool:
    return len(values) > 4 and bool((np.diff(values) == 1).all())


def without_stray_columns(path: Path, table: VectorTable) -> VectorTable:
    """Set aside the columns of whole numbers that stand before or after those of fractions."""
    vectors = table.vectors
    positions = table.positions
    whole = _whole(vectors)
    if vectors.shape[1] != len(positions) or whole.all():
        return table
    first, last = np.flatnonzero(~whole)[[0, -1]]
    varying = whole & (vectors != vectors[0]).any(axis=0)
    stray = [at for at in np.flatnonzero(varying).tolist() if not first < at < last]
    stray = [at for at in stray if not re.fullmatch(r"\D+\d+", table.headers[positions[at]])]
    text = {positions[at]: [f"{value:.0f}" for value in vectors[:, at].tolist()] for at in stray}
    text |= table.text
    known = [*table.text.values(), *map(_folders, table.text.values())]
    for at in stray:
        cells = text[positions[at]]
        others = [column for column in known if column is not cells]
        is_id = len(set(cells)) == len(cells) > 20 or _counts_rows(vectors[:, at])
        is_class = len(set(cells)) < len(cells) and any(same_classes(cells, c) for c in others)
        if not (is_id or is_class or table.headers[positions[at]].casefold() == "y"):
            raise UserError(
                f"{path}: {describe_columns([positions[at]], table.headers)} holds only whole "
                f"numbers, so it may be a class or an id. Set {OPTION}; or dataset.class_column, "
                "if it is the class."
            )
    kept = [at for at in range(len(positions)) if at not in stray]
    values = vectors[:, kept] if stray else vectors
    return VectorTable(
        table.headers, dict(sorted(text.items())), [positions[at] for at in kept], values
    )


def _folders(names: Sequence[str]) -> list[str]:
    """Strip each name's last folder level or number, which leaves its likely class."""
    return [re.sub(r"[/\\][^/\\]*$|_\d+(\.\w+)?$", "", name, count=1) for name in names]


def refuse_stray_edges(path: Path, dataset: Dataset, order: Sequence[int]) -> None:
    """Refuse vectors whose first or last value is the class or the row number, which leaks."""
    vectors = dataset.vectors
    y = dataset.y
    assert vectors is not None
    if vectors.shape[1] <= 2:
        return
    for at, which in ((0, "first"), (-1, "last")):
        values = vectors[:, at]
        if not _whole(values[:, None])[0]:
            continue
        is_class = 2 < len(set(y.tolist())) < len(y) and same_classes(y.tolist(), values.tolist())
        # Noiseless vectors are the same for a whole class in every column.
        is_class = is_class and not same_classes(y.tolist(), vectors[:, 1].tolist())
        if is_class or _counts_rows(values[np.argsort(order)]):
            raise UserError(
                f"{path}: the {which} value of each vector is its "
                f"{'class' if is_class else 'row number'}, which would leak. Remove it, or say "
                "what the vector is with dataset.vector_columns."
            )
