"""Pairs of templates: IJB-B and IJB-C in insightface's layout, and YouTube Faces."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ossbench import (
    AllPairs,
    Bools,
    Dataset,
    Ints,
    NameIndex,
    Pairs,
    Plan,
    Split,
    Templates,
    Training,
    UserError,
    captures,
    check_limit,
    members,
    read_table,
)

_SAME = {"1": 1, "1.0": 1, "true": 1, "0": 0, "0.0": 0, "-1": 0, "false": 0}
_RATES = ("roc", "low_far")
_VIDEO_COLUMNS = ("split number", "pair number in split", "first name", "second name", "is same")


def _numbered(column: Any, number: dict[str, int], path: Path, expected: str) -> Ints:
    """Map a column of `read_table` to numbers, with one look-up for each distinct cell."""
    known = np.array([number.get(cell, -1) for cell in column.cat.categories], np.int32)
    numbers = known[column.cat.codes]
    if numbers.min() < 0:
        index = int(np.argmin(numbers))
        raise UserError(
            f"{path}, line {column.index[index]}: '{column.iloc[index]}' is not {expected}."
        )
    return np.asarray(numbers)


def _pairs(table: Any, path: Path, names: Sequence[str], expected: str) -> tuple[Ints, Bools]:
    """Read pairs of template indices, and their labels, from a table's last three columns."""
    check_limit("pairs in a list of templates", len(table), path)
    left, right, label = (table[header] for header in table.columns[-3:])
    number = {name: index for index, name in enumerate(names)}
    labels = {cell: _SAME.get(cell.lower(), -1) for cell in label.cat.categories}
    sides = [_numbered(side, number, path, expected) for side in (left, right)]
    return np.column_stack(sides), _numbered(label, labels, path, "1 or 0") == 1


def _listed(dataset: Dataset, members_file: Path, pairs_file: Path) -> Plan:
    """Plan the listed pairs of the templates that `members_file` defines."""
    table = read_table(members_file, ("image", "template", "media"))
    rows = np.array(NameIndex(dataset.names).rows(table["image"].tolist(), members_file))
    template, names = table["template"].factorize()
    media, _ = table["media"].factorize()
    templates = Templates(names=list(names), rows=rows, template=template, media=media)
    table = read_table(pairs_file, ("template1", "template2", "label"))
    pairs, same = _pairs(table, pairs_file, templates.names, f"a template of {members_file}")
    split = Split(Training(), Pairs(pairs=pairs, same=same, templates=templates))
    headline = ("tar_at_far_0.0001", "auc")
    return Plan(splits=[split], measures=_RATES, headline=headline, given_tests=True)


def _videos(dataset: Dataset, pairs_file: Path) -> Plan:
    """Plan the folds of YouTube Faces, where each folder of frames is a template."""
    table = read_table(pairs_file, _VIDEO_COLUMNS)
    folders = np.array(["/".join(name.split("/")[-3:-1]) for name in dataset.names])
    rows = np.flatnonzero(np.isin(folders, [*table["first name"], *table["second name"]]))
    names, video = np.unique(folders[rows], return_inverse=True)
    videos = Templates(names=names.tolist(), rows=rows, template=video)
    no_training = Training()
    pairs, same = _pairs(table, pairs_file, videos.names, "a folder of frames in the dataset")
    splits = [
        Split(no_training, Pairs(pairs=pairs[in_fold], same=same[in_fold], templates=videos))
        for in_fold in members(table["split number"].factorize()[0])
    ]
    return Plan(splits=splits, measures=("fold_accuracy", *_RATES), given_tests=True)


def _random_halves(dataset: Dataset, seed: int) -> Plan:
    """Plan all pairs of templates, with each person's captures split at random into two."""
    rng = np.random.default_rng(seed)
    people = members(dataset.y)
    capture = captures(dataset)
    halves = []
    for rows in map(rng.permutation, people):
        in_order = np.array(list(dict.fromkeys(capture[rows].tolist())))
        parts = filter(len, np.array_split(in_order, 2))
        halves += [rows[np.isin(capture[rows], part)] for part in parts]
    if len(people) < 2:
        raise UserError("Without protocol.pairs, templates need a dataset with classes.")
    rows = np.concatenate(halves)
    first_rows = [half[0] for half in halves]
    template = np.repeat(np.arange(len(halves)), [len(half) for half in halves])
    names = [f"{dataset.names[row]} and others" for row in first_rows]
    templates = Templates(names=names, rows=rows, template=template, media=capture[rows])
    test = AllPairs(items=np.arange(len(halves)), y=dataset.y[first_rows], templates=templates)
    notes = ["With no lists, each person's images were dealt into two templates."]
    return Plan(splits=[Split(Training(), test)], measures=_RATES, notes=notes)


@dataclass(frozen=True, kw_only=True)
class TemplatePairs:
    """Test pairs of templates, which are sets of images. Nothing is fitted without `train_on`.

    Without either file, each person's images are split at random into two templates, and all pairs
    of templates are tested.

    Parameters
    ----------
    members : path or None, default=None
        A table with the columns image, template and media, as IJB-B and IJB-C have in insightface's
        layout.
    pairs : path or None, default=None
        A table of two templates and a label on each line. Without `members`, it is YouTube Faces'
        splits.txt, and each folder of frames is a template.
    """

    name: ClassVar[str] = "templates"
    trains: ClassVar[bool] = False
    has_templates: ClassVar[bool] = True
    defaults: ClassVar[dict[str, str]] = {"pool": "media"}

    members: Path | None = None
    pairs: Path | None = None

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        """Return the splits that the given files define."""
        if self.pairs is None:
            if self.members is not None:
                raise UserError("protocol.members needs protocol.pairs, the list of pairs to test.")
            return _random_halves(dataset, seed)
        if self.members is None:
            return _videos(dataset, self.pairs)
        return _listed(dataset, self.members, self.pairs)
