"""A run's worst pairs or probes, and the images most often in them: where wrong labels show."""

from collections import Counter, defaultdict

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.measures.scores import HIGHEST_KEPT, Columns
from ossbench.reports.document import Card, Section
from ossbench.reports.entries import Entry
from ossbench.reports.photographs import photographs

_MOST_CARDS = 8
_WORST_SHARE = 20  # The worst are one in so many of the matched pairs, and as many mismatched.


def _worst_pairs(table: Columns, same: bool, count: int) -> Ints:
    """A pair that several splits test counts once."""
    rows = np.flatnonzero(table["same"] == same)
    found: dict[frozenset[str], int] = {}
    for row in rows[np.argsort(table["score"][rows] * (1 if same else -1), kind="stable")]:
        if len(found) == count:
            break
        found.setdefault(frozenset((table["left"][row], table["right"][row])), row)
    return np.array(list(found.values()), np.int64)


def _of_pairs(entry: Entry, with_images: bool) -> list[Section]:
    result, table = entry.first, entry.first.scores
    if table["left"][0] == table["right"][0] and len(set(table["left"])) == 1:  # No names.
        return []
    count = int(np.clip(table["same"].sum() // _WORST_SHARE, _MOST_CARDS, HIGHEST_KEPT))
    cards, tallies = [], {}
    for same, kind in (True, "matched"), (False, "mismatched"):
        rows = _worst_pairs(table, same, count)
        tallies[kind] = Counter([*table["left"][rows], *table["right"][rows]])
        for row in rows[:_MOST_CARDS]:
            names = [table["left"][row], table["right"][row]]
            lines = [*names, f"{kind}, score {table['score'][row]:+.3f}"]
            cards.append(Card(lines, photographs(result, names, with_images)))
    often = [
        Card(
            [name, " and ".join(f"{own[name]} {kind}" for kind, own in tallies.items())],
            photographs(result, [name], with_images),
        )
        for name, times in sum(tallies.values(), Counter[str]()).most_common(_MOST_CARDS)
        if times > 1
    ]
    pairs = "The matched pairs that score lowest, and the mismatched ones that score highest."
    images = f"Among the {count:,} worst of each kind. An image in many may have a wrong label."
    return [
        Section(f"The worst pairs of {entry.label}", [pairs], cards=cards),
        Section(f"Images most often in the worst pairs of {entry.label}", [images], cards=often),
    ]


def _of_probes(entry: Entry, with_images: bool) -> list[Section]:
    table, misses = entry.first.scores, defaultdict(list)
    order = np.lexsort((-table["score"], -table["rank"]))
    for row in order[table["rank"][order] > 1]:
        misses[table["probe"][row]].append(row)
    tries, cards = Counter(table["probe"].tolist()), []
    for name in sorted(misses, key=lambda name: -len(misses[name]))[: 2 * _MOST_CARDS]:
        row = misses[name][0]
        lines = [name, f"labelled {table['label'][row]}, taken for {table['predicted'][row]}"]
        lines += [f"its label ranks {table['rank'][row]}"]
        lines += [f"missed {len(misses[name])} of {tries[name]} times"] * (tries[name] > 1)
        cards.append(Card(lines, photographs(entry.first, [name], with_images)))
    text = "Those missed most often, and then by the most ranks. Their labels may be wrong."
    return [Section(f"The worst probes of {entry.label}", [text], cards=cards)]


def worst_sections(entry: Entry, with_images: bool) -> list[Section]:
    of = _of_pairs if "same" in entry.first.scores else _of_probes
    return [section for section in of(entry, with_images) if section.cards]
