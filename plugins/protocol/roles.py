"""The column `role`, with which a dataset fixes what each image is for."""

from collections.abc import Sequence

import numpy as np

from ossbench import Dataset, Ints, UserError, note

_SYNONYMS = {"training": "train", "base": "train", "probe": "query", "support": "gallery"}


def rows_by_role(dataset: Dataset, needed: Sequence[str]) -> dict[str, Ints]:
    """Return the rows of each needed role and of `train`, which may have none."""
    given = ((role or "").strip().lower() for role in dataset.columns.get("role", ()))
    roles = np.array([_SYNONYMS.get(role, role) for role in given])
    known = ["train", *needed]
    rows: dict[str, Ints] = {role: np.flatnonzero(roles == role) for role in known}
    unknown = sorted(set(roles.tolist()) - {*known, ""})
    if unknown or not all(len(rows[role]) for role in needed):
        raise UserError(
            f"The column `role` must hold {' and '.join(needed)}, and may hold train; it has "
            f"{', '.join(sorted(set(roles.tolist()) - {''})) or 'nothing'}."
        )
    if unused := int(np.sum(roles == "")):
        note(f"{unused} images have no role, and are left out.")
    return rows
