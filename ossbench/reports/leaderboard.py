"""Methods side by side: how they rank, and whether their differences are significant."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

from ossbench.contract.errors import UserError, suggest
from ossbench.measures.significance import Difference, holm, joined_test
from ossbench.reports.mean_rank import FEWEST_BENCHMARKS
from ossbench.reports.method_runs import MethodRuns, with_changed_data
from ossbench.reports.naming import differing_settings, is_called, names_of
from ossbench.reports.remarks import attributed
from ossbench.reports.summaries import other_values
from ossbench.storage.redaction import Redactor

LEVEL = 0.05

Block = list[MethodRuns]  # Methods that are ranked against each other.


class PairedTest(NamedTuple):
    """The test of `method` minus `reference`. `adjusted` is its p-value after Holm's correction."""

    method: MethodRuns
    reference: MethodRuns
    difference: Difference
    adjusted: float

    @property
    def significant(self) -> bool:
        """Whether the corrected p-value is below the level."""
        return bool(self.adjusted < LEVEL)

    @property
    def gain(self) -> float:
        """The difference, signed so that it is positive if the method is the better one."""
        lower_is_better = self.method.ranked_by in self.method.first.lower_is_better
        return -self.difference.mean if lower_is_better else self.difference.mean

    @property
    def verdict(self) -> str:
        """How the method compares: "better", "worse" or "not significant"."""
        if not self.significant:
            return "not significant"
        return "better" if self.gain > 0 else "worse"


def _linked_by_items(methods: Sequence[MethodRuns]) -> list[Block]:
    """Put methods together that are linked by runs on the same test items."""
    blocks: list[tuple[set[str], Block]] = []
    for method in methods:
        linked = [(items, block) for items, block in blocks if items & method.items]
        blocks = [(items, block) for items, block in blocks if not items & method.items]
        all_items = method.items.union(*(items for items, _ in linked))
        members = [other for _, block in linked for other in block]
        blocks.append((all_items, [*members, method]))
    return [block for _, block in blocks]


def _ranking_value(block: Block, asked: str | None) -> str | None:
    """Return the name that was asked for if some method has it, or else a headline of all."""
    if asked and any(method.value(asked) is not None for method in block):
        return asked
    for headline in (method.first.headline for method in block):
        if all(method.value(headline) is not None for method in block):
            return headline
    return None


def _ranked(block: Block, asked: str | None) -> Iterator[Block]:
    """Rank a block. If its methods share no value, it splits by their headlines."""
    shared = _ranking_value(block, asked)
    for method in block:
        method.ranked_by = shared or method.first.headline
    for name in dict.fromkeys(method.ranked_by for method in block):
        members = [method for method in block if method.ranked_by == name]
        yield sorted(members, key=lambda method: -method.merit(method.ranked_by))


def _listed(methods: Sequence[MethodRuns]) -> str:
    return "; ".join(method.name for method in methods)


