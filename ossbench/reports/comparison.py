"""A comparison of runs: a page, a table for a paper, a data frame and plots."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.reports import leaderboard_tables as tables
from ossbench.reports.curves import plots
from ossbench.reports.disagreements import disagreement_sections
from ossbench.reports.document import Section, html_table, write_document
from ossbench.reports.gate import Gate, check_against_baseline
from ossbench.reports.groups import group_table
from ossbench.reports.leaderboard import Leaderboard
from ossbench.reports.method_runs import MethodRuns, joined_by_seed
from ossbench.reports.overview import meaning_of_tests, what_was_tested
from ossbench.reports.paper_table import PREVIEW, paper_table, suite_table
from ossbench.reports.ranked_lists import ranked_list_sections
from ossbench.reports.record import comparison_record
from ossbench.reports.remarks import attributed
from ossbench.reports.suite import Suite
from ossbench.reports.table import printable
from ossbench.reports.trends import trend_plots
from ossbench.reports.worst import worst_sections
from ossbench.storage.atomic import write_text

Run = Result | str | Path
Runs = Iterable[Run] | Mapping[str, Run | Iterable[Run]]
Loader = Callable[[str | Path], list[Result]]

_MOST_CURVES = 20
_MOST_INSPECTED = 3
_TESTS = (
    "With several splits, the t-test is on each split's own value, so a difference can depart "
    "from that of two pooled values. Folds and trials get Nadeau and Bengio's correction; "
    "repeats of a search, and a single split, are tested over their people. "
    "The intervals are not corrected for the number of tests."
)
_SEEDS = (
    "Runs that differ only by seed are averaged. Their errors and intervals are those of one seed, "
    "since more seeds bring no more images."
)
_SECONDS = "Stages are summed over threads, and take no time where the cache served them."


class Comparison:
    """Ranked methods with their paired tests, as `compare` returns them.

    In a notebook it displays as a table.

    Attributes
    ----------
    warnings : list of str
        What a reader must know, such as that some runs had other test items, and then the runs'
        own warnings.
    """

    def __init__(self, board: Leaderboard) -> None:
        self._board = board
        self._suite = Suite.of(board)

    def by_benchmark(self) -> Any:
        """Return the table of methods by benchmarks, unrounded.

        Returns
        -------
        pandas.DataFrame
            A row for each method, and a column with each benchmark's ranking value, which is NaN
            where a result is missing. Then come `mean_rank`, `mean_rank_low` and `mean_rank_high`.
        """
        import pandas as pd

        if (suite := self._suite) is None:
            raise UserError("These runs are not of the same methods on several benchmarks.")
        columns: dict[str, dict[str, float | None]] = {
            benchmark: {name: method.value(method.ranked_by) for name, method in column.items()}
            for benchmark, column in suite.columns.items()
        }
        for at, header in enumerate(("mean_rank", "mean_rank_low", "mean_rank_high")):
            columns[header] = {name: rank[at] for name, rank in suite.ranks.items()}
        return pd.DataFrame(columns, pd.Index(suite.methods, name="method"), dtype=float)

    def table(self) -> Any:
        """Return every value and test, unrounded.

        Returns
        -------
        pandas.DataFrame
            A row for each method, best first, indexed by the method's name.
        """
        import pandas as pd

        numbers = tables.numbers(self._board)
        return pd.DataFrame(numbers.rows, columns=numbers.header).set_index("method")

    def figures(self) -> dict[str, Figure]:
        """Plot the curves of the first 20 methods and of the baseline, each for its first seed.

        Returns
        -------
        dict of str to matplotlib.figure.Figure
            The plots by the curve's name, such as "roc", "det" or "cmc". Over named benchmarks,
            names start with the benchmark's. A number that the runs vary gives a plot such as
            "accuracy_by_similarity_ridge".
        """
        board = self._board
        shown = board.methods[:_MOST_CURVES]
        shown += [method for method in board.baselines if method not in shown]
        names = [method.first.marked(method.name) for method in shown]
        if self._suite is None or not any(m.first.config.get("benchmark") for m in shown):
            return plots([method.first for method in shown], names) | trend_plots(board)
        figures = {}
        for benchmark, column in self._suite.columns.items():  # Their curves do not compare.
            runs = {name: method.first for name, method in list(column.items())[:_MOST_CURVES]}
            for name, figure in plots(list(runs.values()), list(runs), det=False).items():
                figure.suptitle(self._suite.header(benchmark)[0], parse_math=False)
                figures[re.sub(r"\W+", "_", f"{benchmark}_{name}")] = figure
        return figures | trend_plots(board)

    def latex(self) -> str:
        """Return the ranking as a LaTeX `tabular`, which needs no package."""
        return suite_table(self._suite) if self._suite else paper_table(self._board)

    @property
    def warnings(self) -> list[str]:
        """What a reader must know to read the ranking."""
        return self._board.warnings()

    def to_dict(self) -> dict[str, Any]:
        """Return the ranking, the tests and the warnings as plain data, as `--json` prints them."""
        return comparison_record(self._board)

    def gate(self, margin: float = 0.0) -> Gate:
        """Check that no method is significantly worse than the baseline by more than a margin.

        Parameters
        ----------
        margin : float, default=0.0
            The loss that is tolerated, in the units of the ranking value.

        Returns
        -------
        Gate
            It has `passed`, and by name the methods that are `worse` or are `untested`.

        Examples
        --------
        >>> assert ossbench.compare([new], baseline=old).gate(margin=0.005).passed
        """
        return check_against_baseline(self._board, margin)

    def save(self, folder: str | Path, images: bool = False, missing: Sequence[str] = ()) -> Path:
        """Write the files that `ossbench compare` writes. None of them holds an absolute path.

        Parameters
        ----------
        folder : str or Path
            Where to write. It is made if it does not exist.
        images : bool, default=False
            Whether the page shows the photographs: the worst pairs, and some ranked lists.
        missing : sequence of str, default=()
            Lines for the page about runs that could not be compared.

        Returns
        -------
        Path
            The HTML page.
        """
        folder = Path(folder)
        board = self._board
        sections = [Section("What was tested", what_was_tested(board), kind="summary")]
        absent = dict.fromkeys([*board.missing, *missing])
        if warnings := [*self.warnings, *(f"Missing: {line}" for line in absent)]:
            sections.append(Section("Warnings", warnings, kind="warning"))
        if suite := self._suite:
            title = "Methods by benchmarks"
            sections.append(Section(title, table=suite.table(), footnotes=suite.remarks()))
            write_text(folder / "suite.csv", suite.table().csv())
        footnotes = [*meaning_of_tests(board), *self._seed_remarks()]
        sections.append(Section("Results", table=tables.headline(board), footnotes=footnotes))
        sections += self._detail_sections()
        leaders = [block[0] for block in board.blocks]
        for method in leaders if self._suite else board.methods[:_MOST_INSPECTED]:
            sections += ranked_list_sections(method) if images else []
            sections += worst_sections(method, images)
        sections += disagreement_sections(board, images)
        write_document(folder, "compare", "Comparison", sections, board.redactor, ("pdf", "svg"))
        write_text(folder / "compare.csv", tables.numbers(board).csv())
        write_text(folder / "compare.tex", self.latex())
        write_text(folder / "preview.tex", PREVIEW)
        return folder / "compare.html"

    def _seed_remarks(self) -> list[str]:
        return [_SEEDS] if any(len(method.runs) > 1 for method in self._board.methods) else []

    def _curve_remarks(self) -> list[str]:
        remarks = []
        if any(len(method.runs) > 1 for method in self._board.methods):
            remarks.append("Joined runs show their first seed.")
        if len(self._board.methods) > _MOST_CURVES:
            remarks.append(f"The first {_MOST_CURVES} are drawn.")
        return remarks

    def _run_notes(self) -> list[str]:
        notes = {}
        for method in self._board.methods:
            of_runs = (note for run in method.runs for note in run.notes)
            notes[method.name] = [note for note in of_runs if note not in method.warnings]
        return attributed(notes)

    def _detail_sections(self) -> list[Section]:
        board = self._board
        groups = [
            Section(f"Groups of {method.name}", table=group_table(method.first))
            for method in board.methods[:_MOST_INSPECTED]
            if method.first.groups
        ]
        sections = [
            Section("Curves", self._curve_remarks(), figures=self.figures()),
            Section("Paired tests", [_TESTS], tables.tests(board)),
            Section("Other values", table=tables.other_values(board)),
            Section("Settings that differ", table=tables.settings(board)),
            *groups,
            Section("Differences by fold", table=tables.fold_differences(board)),
            Section("Seconds", [_SECONDS], tables.timings(board)),
            Section("Runs and notes", table=tables.runs(board), footnotes=self._run_notes()),
        ]
        return [
            section
            for section in sections
            if section.figures or (section.table and section.table.has_values)
        ]

    def print(self) -> None:
        """Print the values, the paired tests and the warnings."""
        if self._suite:
            self._suite.table().print()
            print(*self._suite.remarks(), sep="\n")
        else:
            tables.summary(self._board).print()
        if (tests := tables.tests(self._board)).has_values:
            print()
            tests.print()
        for remark in self._seed_remarks():
            print(f"Note: {remark}")
        for warning in self.warnings:
            print(f"Warning: {printable(warning)}")

    def _repr_html_(self) -> str:
        warnings = [f"Warning: {text}" for text in self.warnings]
        if self._suite:
            return html_table(self._suite.table(), [*self._suite.remarks(), *warnings])
        return html_table(tables.headline(self._board), [*warnings, *self._seed_remarks()])


def _loaded(runs: Run | Iterable[Run], load: Loader) -> list[Result]:
    listed = [runs] if isinstance(runs, Run) or not isinstance(runs, Iterable) else list(runs)
    if not listed or not all(isinstance(run, Run) for run in listed):
        raise UserError("Give results or run folders to compare, in a list or by name in a dict.")
    return [
        result for run in listed for result in ([run] if isinstance(run, Result) else load(run))
    ]


def _row_of(result: Result, methods: Sequence[MethodRuns]) -> MethodRuns | None:
    """Return the row that holds this very run, which may have been loaded twice."""

    def identity(run: Result) -> str:
        return repr((run.id, run.metrics, run.timings))

    holding = (method for method in methods if identity(result) in map(identity, method.runs))
    return next(holding, None)


def compared(
    runs: Runs,
    baseline: Run | None,
    measure: str | Sequence[str],
    load: Loader,
    missing: Sequence[str],
) -> Comparison:
    """Do the work of `ossbench.compare`. `load` gives the results that a name stands for.

    `missing` has a line for each absent run, and is read once all are loaded.
    """
    if isinstance(runs, Mapping) and runs:
        methods = [MethodRuns(_loaded(seeds, load), str(name)) for name, seeds in runs.items()]
    else:
        methods = joined_by_seed(_loaded(runs, load))
    asked_values = [measure] if isinstance(measure, str) else measure
    if baseline is None or isinstance(baseline, str):
        return Comparison(Leaderboard(methods, baseline, asked_values, missing))
    result = _loaded([baseline], load)[0]
    # A baseline from elsewhere is never averaged with the runs that are to be tested against it.
    row = _row_of(result, methods) or joined_by_seed([result])[0]
    methods = methods if row in methods else [row, *methods]
    return Comparison(Leaderboard(methods, row, asked_values, missing))
