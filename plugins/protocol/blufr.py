"""BLUFR (Liao, Lei, Yi and Li, 2014)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ossbench import AllPairs, Dataset, Ints, NameIndex, Plan, Search, Split, UserError, training_of

_INDICES = ("trainIndex", "testIndex", "galIndex", "probIndex")


@dataclass(frozen=True, kw_only=True)
class Blufr:
    """BLUFR's trials of LFW: all pairs of the test images, and an open-set search.

    `config` is the authors' blufr_lfw_config.mat.
    """

    name: ClassVar[str] = "blufr"

    config: Path

    def _read(self) -> tuple[list[str], Ints, list[tuple[Ints, ...]]]:
        from scipy.io import loadmat

        try:
            with Path(self.config).open("rb") as file:
                content: Any = loadmat(file)
            names = [str(cell.item()) for cell in content["imageList"].ravel()]
            columns = ([np.ravel(c).astype(int) - 1 for c in content[k].ravel()] for k in _INDICES)
            trials = list(zip(*columns, strict=True))
            labels = content["labels"].ravel().astype(int)
            used = np.concatenate([indices for trial in trials for indices in trial])
            if len(labels) != len(names) or not 0 <= used.min() <= used.max() < len(names):
                raise ValueError("its indices do not fit its list of images")
        except Exception as error:
            raise UserError(f"{self.config} is not BLUFR's config file: {error!r}.") from error
        return names, labels, trials

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        names, labels, trials = self._read()
        rows = np.asarray(NameIndex(dataset.names).rows(names, self.config))
        y = dataset.y[rows]
        pairings = len(np.unique(np.column_stack([y, labels]), axis=0))
        if y.min() < 0 or not pairings == len(np.unique(y)) == len(np.unique(labels)):
            raise UserError(f"The dataset's classes are not the people of {self.config}.")
        splits = []
        for trial, (train, test, gallery, probes) in enumerate(trials, 1):
            training = training_of(dataset, rows[train], seed)
            search = Search(
                gallery=rows[gallery], gallery_y=y[gallery], probes=rows[probes], probe_y=y[probes]
            )
            splits += [Split(training, AllPairs(items=rows[test], y=y[test]), trial)]
            splits += [Split(training, search, trial)]
        return Plan(
            splits=splits,
            measures=("blufr", "roc", "low_far", "open_set"),
            headline="blufr_vr",
            relation="repeats",
            overlap=sum(len(trial[1]) for trial in trials) / sum(len(trial[0]) for trial in trials),
        )
