"""Reads other tools' score files: bob's four formats, pyeer's two files, and tables of pairs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError, suggest
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset
from ossbench.datasets.columns import with_columns
from ossbench.datasets.formula_guard import unguard
from ossbench.datasets.grouping import group_column
from ossbench.datasets.headers import (
    ColumnChoice,
    column_position,
    describe_columns,
    header_key,
    matches,
)
from ossbench.datasets.pair_tables import PairColumns, fold_name, parse_label, parse_labels
from ossbench.datasets.score_column import DISTANCE, OPTION, ScoredTable
from ossbench.datasets.score_list import ScoreList
from ossbench.datasets.table import check_filled

# The positions of the claimed subject, its model, the probe's subject and the probe.
_BOB_POSITIONS = {4: (0, 0, 1, 2), 5: (0, 1, 2, 3)}
_BOB_NAMES = ("templateid", "referenceid", "key", "subjectid")
_PROBES = ("probe", "query")


def _unnamed(scores: Floats, same: Bools) -> ScoreList:
    return ScoreList(scores=scores, same=same, pairs=np.broadcast_to(0, (len(same), 2)))


def _codes(*columns: pd.Series) -> tuple[Ints, Array]:
    """Encode several columns with one numbering. Return the codes, end to end, and their texts."""
    categories = [column.cat.categories for column in columns]
    texts = pd.Index(np.concatenate(categories), dtype=object)
    numbers, distinct = texts.map(unguard).factorize()
    by_column = np.split(numbers.astype(np.int32), np.cumsum(list(map(len, categories))))
    codes = [by_column[i][column.cat.codes.to_numpy()] for i, column in enumerate(columns)]
    return np.concatenate(codes), np.array(distinct, object)


def _items(text: pd.DataFrame, **sides: Sequence[int]) -> tuple[Ints, dict[str, Array]]:
    """Number the compared items, and return the pairs of numbers and each item's values.

    Each of `sides` gives a value's column for the left item and for the right. Two mentions are
    one item only if they agree in all values.
    """
    item = np.zeros(2 * len(text), np.int32)
    values: dict[str, Array] = {}
    for what, positions in sides.items():
        codes, texts = _codes(*(text[position] for position in positions))
        item, combinations = pd.factorize(item * np.int64(len(texts)) + codes)
        item = item.astype(np.int32)
        earlier_item, text_code = np.divmod(combinations, len(texts))
        values = {name: column[earlier_item] for name, column in values.items()}
        values[what] = texts[text_code]
    return item.reshape(2, -1).T, values


def _equal(first: pd.Series, second: pd.Series) -> Bools:
    return np.asarray(np.equal(*_codes(first, second)[0].reshape(2, -1)))


class _Reader:
    """Finds the format of a table of scores, and reads its names, labels and folds."""

    def __init__(self, table: ScoredTable, group_by: str | None) -> None:
        self.table = table
        self.path = table.path
        self.group_by = group_by
        self.text = table.text
        self.scores = table.scores
        self.notes = table.notes
        self.by_header = {header_key(table.headers[position]): position for position in self.text}

    def read(self, choices: Sequence[ColumnChoice], bob: bool) -> ScoreList:
        if choices:
            return self._pairs(
                [column_position(c, self.table.headers, "--columns") for c in choices]
            )
        if {"biorefsubjectid", "probesubjectid"} <= self.by_header.keys():
            return self._bob_csv()
        if self.text.shape[1] == 0:
            raise UserError(f"{self.path} has scores alone. Give --genuine FILE --impostor FILE.")
        if positions := self._bob_positions(bob):
            self.notes.append(
                f"{self.path.name} is read as bob's {len(self.table.headers)} columns."
            )
            return self._bob(*positions)
        if self.text.shape[1] == 1 or (len(self.table.headers) == 3 and "" in self.by_header):
            return self._pairs(self._label_alone())
        return self._pairs(PairColumns(self.path, self.text, self.table.headers, OPTION).find())

    def _label_alone(self) -> list[int]:
        """Find the label in a table without names, which may also have a row number."""
        positions = [p for p in self.text if self.text.shape[1] == 1 or self._holds_labels(p)]
        if len(positions) != 1:
            raise UserError(
                f"{self.path} does not say which pairs are matched. It needs a column of 1 and 0."
            )
        return positions

    def _holds_labels(self, position: int) -> bool:
        values = self.text[position].cat.categories
        return len(values) < 20 and set(map(parse_label, values)) == {True, False}

    def _bob_positions(self, forced: bool) -> tuple[int, ...] | None:
        """Return the positions in bob's 4 or 5 columns, or None if the file is another table."""
        width = len(self.table.headers)
        text = self.text
        positions = _BOB_POSITIONS.get(width) if self.table.position == width - 1 else None
        if forced and not positions:
            raise UserError(f"--bob: {self.path} does not have 4 or 5 columns, with a score last.")
        if forced or not positions:
            return positions
        same = _equal(text[positions[0]], text[positions[2]])
        labels = [position for position in text if self._holds_labels(position)]
        if same.all() or not same.any():
            return None
        if not labels:
            return positions
        # An image may be paired with itself, but then its label is "matched".
        if any(all(map(parse_label, text[p][same].unique())) for p in labels if p > positions[2]):
            return None
        if any(self.by_header):
            return None
        raise UserError(
            f"{self.path} may have bob's {width} columns, or a label in column {labels[0] + 1}. "
            f"Give --bob, or {OPTION}."
        )

    def _bob_csv(self) -> ScoreList:
        if (attack := self.by_header.get("probeattacktype")) is not None:
            real = self.text[attack].isin(["", "None", "nan"]).to_numpy()
            self.text = self.text[real]
            self.scores = self.scores[real]
            if spoofs := int(np.sum(~real)):
                self.notes.append(f"{spoofs:,} scores of presentation attacks are left out.")
        model, probe = (
            next(
                self.by_header[side + name] for name in _BOB_NAMES if side + name in self.by_header
            )
            for side in ("bioref", "probe")
        )
        return self._bob(
            self.by_header["biorefsubjectid"], model, self.by_header["probesubjectid"], probe
        )

    def _bob(self, claimed: int, model: int, real: int, probe: int) -> ScoreList:
        self._check_filled([claimed, model, real, probe])
        same = _equal(self.text[claimed], self.text[real])
        return self._named(same, probe != real, names=(model, probe), subjects=(claimed, real))

    def _pairs(self, positions: list[int]) -> ScoreList:
        """Read the columns of two names, a label and perhaps a fold, or of a label alone."""
        headers = self.table.headers
        if len({*positions, self.table.position}) <= len(positions):
            raise UserError(f"Give four or five different columns: {OPTION}.")
        self._check_filled(positions)
        label = positions[min(2, len(positions) - 1)]
        column = self.text[label].rename(describe_columns([label], headers))
        same = parse_labels(self.path, column, headers[label], OPTION).to_numpy()
        if len(positions) == 1 and self.group_by:
            raise UserError(f"--group-by needs names, and {self.path} has none.")
        if len(positions) == 1:
            return _unnamed(self.scores, same)
        self.notes.append(
            f"{self.path.name} has names in {describe_columns(positions[:2], headers)}; "
            f"label in {describe_columns([label], headers)}; "
            f"score in {describe_columns([self.table.position], headers)}."
        )
        is_probe = {
            position: header_key(headers[position]).startswith(_PROBES)
            for position in positions[:2]
        }
        names = sorted(positions[:2], key=is_probe.__getitem__)
        if positions[3:]:
            self.by_header["fold"] = positions[3]
        return self._named(same, sum(is_probe.values()) == 1, names=names)

    def _check_filled(self, positions: list[int]) -> None:
        for position in positions:
            header = self.table.headers[position] or str(position + 1)
            check_filled(self.path, self.text[position].to_frame(header))

    def _named(self, same: Bools, probes: bool, **sides: Sequence[int]) -> ScoreList:
        if self.group_by:
            sides["groups"] = self._group_positions(self.group_by)
        pairs, values = _items(self.text, **sides)
        if self.group_by:
            check_limit("groups", len(set(values["groups"])), f"The column '{self.group_by}'")
        return ScoreList(
            scores=self.scores,
            same=same,
            pairs=pairs,
            names=values["names"],
            subjects=values.get("subjects"),
            groups=values.get("groups"),
            fold=self._folds(),
            probes=probes,
        )

    def _group_positions(self, header: str) -> list[int]:
        """Return the group's column for each side of a pair, which may be one for both."""
        key = header_key(header)
        sides = [(f"{a}{key}", f"{b}{key}") for a, b in (("bioref", "probe"), ("left", "right"))]
        for keys in (*sides, (f"{key}1", f"{key}2"), (key, key)):
            if set(keys) <= self.by_header.keys():
                return [self.by_header[side] for side in keys]
        raise UserError(
            f"{self.path} has no column '{header}'; --groups FILE takes it from a table of names. "
            f"{suggest(header, filter(None, self.table.headers))}"
        )

    def _folds(self) -> Ints | None:
        if (position := self.by_header.get("fold")) is None:
            return None
        self._check_filled([position])
        codes, texts = _codes(self.text[position])
        names = [fold_name(text) for text in texts]
        order = {name: i for i, name in enumerate(sorted(set(names), key=lambda n: (len(n), n)))}
        return np.array([order[name] for name in names], np.int32)[codes]


