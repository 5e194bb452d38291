"""The tables of a comparison."""

from itertools import zip_longest

import numpy as np

from ossbench.measures.significance import fold_values
from ossbench.reports.leaderboard import Leaderboard, PairedTest
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.summaries import p_text, value_header
from ossbench.reports.table import ABSENT, Table

TextColumns = dict[str, list[str]]  # By header, a cell for each method.

_TEST_HEADERS = ("against", "difference", "difference_low", "difference_high", "p", "p_holm")


def _number_text(value: float | None) -> str:
    return ABSENT if value is None else f"{value:.4f}"


def _with_error(method: MethodRuns, name: str) -> str:
    value = method.value(name)
    if value is None:
        return ABSENT
    error = method.error(name)
    return method.first.marked(f"{value:.4f}" if error is None else f"{value:.4f} ± {error:.4f}")


def _name_column(board: Leaderboard) -> TextColumns:
    return {"method": [method.name for method in board.methods]}


def _table(board: Leaderboard, columns: TextColumns) -> Table:
    """Put the methods' names first, and leave out empty columns."""
    return Table.of_columns(_name_column(board) | columns)


def _rank_columns(board: Leaderboard) -> TextColumns:
    columns = {"rank": [str(method.rank or ABSENT) for method in board.methods]}
    if len(board.blocks) == 1:
        return columns
    return {"test data": [str(method.block) for method in board.methods]} | columns


def _warning_column(board: Leaderboard) -> TextColumns:
    return {"warnings": [str(len(method.warnings) or ABSENT) for method in board.methods]}


def _setting_columns(board: Leaderboard) -> TextColumns:
    keys = board.methods[0].settings
    return {key: [method.settings[key] for method in board.methods] for key in keys}


def _ranking_columns(board: Leaderboard) -> TextColumns:
    columns = {}
    for name in board.ranking_values:
        header = value_header(name)
        if any(method.error(name) is not None for method in board.methods):
            header += " ± SE"
        columns[header] = [_with_error(method, name) for method in board.methods]
    return columns


def _seed_columns(board: Leaderboard) -> TextColumns:
    joined = any(len(method.runs) > 1 for method in board.methods)
    if not joined and len({method.seeds for method in board.methods} - {""}) < 2:
        return {}
    return {
        "seeds": [method.seeds or ABSENT for method in board.methods],
        "SD of seeds": [_number_text(method.seed_deviation()) for method in board.methods],
    }


def _other_columns(board: Leaderboard) -> TextColumns:
    return {
        value_header(name): [_number_text(method.value(name)) for method in board.methods]
        for name in board.other_values
    }


def summary(board: Leaderboard) -> Table:
    """Return the terminal's table, with every setting that differs and every value."""
    columns = _setting_columns(board)
    distinct = len(set(zip(*columns.values(), strict=True))) == len(board.methods)
    if not distinct or any(method.name == method.given_name for method in board.methods):
        columns = _name_column(board)
    columns |= _ranking_columns(board) | _seed_columns(board) | _other_columns(board)
    return Table.of_columns(_rank_columns(board) | columns | _warning_column(board))


def _verdict(board: Leaderboard, method: MethodRuns) -> str:
    test = board.test_of.get(method)
    if test is None:
        return "baseline" if method in board.baselines else ABSENT
    if not test.significant:
        return f"not significantly different from {test.reference.name}"
    return f"significantly {test.verdict} than {test.reference.name}"


def _interval_text(method: MethodRuns) -> str:
    ends = method.interval(method.ranked_by)
    return " to ".join(map(_number_text, ends)) if ends else ABSENT


def headline(board: Leaderboard) -> Table:
    """Return the ranking alone, which is narrow enough for any page."""
    methods = board.methods
    columns = _rank_columns(board)
    if len(board.ranking_values) > 1:
        columns["ranked by"] = [value_header(method.ranked_by) for method in methods]
        columns["value ± SE"] = [_with_error(method, method.ranked_by) for method in methods]
    else:
        columns |= _ranking_columns(board)
    columns["95% interval"] = [_interval_text(method) for method in methods]
    columns["paired test"] = [_verdict(board, method) for method in methods]
    return _table(board, columns | _seed_columns(board) | _warning_column(board))


