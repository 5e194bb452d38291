"""A comparison as plain data, for `compare --json`."""

from math import isfinite, isnan
from typing import Any

from ossbench.reports.leaderboard import LEVEL, Leaderboard, PairedTest
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.overview import what_was_tested
from ossbench.reports.suite import Suite
from ossbench.reports.table import ABSENT


def _strict(value: Any) -> Any:
    """Replace the numbers that JSON lacks: NaN with None, and infinities with text."""
    if isinstance(value, dict):
        return {key: _strict(held) for key, held in value.items()}
    if isinstance(value, list):
        return [_strict(held) for held in value]
    if isinstance(value, float) and not isfinite(value):
        return None if isnan(value) else str(value)
    return value


def _test(test: PairedTest) -> dict[str, Any]:
    return {
        "against": test.reference.name,
        "difference": test.difference.mean,
        "interval": [test.difference.low, test.difference.high],
        "p": test.difference.p,
        "p_holm": test.adjusted,
        "verdict": test.verdict,
    }


def _method(board: Leaderboard, method: MethodRuns) -> dict[str, Any]:
    test = board.test_of.get(method)
    return {
        "name": method.name,
        "runs": [run.id for run in method.runs],
        "settings": {key: value for key, value in method.settings.items() if value != ABSENT},
        "baseline": method in board.baselines,
        "test_data": method.block,
        "rank": method.rank,
        "ranked_by": method.ranked_by,
        "value": method.value(method.ranked_by),
        "standard_error": method.error(method.ranked_by),
        "interval": method.interval(method.ranked_by),
        "values": {name: method.value(name) for name in method.first.metrics},
        "test": _test(test) if test else None,
        "category": method.first.category,
        "synthetic": method.first.synthetic,
        "warnings": method.warnings,
    }


def comparison_record(board: Leaderboard) -> dict[str, Any]:
    """Return the ranking, the tests and the warnings, in types that strict JSON has."""
    record: dict[str, Any] = {
        "tested": what_was_tested(board),
        "warnings": board.warnings(),
        "level": LEVEL,
        "methods": [_method(board, method) for method in board.methods],
    }
    if suite := Suite.of(board):
        record["benchmarks"] = list(suite.columns)
        record["complete"] = suite.is_complete
        record["mean_rank"] = {name: rank.value for name, rank in suite.ranks.items()}
        record["mean_rank_interval"] = {name: list(rank[1:]) for name, rank in suite.ranks.items()}
        if suite.overall:
            record["test_over_benchmarks"] = {"name": suite.overall[0], "p_holm": suite.overall[1]}
    return dict(_strict(board.redactor.data(record)))
