"""The scores of another tool, as they were read."""

from dataclasses import dataclass, field

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.datasets.base import label_numbers
from ossbench.datasets.classes import people_in_file_names
from ossbench.datasets.names import name_parts


@dataclass(frozen=True, kw_only=True)
class ScoreList:
    """A file's comparisons. `pairs` index `names`; a file without names has the one name "".

    `subjects` and `groups` are those of each name. With `probes`, a pair's second name is one.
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
        """The subjects, or the people in names like Ada/1.jpg or Ada_1, if all pairs agree."""
        if self.subjects is not None:
            return list(self.subjects)
        names = self.names.tolist()
        folders = ["/".join(name_parts(name)[:-1]) or None for name in names]
        for labels in (folders, people_in_file_names(names)):
            person = label_numbers(labels).astype(np.int32)
            if person.min() >= 0 and np.array_equal(np.equal(*person[self.pairs].T), self.same):
                return labels
        return None