def other_values(board: Leaderboard) -> Table:
    """Return the values that do not rank."""
    return _table(board, _other_columns(board))


def settings(board: Leaderboard) -> Table:
    """Return the settings in which the methods differ."""
    return _table(board, _setting_columns(board))


def tests(board: Leaderboard) -> Table:
    """Return the paired tests."""
    rows = [
        (
            method.name,
            reference.name,
            f"{difference.mean:+.4f}",
            f"{difference.low:+.4f} to {difference.high:+.4f}",
            p_text(difference.p),
            p_text(adjusted),
        )
        for method, reference, difference, adjusted in board.tests
    ]
    return Table(("method", "against", "difference", "95% interval", "p", "p (Holm)"), rows)


def _fold_differences(test: PairedTest) -> list[float]:
    shared = test.method.items & test.reference.items
    if len(shared) > 1:  # One seed's folds are not another's.
        return []
    means = []
    for method in test.method, test.reference:
        paired = [run for run in method.runs if run.splits["items"] in shared]
        by_run = [fold_values(run, method.ranked_by) for run in paired]
        known = [values for values in by_run if values is not None]
        if not known:
            return []
        means.append(np.mean(known, axis=0))
    return list(means[0] - means[1])


def fold_differences(board: Leaderboard) -> Table:
    """Return each test's difference in each fold."""
    columns = {}
    for test in board.tests:
        if differences := _fold_differences(test):
            header = f"{test.method.name} − {test.reference.name}"
            columns[header] = [f"{difference:+.4f}" for difference in differences]
    by_fold = zip_longest(*columns.values(), fillvalue=ABSENT)
    rows = [(fold, *cells) for fold, cells in enumerate(by_fold, 1)]
    return Table(("fold or repeat", *columns), rows)


def _mean_seconds(method: MethodRuns, stage: str) -> str:
    return f"{np.mean([run.timings.get(stage, 0) for run in method.runs]):.1f}"


def timings(board: Leaderboard) -> Table:
    """Return each method's mean seconds, in total and by stage."""
    stages = {stage for method in board.methods for stage in method.first.timings}
    columns = {
        stage: [_mean_seconds(method, stage) for method in board.methods]
        for stage in sorted(stages, key=lambda stage: (stage != "total", stage))
    }
    return _table(board, columns)


def runs(board: Leaderboard) -> Table:
    """Return a row for each run."""
    rows = [
        (method.name, run.name, run.category, run.id)
        for method in board.methods
        for run in method.runs
    ]
    return Table(("method", "run", "category", "folder"), rows)


def _record(board: Leaderboard, method: MethodRuns) -> dict[str, object]:
    record: dict[str, object] = {
        "folder": " ".join(run.id for run in method.runs).strip(),
        "name": method.first.name,
        "method": method.name,
    }
    record |= {key: None if value == ABSENT else value for key, value in method.settings.items()}
    for name in board.ranking_values:
        low, high = method.interval(name) or (None, None)
        record |= {name: method.value(name), f"{name}_se": method.error(name)}
        record |= {f"{name}_low": low, f"{name}_high": high}
    record |= {name: method.value(name) for name in board.other_values}
    record |= {"seeds": method.seeds, "seeds_sd": method.seed_deviation()}
    record |= dict.fromkeys(_TEST_HEADERS)
    if test := board.test_of.get(method):
        cells = (test.reference.name, *test.difference, test.adjusted)
        record |= zip(_TEST_HEADERS, cells, strict=True)
    record |= {"category": method.first.category, "synthetic": method.first.synthetic}
    record |= {"test_data": method.block, "rank": method.rank}
    record["warnings"] = " ".join(method.warnings)
    return dict(board.redactor.data(record))


def numbers(board: Leaderboard) -> Table:
    """Return every value and test for a spreadsheet: unrounded, and None where one is missing."""
    records = [_record(board, method) for method in board.methods]
    return Table(list(records[0]), [list(record.values()) for record in records])
