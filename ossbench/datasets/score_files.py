"""Other tools' score files: bob's four formats, pyeer's two files, and tables of named pairs."""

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
from ossbench.datasets.pair_tables import PairColumns, fold_name, labels_of, truth
from ossbench.datasets.score_column import DISTANCE, OPTION, ScoredTable
from ossbench.datasets.score_list import ScoreList
from ossbench.datasets.table import check_filled
from ossbench.datasets.titles import ColumnChoice, place_of, says, shown, title_key

# The places of the claimed subject, its model, the probe's subject and the probe.
_BOB_PLACES = {4: (0, 0, 1, 2), 5: (0, 1, 2, 3)}
_BOB_NAMES = ("templateid", "referenceid", "key", "subjectid")
_PROBES = ("probe", "query")


def _unnamed(scores: Floats, same: Bools) -> ScoreList:
    return ScoreList(scores=scores, same=same, pairs=np.broadcast_to(0, (len(same), 2)))


def _codes(*columns: pd.Series) -> tuple[Ints, Array]:
    """One numbering of the texts in several columns, end to end, and those texts."""
    texts = pd.Index(np.concatenate([column.cat.categories for column in columns]), dtype=object)
    number, distinct = texts.map(unguard).factorize()
    own = np.split(number.astype(np.int32), np.cumsum([len(c.cat.categories) for c in columns]))
    codes = [own[i][column.cat.codes.to_numpy()] for i, column in enumerate(columns)]
    return np.concatenate(codes), np.array(distinct, object)


def _items(text: pd.DataFrame, **sides: Sequence[int]) -> tuple[Ints, dict[str, Array]]:
    """Pairs of items, and each item's values. Items are one only if they agree in all values."""
    item, values = np.zeros(2 * len(text), np.int32), dict[str, Array]()
    for what, places in sides.items():
        codes, texts = _codes(*(text[place] for place in places))
        item, found = pd.factorize(item * np.int64(len(texts)) + codes)
        before, own = np.divmod(found, len(texts))
        item, values = item.astype(np.int32), {k: v[before] for k, v in values.items()}
        values[what] = texts[own]
    return item.reshape(2, -1).T, values


def _equal(first: pd.Series, second: pd.Series) -> Bools:
    return np.asarray(np.equal(*_codes(first, second)[0].reshape(2, -1)))


