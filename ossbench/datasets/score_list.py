"""The scores of another tool, as they were read."""

from dataclasses import dataclass, field

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.datasets.base import label_numbers
from ossbench.datasets.classes import people_in_file_names
from ossbench.datasets.names import name_parts


@dataclass(frozen=True, kw_only=True)
class ScoreList:
    """The comparisons in a score file.

    `pairs` index `names`; a file without names has the one name "". `subjects` and `groups` have
    a value for each name. With `probes`, the second name of each pair is a probe.
    """

    scores: Floats
    same: Bools
    names: Array = field(default_factory=lambda: np.array([""], object))
    pairs: Ints
    subjects: Array | None = None
    groups: Array | None = None
    fold: Ints | None = None
    probes: bool = False
    distances: bool = False
    notes: tuple[str, ...] = ()

    def labels(self) -> list[str | None] | None:
        """Return the subjects, or the people in names like Ada/1.jpg if all labels agree."""
        if self.subjects is not None:
            return list(self.subjects)
        names = self.names.tolist()
        folders = ["/".join(name_parts(name)[:-1]) or None for name in names]
        for labels in (folders, people_in_file_names(names)):
            person = label_numbers(labels).astype(np.int32)
            if person.min() >= 0 and np.array_equal(np.equal(*person[self.pairs].T), self.same):
                return labels
        return None
