"""A run's worst pairs or probes, and the images most often in them. Wrong labels show there."""

from collections import Counter, defaultdict

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.measures.scores import FAILED, HIGHEST_KEPT, Columns
from ossbench.reports.document import Card, Section
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.photographs import photographs

_MOST_CARDS = 8
_WORST_SHARE = 20  # The worst are one in so many of the matched pairs, and as many mismatched.


def _worst_pairs(table: Columns, same: bool, count: int) -> Ints:
    """Return the rows of the worst pairs of one kind. A pair in several splits counts once."""
    rows = np.flatnonzero((table["same"] == same) & (table["score"] > FAILED))
    found: dict[frozenset[str], int] = {}
    for row in rows[np.argsort(table["score"][rows] * (1 if same else -1), kind="stable")]:
        if len(found) == count:
            break
        found.setdefault(frozenset((table["left"][row], table["right"][row])), row)
    return np.array(list(found.values()), np.int64)


def _pair_sections(method: MethodRuns, with_images: bool) -> list[Section]:
    result = method.first
    table = result.scores
    if table["left"][0] == table["right"][0] and len(set(table["left"])) == 1:  # No names.
        return []
    count = int(np.clip(table["same"].sum() // _WORST_SHARE, _MOST_CARDS, HIGHEST_KEPT))
    pair_cards = []
    tallies = {}
    for same, kind in (True, "matched"), (False, "mismatched"):
        rows = _worst_pairs(table, same, count)
        tallies[kind] = Counter([*table["left"][rows], *table["right"][rows]])
        for row in rows[:_MOST_CARDS]:
            names = [table["left"][row], table["right"][row]]
            lines = [*names, f"{kind}, score {table['score'][row]:+.3f}"]
            pair_cards.append(Card(lines, photographs(result, names, with_images)))

    image_cards = []
    for name, times in sum(tallies.values(), Counter[str]()).most_common(_MOST_CARDS):
        if times > 1:
            counts = " and ".join(f"{tally[name]} {kind}" for kind, tally in tallies.items())
            image_cards.append(Card([name, counts], photographs(result, [name], with_images)))
    pairs = "The matched pairs that score lowest, and the mismatched ones that score highest."
    images = f"Among the {count:,} worst of each kind. An image in many may have a wrong label."
    return [
        Section(f"The worst pairs of {method.name}", [pairs], cards=pair_cards),
        Section(
            f"Images most often in the worst pairs of {method.name}", [images], cards=image_cards
        ),
    ]


def _probe_sections(method: MethodRuns, with_images: bool) -> list[Section]:
    table = method.first.scores
    order = np.lexsort((-table["score"], -table["rank"]))
    misses = defaultdict(list)
    for row in order[table["rank"][order] > 1]:
        misses[table["probe"][row]].append(row)
    tries = Counter(table["probe"].tolist())
    cards = []
    for name in sorted(misses, key=lambda name: -len(misses[name]))[: 2 * _MOST_CARDS]:
        row = misses[name][0]
        lines = [
            name,
            f"labelled {table['label'][row]}, taken for {table['predicted'][row]}",
            f"its label ranks {table['rank'][row]}",
        ]
        if tries[name] > 1:
            lines.append(f"missed {len(misses[name])} of {tries[name]} times")
        cards.append(Card(lines, photographs(method.first, [name], with_images)))
    text = "Those missed most often, and then by the most ranks. Their labels may be wrong."
    return [Section(f"The worst probes of {method.name}", [text], cards=cards)]


def worst_sections(method: MethodRuns, with_images: bool) -> list[Section]:
    """Return the sections on the worst pairs or probes of a method's first run."""
    if "score" not in method.first.scores:  # A clustering has no score for each item.
        return []
    sections = _pair_sections if "same" in method.first.scores else _probe_sections
    return [section for section in sections(method, with_images) if section.cards]
