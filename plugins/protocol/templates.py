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
    check_limit,
    members,
    read_table,
)

_SAME = {"1": 1, "1.0": 1, "true": 1, "0": 0, "0.0": 0, "-1": 0, "false": 0}
_RATES = ("roc", "low_far")
_VIDEO_COLUMNS = ("split number", "pair number in split", "first name", "second name", "is same")


def _numbered(column: Any, number: dict[str, int], path: Path, what: str) -> Ints:
    """A column of `read_table` as numbers. Each distinct cell is looked up once."""
    known = np.array([number.get(cell, -1) for cell in column.cat.categories], np.int32)
    if (found := known[column.cat.codes]).min() < 0:
        at = int(np.argmin(found))
        raise UserError(f"{path}, line {column.index[at]}: '{column.iloc[at]}' is not {what}.")
    return np.asarray(found)


def _pairs(table: Any, path: Path, names: Sequence[str], what: str) -> tuple[Ints, Bools]:
    """From the table's last three columns."""
    check_limit("pairs in a list of templates", len(table), path)
    left, right, label = (table[title] for title in table.columns[-3:])
    number = {name: at for at, name in enumerate(names)}
    labels = {cell: _SAME.get(cell.lower(), -1) for cell in label.cat.categories}
    sides = [_numbered(side, number, path, what) for side in (left, right)]
    return np.column_stack(sides), _numbered(label, labels, path, "1 or 0") == 1


def _listed(dataset: Dataset, grouped: Path, listed: Path) -> Plan:
    table = read_table(grouped, ("image", "template", "media"))
    rows = np.array(NameIndex(dataset.names).rows(table["image"].tolist(), grouped))
    (template, names), (media, _) = table["template"].factorize(), table["media"].factorize()
    templates = Templates(names=list(names), rows=rows, template=template, media=media)
    table = read_table(listed, ("template1", "template2", "label"))
    pairs, same = _pairs(table, listed, templates.names, f"a template of {grouped}")
    split = Split(Training(), Pairs(pairs=pairs, same=same, templates=templates))
    return Plan(splits=[split], measures=_RATES, headline="tar_at_far_0.0001")


def _videos(dataset: Dataset, listed: Path) -> Plan:
    table = read_table(listed, _VIDEO_COLUMNS)
    folders = np.array(["/".join(name.split("/")[-3:-1]) for name in dataset.names])
    rows = np.flatnonzero(np.isin(folders, [*table["first name"], *table["second name"]]))
    names, video = np.unique(folders[rows], return_inverse=True)
    videos, nothing = Templates(names=names.tolist(), rows=rows, template=video), Training()
    pairs, same = _pairs(table, listed, videos.names, "a folder of frames in the dataset")
    splits = [
        Split(nothing, Pairs(pairs=pairs[own], same=same[own], templates=videos))
        for own in members(table["split number"].factorize()[0])
    ]
    return Plan(splits=splits, measures=("fold_accuracy", *_RATES))


def _dealt(dataset: Dataset, seed: int) -> Plan:
    rng, people = np.random.default_rng(seed), members(dataset.y)
    halves = [h for rows in people for h in np.array_split(rng.permutation(rows), 2) if len(h)]
    if len(people) < 2:
        raise UserError("Without protocol.pairs, templates need a dataset with classes.")
    rows, firsts = np.concatenate(halves), [half[0] for half in halves]
    template = np.repeat(np.arange(len(halves)), [len(half) for half in halves])
    names = [f"{dataset.names[row]} and others" for row in firsts]
    templates = Templates(names=names, rows=rows, template=template, media=rows)
    test = AllPairs(items=np.arange(len(halves)), y=dataset.y[firsts], templates=templates)
    notes = ["With no lists, each person's images were dealt into two templates."]
    return Plan(splits=[Split(Training(), test)], measures=_RATES, notes=notes)


@dataclass(frozen=True, kw_only=True)
class TemplatePairs:
    """Listed pairs of templates, which are sets of images. Nothing is fitted without `train_on`.

    `members` has the columns image, template and media, and `pairs` two templates and a label.
    Without `members`, `pairs` is YouTube Faces' splits.txt, and each folder of frames a template.
    Without either, each person's images are dealt into two templates, and all pairs are tested.
    """

    name: ClassVar[str] = "templates"
    trains: ClassVar[bool] = False
    has_templates: ClassVar[bool] = True
    defaults: ClassVar[dict[str, str]] = {"pool": "media"}

    members: Path | None = None
    pairs: Path | None = None

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        if self.pairs is None:
            if self.members is not None:
                raise UserError("protocol.members needs protocol.pairs, the list of pairs to test.")
            return _dealt(dataset, seed)
        if self.members is None:
            return _videos(dataset, self.pairs)
        return _listed(dataset, self.members, self.pairs)
