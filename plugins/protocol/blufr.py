"""BLUFR (Liao, Lei, Yi and Li, 2014)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ossbench import AllPairs, Dataset, Ints, NameIndex, Plan, Search, Split, UserError, training_of

_INDICES = ("trainIndex", "testIndex", "galIndex", "probIndex")


@dataclass(frozen=True, kw_only=True)
class Blufr:
    """Run BLUFR's trials of LFW: all pairs of the test images, and an open-set search.

    Parameters
    ----------
    config : path
        The authors' file blufr_lfw_config.mat, which lists the images of each trial.

    References
    ----------
    Liao, Lei, Yi and Li, 2014.
    """

    name: ClassVar[str] = "blufr"

    config: Path

    def _read(self) -> tuple[list[str], Ints, list[tuple[Ints, ...]]]:
        """Return the images' names and labels, and each trial's indices in `_INDICES` order."""
        from scipy.io import loadmat

        try:
            with Path(self.config).open("rb") as file:
                content: Any = loadmat(file)
            names = [str(cell.item()) for cell in content["imageList"].ravel()]
            columns = (
                [np.ravel(cell).astype(int) - 1 for cell in content[field].ravel()]
                for field in _INDICES
            )
            trials = list(zip(*columns, strict=True))
            labels = content["labels"].ravel().astype(int)
            used = np.concatenate([indices for trial in trials for indices in trial])
            if len(labels) != len(names) or not 0 <= used.min() <= used.max() < len(names):
                raise ValueError("its indices do not fit its list of images")
        except Exception as error:
            raise UserError(f"{self.config} is not BLUFR's config file: {error!r}.") from error
        return names, labels, trials

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        """Return a verification split and a search split for each trial, with one training set."""
        names, labels, trials = self._read()
        rows = np.asarray(NameIndex(dataset.names).rows(names, self.config))
        y = dataset.y[rows]
        # The dataset's classes and the file's labels must correspond one to one.
        pairings = len(np.unique(np.column_stack([y, labels]), axis=0))
        if y.min() < 0 or not pairings == len(np.unique(y)) == len(np.unique(labels)):
            raise UserError(f"The dataset's classes are not the people of {self.config}.")
        splits = []
        for trial, (train, test, gallery, probes) in enumerate(trials, 1):
            training = training_of(dataset, rows[train], seed)
            search = Search(
                gallery=rows[gallery], gallery_y=y[gallery], probes=rows[probes], probe_y=y[probes]
            )
            splits.append(Split(training, AllPairs(items=rows[test], y=y[test]), trial))
            splits.append(Split(training, search, trial))
        return Plan(
            splits=splits,
            measures=("blufr", "roc", "low_far", "open_set"),
            headline="blufr_vr",
            relation="repeats",
            given_tests=True,
            overlap=sum(len(trial[1]) for trial in trials) / sum(len(trial[0]) for trial in trials),
        )
