"""One table of methods by benchmarks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ossbench.config.settings import name_of_test
from ossbench.contract.arrays import Floats
from ossbench.measures.significance import holm
from ossbench.reports.leaderboard import LEVEL, Leaderboard
from ossbench.reports.mean_rank import FEWEST_BENCHMARKS, MeanRank, mean_ranks, overall_test
from ossbench.reports.method_runs import MethodRuns, settings_of
from ossbench.reports.naming import names_across_benchmarks
from ossbench.reports.summaries import p_text, value_header
from ossbench.reports.table import Table

MISSING = "missing"
_NAMED_BENCHMARK = re.compile(r"(?:^| )benchmark=([^\s:]+)")


def _column_names(board: Leaderboard) -> list[str]:
    names = []
    for block in board.blocks:
        first = block[0].first
        name = name_of_test(settings_of(first)) or first.dataset.get("name") or "test data"
        names.append(board.redactor.text(name))
    counts = Counter(names)
    return [f"{name} {n}" if counts[name] > 1 else name for n, name in enumerate(names, 1)]


@dataclass(frozen=True)
class Suite:
    """A comparison's methods by name, in each of its `columns`. One without any run is empty."""

    board: Leaderboard
    columns: dict[str, dict[str, MethodRuns]]

    @classmethod
    def of(cls, board: Leaderboard) -> Self | None:
        """Return the table, or None unless there are several tests, of the same methods."""
        name_of = dict(zip(board.methods, names_across_benchmarks(board.methods), strict=True))
        by_name = [{board.redactor.text(name_of[m]): m for m in block} for block in board.blocks]
        columns = dict(zip(_column_names(board), by_name, strict=True))
        for line in board.missing:
            if named := _NAMED_BENCHMARK.search(line):
                columns.setdefault(named[1], {})
        is_ambiguous = sum(map(len, by_name)) < len(board.methods)
        recurs = len(set(name_of.values())) < len(name_of)
        is_named = any("benchmark" in settings_of(method.first) for method in board.methods)
        if len(columns) < 2 or is_ambiguous or not (recurs or is_named):
            return None
        return cls(board, columns)

    @cached_property
    def _tested(self) -> list[dict[str, MethodRuns]]:
        return [column for column in self.columns.values() if column]

    @cached_property
    def _everywhere(self) -> list[str]:
        return [name for name in self._tested[0] if all(name in c for c in self._tested)]

    @cached_property
    def _merits(self) -> Floats:
        rows = [[column[name] for name in self._everywhere] for column in self._tested]
        return np.array([[method.merit(method.ranked_by) for method in row] for row in rows])

    @cached_property
    def ranks(self) -> dict[str, MeanRank]:
        """The mean rank, best first, of each method that ran on every benchmark with results."""
        if len(self._everywhere) < 2 or len(self._tested) < 2:
            return {}
        rows = [[column[name] for name in self._everywhere] for column in self._tested]
        errors = np.array([[method.error(method.ranked_by) or 0 for method in row] for row in rows])
        found = zip(self._everywhere, mean_ranks(self._merits, errors), strict=True)
        return dict(sorted(found, key=lambda item: item[1].value))

    @cached_property
    def overall(self) -> tuple[str, float] | None:
        """The name and the corrected p-value of the test over benchmarks, if they suffice."""
        if not self.ranks or (found := overall_test(self._merits)) is None:
            return None
        paired = [test.difference.p for test in self.board.tests]
        return found[0], float(holm([found[1], *paired], self.board.family)[0])

    @property
    def methods(self) -> list[str]:
        """The methods' names, by their mean rank."""
        return list(dict.fromkeys([*self.ranks, *(n for c in self._tested for n in c)]))

    @property
    def is_complete(self) -> bool:
        """Whether every method has a result on every benchmark."""
        full = all(len(column) == len(self.methods) for column in self.columns.values())
        return full and not self.board.missing

    def header(self, benchmark: str) -> tuple[str, str]:
        """Return a column's name, and that of its value."""
        if not (column := self.columns[benchmark]):
            return benchmark, ""
        method = next(iter(column.values()))
        direction = " (lower is better)" if method.ranked_by in method.first.lower_is_better else ""
        return method.first.marked(benchmark), value_header(method.ranked_by) + direction

    @property
    def rank_header(self) -> str:
        """The header of the mean ranks, which says so if they leave benchmarks out."""
        is_whole = len(self._tested) == len(self.columns)
        return (
            "mean rank" if is_whole else f"mean rank on {len(self._tested)} of {len(self.columns)}"
        )

    def rank_text(self, name: str) -> str:
        """Return a method's mean rank with its interval."""
        rank = self.ranks.get(name)
        return f"{rank.value:.2f} ({rank.low:.1f} to {rank.high:.1f})" if rank else "none"

    def is_best(self, method: MethodRuns) -> bool:
        """Return whether no method of that benchmark has a better value, and some has a worse."""
        merits = [other.merit(other.ranked_by) for other in self.board.blocks[method.block - 1]]
        return bool(max(merits) == method.merit(method.ranked_by) > min(merits))

    def differs(self, method: MethodRuns) -> bool:
        """Return whether a method's paired test is significant."""
        return method in self.board.test_of and self.board.test_of[method].significant

    def _cell(self, method: MethodRuns | None) -> str:
        if method is None or (value := method.value(method.ranked_by)) is None:
            return MISSING
        error = method.error(method.ranked_by)
        text = f"{value:.4f}" if error is None else f"{value:.4f} ± {error:.4f}"
        marks = {"*": self.is_best(method), "†": self.differs(method)}
        return " ".join([text, *(mark for mark, applies in marks.items() if applies)])

    def table(self) -> Table:
        """Return the table as text."""
        headers = [": ".join(filter(None, self.header(name))) for name in self.columns]
        rows = [
            [name, *(self._cell(column.get(name)) for column in self.columns.values())]
            for name in self.methods
        ]
        if not self.ranks:
            return Table(["method", *headers], rows)
        ranked = [[*row, self.rank_text(row[0])] for row in rows]
        return Table(["method", *headers, self.rank_header], ranked)

    def remarks(self, best: str = "*") -> Sequence[str]:
        """Return what the marks mean, and what the tests found. `best` names the best's mark."""
        remarks = []
        if not self.is_complete:
            remarks.append("The suite is incomplete. Only methods with every result have a rank.")
        if self.board.tests:
            reference = "the baseline" if self.board.baselines else "the best"
            remarks.append(
                f"{best} marks the best, and † a significant difference from {reference} of that "
                f"benchmark (paired, p < {LEVEL}). Holm's correction covers all "
                f"{self.board.family} tests that could be made, over all benchmarks together."
            )
        if self.overall:
            name, p = self.overall
            remarks.append(
                f"{name} of whether the methods differ over the benchmarks gives p = "
                f"{p_text(p)}, after that correction."
            )
        elif self.ranks:
            remarks.append(f"A test over the benchmarks needs {FEWEST_BENCHMARKS} of them.")
        return remarks