def read_score_file(
    path: Path, columns: Sequence[ColumnChoice] = (), bob: bool = False, group_by: str | None = None
) -> ScoreList:
    """Read a table of scores, or a file in one of bob's formats.

    `columns` are those of the two names, the label, the score and perhaps the fold.
    """
    if len(columns) not in (0, 4, 5):
        raise UserError(f"Give four or five different columns: {OPTION}.")
    table = ScoredTable(path, columns[3] if columns else None)
    listed = _Reader(table, group_by).read([*columns[:3], *columns[4:]], bob)
    distances = matches(DISTANCE, table.headers[table.position])
    return replace(listed, distances=distances, notes=tuple(table.notes))


def read_score_files(genuine: Path, impostor: Path) -> ScoreList:
    """Read one file of genuine scores and one of impostor scores, as pyeer writes them."""
    tables = [ScoredTable(path, last_field=True) for path in (genuine, impostor)]
    if genuine.samefile(impostor):
        raise UserError(f"--genuine and --impostor are both {genuine}.")
    scores = np.concatenate([table.scores for table in tables])
    return replace(
        _unnamed(scores, np.arange(len(scores)) < len(tables[0].scores)),
        distances=all(matches(DISTANCE, table.headers[table.position]) for table in tables),
        notes=tuple(note for table in tables for note in table.notes),
    )


def with_groups(listed: ScoreList, table: Path, column: str) -> ScoreList:
    """Add each item's group, from a table that names the compared items or their people."""
    if len(listed.names) < 2:
        raise UserError("--groups needs names, and the score file has none.")
    labels = listed.labels() or [None] * len(listed.names)
    # A model that bears its person's name must not hide that person's probes from the table.
    alone = ~pd.Index(listed.names).duplicated(keep=False) & (listed.names != np.array(labels))
    names = [
        name if is_alone else f"{name} of {label}"
        for name, label, is_alone in zip(listed.names, labels, alone, strict=True)
    ]
    items = with_columns(
        Dataset(names=names, labels=labels, vectors=np.ones((len(names), 1))), table
    )
    groups = group_column(items.columns, column, "--groups FILE")
    return replace(listed, groups=groups, notes=(*listed.notes, *items.notes))
