"""Pairs of templates: IJB-B and IJB-C in insightface's layout, and YouTube Faces."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ossbench import (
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
    read_table,
)

_SAME = {"1": 1, "1.0": 1, "true": 1, "0": 0, "0.0": 0, "-1": 0, "false": 0}
_VIDEO_COLUMNS = ("split number", "pair number in split", "first name", "second name", "is same")


def _numbered(column: Any, number: dict[str, int], path: Path, what: str) -> Ints:
    """A column of `read_table` as numbers. Each distinct cell is looked up once."""
    known = np.array([number.get(cell, -1) for cell in column.cat.categories], np.int32)
    if (found := known[column.cat.codes]).min() < 0:
        at = int(np.argmin(found))
        raise UserError(f"{path}, line {column.index[at]}: '{column.iloc[at]}' is not {what}.")
    return np.asarray(found)


@dataclass(frozen=True, kw_only=True)
class TemplatePairs:
    """Listed pairs of templates, which are sets of images. Nothing is fitted without `train_on`.

    `members` has the columns image, template and media, and `pairs` two templates and a label.
    Without `members`, `pairs` is YouTube Faces' splits.txt, and each folder of frames a template.
    """

    name: ClassVar[str] = "templates"
    trains: ClassVar[bool] = False
    has_templates: ClassVar[bool] = True
    defaults: ClassVar[dict[str, str]] = {"pool": "media"}

    members: Path | None = None
    pairs: Path

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        return self._listed(dataset, self.members) if self.members else self._videos(dataset)

    def _read(self, table: Any, names: list[str], what: str) -> tuple[Ints, Bools]:
        """From the table's last three columns."""
        check_limit("pairs in a list of templates", len(table), self.pairs)
        left, right, label = (table[title] for title in table.columns[-3:])
        number = {name: at for at, name in enumerate(names)}
        sides = [_numbered(side, number, self.pairs, what) for side in (left, right)]
        labels = {cell: _SAME.get(cell.lower(), -1) for cell in label.cat.categories}
        return np.column_stack(sides), _numbered(label, labels, self.pairs, "1 or 0") == 1

    def _listed(self, dataset: Dataset, path: Path) -> Plan:
        members = read_table(path, ("image", "template", "media"))
        template, names = members["template"].factorize()
        rows = np.array(NameIndex(dataset.names).rows(members["image"].tolist(), path))
        media = members["media"].factorize()[0]
        templates = Templates(names=list(names), rows=rows, template=template, media=media)
        table = read_table(self.pairs, ("template1", "template2", "label"))
        pairs, same = self._read(table, list(names), f"a template of {path}")
        split = Split(Training(), Pairs(pairs=pairs, same=same, templates=templates))
        return Plan(splits=[split], measures=("roc", "low_far"), headline="tar_at_far_0.0001")

    def _videos(self, dataset: Dataset) -> Plan:
        table = read_table(self.pairs, _VIDEO_COLUMNS)
        folders = np.array(["/".join(name.split("/")[-3:-1]) for name in dataset.names])
        listed = {*table["first name"], *table["second name"]}
        rows = np.flatnonzero(np.isin(folders, list(listed)))
        names, video = np.unique(folders[rows], return_inverse=True)
        pairs, same = self._read(table, names.tolist(), "a folder of frames in the dataset")
        videos, nothing = Templates(names=names.tolist(), rows=rows, template=video), Training()
        fold = table["split number"].factorize()[0]
        splits = [
            Split(nothing, Pairs(pairs=pairs[fold == k], same=same[fold == k], templates=videos))
            for k in range(fold.max() + 1)
        ]
        return Plan(splits=splits, measures=("fold_accuracy", "roc", "low_far"))
