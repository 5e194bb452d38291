"""Methods side by side: how they rank, and whether their differences are real."""

from collections.abc import Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

from ossbench.contract.errors import UserError, suggest
from ossbench.measures.significance import Difference, holm, joined_test
from ossbench.reports.entries import Entry
from ossbench.reports.naming import differing_settings, is_called, names_of
from ossbench.reports.summaries import other_metrics

LEVEL = 0.05


class Test(NamedTuple):
    """`entry` less `reference`. `adjusted` is the p-value after Holm's correction."""

    entry: Entry
    reference: Entry
    difference: Difference
    adjusted: float

    @property
    def significant(self) -> bool:
        return self.adjusted < LEVEL


def _by_items(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Groups that are linked by runs on the same test items."""
    groups: list[tuple[set[str], list[Entry]]] = []
    for entry in entries:
        linked = [group for group in groups if group[0] & entry.items]
        groups = [group for group in groups if not group[0] & entry.items]
        items = entry.items.union(*(items for items, _ in linked))
        groups.append((items, [*(other for _, own in linked for other in own), entry]))
    return [own for _, own in groups]


def _ranked(group: Sequence[Entry], figure: str | None) -> list[list[Entry]]:
    """By the figure asked for, or else by a headline that all have, or else each by its own."""
    headlines = dict.fromkeys(entry.first.headline for entry in group)
    shared = (name for name in headlines if all(e.value(name) is not None for e in group))
    if all(entry.value(figure or "") is None for entry in group):
        figure = next(shared, None)
    for entry in group:
        entry.figure = figure or entry.first.headline
    return [
        sorted((e for e in group if e.figure == name), key=lambda e: -e.merit(e.figure))
        for name in dict.fromkeys(entry.figure for entry in group)
    ]


class Standings:
    """`groups` are ranked, and each has one reference: its `baseline`, or else its best.

    The first of `measures` ranks and is tested; all of them go into a paper's table.
    """

    def __init__(
        self, entries: Sequence[Entry], baseline: str | None = None, measures: Sequence[str] = ()
    ) -> None:
        known = {name for entry in entries for name in entry.first.metrics}
        for name in measures:
            if name not in known:
                raise UserError(f"No run has the figure '{name}'. {suggest(name, known)}")
        self.measures, self.baseline = list(dict.fromkeys(measures)), baseline
        for entry, settings in zip(entries, differing_settings(entries), strict=True):
            entry.settings = settings
        for entry, name in zip(entries, names_of(entries), strict=True):
            entry.name = name
        asked = next(iter(measures), None)
        groups = (own for group in _by_items(entries) for own in _ranked(group, asked))
        self.groups = sorted(groups, key=lambda own: (own[0].figure, -own[0].merit(own[0].figure)))
        self.entries = [entry for group in self.groups for entry in group]
        for number, entry in enumerate(self.entries, 1):
            entry.label = f"#{number}"
        self.baselines = self._baselines(baseline) if baseline is not None else []
        self.figures = list(dict.fromkeys(entry.figure for entry in self.entries))

    def _baselines(self, text: str) -> list[Entry]:
        found = [entry for entry in self.entries if entry.name == text]
        found = found or [entry for entry in self.entries if is_called(entry, text)]
        if not found:
            names = [entry.name for entry in self.entries[:20]]
            raise UserError(f"The baseline '{text}' is none of these runs. {suggest(text, names)}")
        for group in self.groups:
            if len(own := [entry.name for entry in group if entry in found]) > 1:
                raise UserError(
                    f"The baseline '{text}' fits {len(own)} runs, such as '{own[0]}' and "
                    f"'{own[1]}'. Name one of them."
                )
        return found

    @cached_property
    def _pairs(self) -> list[tuple[Entry, Entry]]:
        pairs = []
        for group in self.groups:
            reference = next((entry for entry in group if entry in self.baselines), group[0])
            pairs += [(entry, reference) for entry in group if entry is not reference]
        return pairs

    @cached_property
    def tests(self) -> list[Test]:
        """The best was picked by these very scores, so any pair might have been tested."""
        found, theirs = {}, {own: own.evidence() for own in {own for _, own in self._pairs}}
        for entry, reference in self._pairs:
            other = theirs[reference]
            if other and entry.items & reference.items and (ours := entry.evidence()):
                found[entry, reference] = joined_test(ours, other)
        family = sum(
            len(group) - 1 if set(group) & set(self.baselines) else comb(len(group), 2)
            for group in self.groups
        )
        adjusted = holm([difference.p for difference in found.values()], family)
        return [Test(*pair, d, p) for (pair, d), p in zip(found.items(), adjusted, strict=True)]

    @cached_property
    def test_of(self) -> dict[Entry, Test]:
        return {test.entry: test for test in self.tests}

    @cached_property
    def other_figures(self) -> list[str]:
        runs = [entry.first for entry in self.entries]
        names = (name for run in runs for name in (run.headline, *other_metrics(run)))
        shown = {name + end for name in self.figures for end in ("", "_se")}
        return [name for name in dict.fromkeys([*self.measures, *names]) if name not in shown]

    def warnings(self) -> list[str]:
        found, runs = [], [run for entry in self.entries for run in entry.runs]
        if len(self.groups) > 1:
            found.append(
                f"These runs have {len(self.groups)} different sets of data or splits. Only runs "
                "with the same are pair-tested."
            )
        if len(categories := sorted({run.category for run in runs})) > 1:
            found.append(f"The reporting categories differ: {'; '.join(categories)}.")
        if untested := [entry.label for entry, _ in self._pairs if entry not in self.test_of]:
            found.append(
                f"Not tested: {', '.join(untested)}. A test needs the same items on both sides, "
                "and the figure for each split or item."
            )
        if uneven := [t.entry.label for t in self.tests if t.entry.items != t.reference.items]:
            found.append(f"Tested only on the seeds that both sides have: {', '.join(uneven)}.")
        if self.baselines and len(self.baselines) < sum(len(own) > 1 for own in self.groups):
            found.append("Runs on other items than the baseline's are tested against their best.")
        if len(runs) > len(self.entries):
            found.append(
                "Runs that differ only by seed are averaged. Their errors and intervals are those "
                "of one seed, since more seeds bring no more images."
            )
        if any(run.synthetic for run in runs):
            found.append("Scores on synthetic data say nothing about real images.")
        return found