class Leaderboard:
    """Ranked `blocks` of methods. Each is tested against its `baseline`, or else against its best.

    The first of `asked_values` ranks and is tested. All of them go into a paper's table.
    `missing` has a line for each run that should be here, and is not.
    """

    def __init__(
        self,
        methods: Sequence[MethodRuns],
        baseline: str | MethodRuns | None = None,
        asked_values: Sequence[str] = (),
        missing: Sequence[str] = (),
    ) -> None:
        self.missing = list(missing)
        known = {name for method in methods for name in method.first.metrics}
        if unknown := [name for name in asked_values if name not in known]:
            raise UserError(f"No run has the value '{unknown[0]}'. {suggest(unknown[0], known)}")
        self.asked_values = list(dict.fromkeys(asked_values))
        runs = [run for method in methods for run in method.runs]
        self.redactor = Redactor([(run.config, run.dataset) for run in runs])
        for method, settings in zip(methods, differing_settings(methods), strict=True):
            method.settings = settings
        for method, name in zip(methods, names_of(methods, self.redactor), strict=True):
            method.name = name

        asked = next(iter(asked_values), None)
        blocks = [block for linked in _linked_by_items(methods) for block in _ranked(linked, asked)]
        # Values on different test data do not compare, so blocks keep the order of their runs.
        self.blocks = sorted(blocks, key=lambda block: min(map(list(methods).index, block)))
        self.methods = [method for block in self.blocks for method in block]
        for number, block in enumerate(self.blocks, 1):
            for rank, method in enumerate(block, 1):
                method.block = number
                method.rank = rank if len(block) > 1 or len(self.blocks) == 1 else None
        self.baselines = [] if baseline is None else self._baselines(baseline)
        self.ranking_values = list(dict.fromkeys(method.ranked_by for method in self.methods))

    def _baselines(self, text: str | MethodRuns) -> list[MethodRuns]:
        if isinstance(text, MethodRuns):
            return [text]
        found = [method for method in self.methods if method.name == text]
        found = found or [method for method in self.methods if is_called(method, text)]
        if not found:
            names = [method.name for method in self.methods[:20]]
            raise UserError(f"The baseline '{text}' is none of these runs. {suggest(text, names)}")
        for block in self.blocks:
            names = [method.name for method in block if method in found]
            if len(names) > 1:
                raise UserError(
                    f"The baseline '{text}' fits {len(names)} runs, such as '{names[0]}' and "
                    f"'{names[1]}'. Name one of them."
                )
        return found

    def _reference(self, block: Block) -> MethodRuns:
        return next((method for method in block if method in self.baselines), block[0])

    def _possible_tests(self, block: Block) -> int:
        """The best was picked by these very scores, so without a baseline every pair counts."""
        if self._reference(block) in self.baselines:
            return len(block) - 1
        return comb(len(block), 2)

    @property
    def family(self) -> int:
        """The number of tests that Holm's correction covers: all blocks', and one over them."""
        over_blocks = len(self.blocks) >= FEWEST_BENCHMARKS
        return sum(map(self._possible_tests, self.blocks)) + over_blocks

    def _differences(self, block: Block) -> Iterator[tuple[MethodRuns, MethodRuns, Difference]]:
        reference = self._reference(block)
        others = [method for method in block if method is not reference]
        if others and (reference_samples := reference.samples()):
            for method in others:
                if method.items & reference.items and (samples := method.samples()):
                    yield method, reference, joined_test(samples, reference_samples)

    @cached_property
    def tests(self) -> list[PairedTest]:
        """The test of each method that can be tested against its block's reference."""
        tested = [found for block in self.blocks for found in self._differences(block)]
        adjusted = holm([difference.p for _, _, difference in tested], self.family)
        return [PairedTest(*found, p) for found, p in zip(tested, adjusted, strict=True)]

    @cached_property
    def test_of(self) -> dict[MethodRuns, PairedTest]:
        """The tests, by method."""
        return {test.method: test for test in self.tests}

    @cached_property
    def other_values(self) -> list[str]:
        """The names of the values that do not rank, those first that were asked for."""
        runs = [method.first for method in self.methods]
        names = [name for run in runs for name in (run.headline, *other_values(run))]
        shown = {name + suffix for name in self.ranking_values for suffix in ("", "_se")}
        return [name for name in dict.fromkeys([*self.asked_values, *names]) if name not in shown]

    def _ranking_warnings(self) -> Iterator[str]:
        runs = [run for method in self.methods for run in method.runs]
        are_benchmarks = all(run.config.get("benchmark") for run in runs)
        if len(self.blocks) > 1 and not are_benchmarks:
            yield (
                f"These runs have {len(self.blocks)} different sets of data or splits. Only runs "
                "with the same are ranked and tested against each other."
            )
        for methods in with_changed_data(self.methods):
            yield f"These have the same settings, but their data differs: {_listed(methods)}."
        # Benchmarks differ in their protocols by design, so there only a block's methods count.
        groups = self.blocks if are_benchmarks else [self.methods]
        found = (sorted({run.category for m in group for run in m.runs}) for group in groups)
        if len(categories := max(found, key=len)) > 1:
            yield f"The reporting categories differ: {'; '.join(categories)}."
        exempt = {*self.test_of, *map(self._reference, self.blocks)}
        if untested := [method for method in self.methods if method not in exempt]:
            yield (
                f"Not tested: {_listed(untested)}. A test needs the same items on both sides, "
                "and the value for each split or item."
            )
        if uneven := [t.method for t in self.tests if t.method.items != t.reference.items]:
            yield f"Tested only on the seeds that both sides have: {_listed(uneven)}."
        if any(test.reference not in self.baselines for test in self.tests) and self.baselines:
            yield "Runs on other items than the baseline's are tested against their best."
        if any(run.synthetic for run in runs):
            yield "Scores on synthetic data say nothing about real images."

    def warnings(self) -> list[str]:
        """Return what a reader must know to read the ranking, and then the runs' own warnings."""
        of_runs = attributed({method.name: method.warnings for method in self.methods})
        return [self.redactor.text(text) for text in (*self._ranking_warnings(), *of_runs)]