class _Reader:
    def __init__(self, table: ScoredTable, group_by: str | None) -> None:
        self.table, self.path, self.group_by = table, table.path, group_by
        self.text, self.scores, self.notes = table.text, table.scores, table.notes
        self.titled = {title_key(table.titles[place]): place for place in self.text}

    def read(self, choices: Sequence[ColumnChoice], bob: bool) -> ScoreList:
        if choices:
            return self._pairs([place_of(c, self.table.titles, "--columns") for c in choices])
        if {"biorefsubjectid", "probesubjectid"} <= self.titled.keys():
            return self._bob_csv()
        if self.text.shape[1] == 0:
            raise UserError(f"{self.path} has scores alone. Give --genuine FILE --impostor FILE.")
        if places := self._bob_places(bob):
            self.notes.append(
                f"{self.path.name} is read as bob's {len(self.table.titles)} columns."
            )
            return self._bob(*places)
        if self.text.shape[1] == 1 or (len(self.table.titles) == 3 and "" in self.titled):
            return self._pairs(self._label_alone())
        return self._pairs(PairColumns(self.path, self.text, self.table.titles, OPTION).found())

    def _label_alone(self) -> list[int]:
        """Perhaps beside a row number."""
        places = [p for p in self.text if self.text.shape[1] == 1 or self._holds_labels(p)]
        if len(places) != 1:
            raise UserError(
                f"{self.path} does not say which pairs are matched. It needs a column of 1 and 0."
            )
        return places

    def _holds_labels(self, place: int) -> bool:
        values = self.text[place].cat.categories
        return len(values) < 20 and set(map(truth, values)) == {True, False}

    def _bob_places(self, forced: bool) -> tuple[int, ...] | None:
        """Those of bob's 4 or 5 columns, if the file is such and not a table with a label."""
        width, text = len(self.table.titles), self.text
        places = _BOB_PLACES.get(width) if self.table.place == width - 1 else None
        if forced and not places:
            raise UserError(f"--bob: {self.path} does not have 4 or 5 columns, with a score last.")
        if forced or not places:
            return places
        same = _equal(text[places[0]], text[places[2]])
        labels = [place for place in text if self._holds_labels(place)]
        if same.all() or not same.any():
            return None
        if not labels:
            return places
        # An image may be paired with itself, but then its label says matched.
        if any(all(map(truth, text[p][same].unique())) for p in labels if p > places[2]):
            return None
        if any(self.titled):
            return None
        raise UserError(
            f"{self.path} may have bob's {width} columns, or a label in column {labels[0] + 1}. "
            f"Give --bob, or {OPTION}."
        )

    def _bob_csv(self) -> ScoreList:
        if (attack := self.titled.get("probeattacktype")) is not None:
            real = self.text[attack].isin(["", "None", "nan"]).to_numpy()
            self.text, self.scores = self.text[real], self.scores[real]
            if spoofs := int(np.sum(~real)):
                self.notes.append(f"{spoofs:,} scores of presentation attacks are left out.")
        model, probe = (
            next(self.titled[side + name] for name in _BOB_NAMES if side + name in self.titled)
            for side in ("bioref", "probe")
        )
        return self._bob(
            self.titled["biorefsubjectid"], model, self.titled["probesubjectid"], probe
        )

    def _bob(self, claimed: int, model: int, real: int, probe: int) -> ScoreList:
        self._check_filled([claimed, model, real, probe])
        same = _equal(self.text[claimed], self.text[real])
        return self._named(same, probe != real, names=(model, probe), subjects=(claimed, real))

    def _pairs(self, places: list[int]) -> ScoreList:
        """From the places of the two names, the label and perhaps the fold; or of the label."""
        titles = self.table.titles
        if len({*places, self.table.place}) <= len(places):
            raise UserError(f"Give four or five different columns: {OPTION}.")
        self._check_filled(places)
        label = places[min(2, len(places) - 1)]
        column = self.text[label].rename(shown([label], titles))
        same = labels_of(self.path, column, titles[label], OPTION).to_numpy()
        if len(places) == 1 and self.group_by:
            raise UserError(f"--group-by needs names, and {self.path} has none.")
        if len(places) == 1:
            return _unnamed(self.scores, same)
        taken = [shown(own, titles) for own in (places[:2], [label], [self.table.place])]
        self.notes.append(
            "{} has names in {}; label in {}; score in {}.".format(self.path.name, *taken)
        )
        is_probe = {place: title_key(titles[place]).startswith(_PROBES) for place in places[:2]}
        names = sorted(places[:2], key=is_probe.__getitem__)
        if places[3:]:
            self.titled["fold"] = places[3]
        return self._named(same, sum(is_probe.values()) == 1, names=names)

    def _check_filled(self, places: list[int]) -> None:
        for place in places:
            title = self.table.titles[place] or str(place + 1)
            check_filled(self.path, self.text[place].to_frame(title))

    def _named(self, same: Bools, probes: bool, **sides: Sequence[int]) -> ScoreList:
        if self.group_by:
            sides["groups"] = self._group_places(self.group_by)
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

    def _group_places(self, title: str) -> list[int]:
        """A column for each side of a pair, or one for both."""
        key = title_key(title)
        sides = [(f"{a}{key}", f"{b}{key}") for a, b in (("bioref", "probe"), ("left", "right"))]
        for keys in (*sides, (f"{key}1", f"{key}2"), (key, key)):
            if set(keys) <= self.titled.keys():
                return [self.titled[own] for own in keys]
        raise UserError(
            f"{self.path} has no column '{title}'; --groups FILE takes it from a table of names. "
            f"{suggest(title, filter(None, self.table.titles))}"
        )

    def _folds(self) -> Ints | None:
        if (place := self.titled.get("fold")) is None:
            return None
        self._check_filled([place])
        codes, texts = _codes(self.text[place])
        names = [fold_name(text) for text in texts]
        order = {name: i for i, name in enumerate(sorted(set(names), key=lambda n: (len(n), n)))}
        return np.array([order[name] for name in names], np.int32)[codes]


def read_score_file(
    path: Path, columns: Sequence[ColumnChoice] = (), bob: bool = False, group_by: str | None = None
) -> ScoreList:
    """`columns` are those of the two names, the label, the score and perhaps the fold."""
    if len(columns) not in (0, 4, 5):
        raise UserError(f"Give four or five different columns: {OPTION}.")
    table = ScoredTable(path, columns[3] if columns else None)
    listed = _Reader(table, group_by).read([*columns[:3], *columns[4:]], bob)
    distances = says(DISTANCE, table.titles[table.place])
    return replace(listed, distances=distances, notes=tuple(table.notes))


def read_score_files(genuine: Path, impostor: Path) -> ScoreList:
    tables = [ScoredTable(path, last_field=True) for path in (genuine, impostor)]
    if genuine.samefile(impostor):
        raise UserError(f"--genuine and --impostor are both {genuine}.")
    scores = np.concatenate([table.scores for table in tables])
    return replace(
        _unnamed(scores, np.arange(len(scores)) < len(tables[0].scores)),
        distances=all(says(DISTANCE, table.titles[table.place]) for table in tables),
        notes=tuple(note for table in tables for note in table.notes),
    )


def with_groups(listed: ScoreList, table: Path, column: str) -> ScoreList:
    """From a table that names the compared items, or their people."""
    if len(listed.names) < 2:
        raise UserError("--groups needs names, and the score file has none.")
    labels = listed.labels() or [None] * len(listed.names)
    # A model that bears its person's name must not hide that person's probes from the table.
    alone = ~pd.Index(listed.names).duplicated(keep=False) & (listed.names != np.array(labels))
    each = zip(listed.names, labels, alone, strict=True)
    names = [name if own else f"{name} of {label}" for name, label, own in each]
    items = with_columns(
        Dataset(names=names, labels=labels, vectors=np.ones((len(names), 1))), table
    )
    groups = group_column(items.columns, column, "--groups FILE")
    return replace(listed, groups=groups, notes=(*listed.notes, *items.notes))
