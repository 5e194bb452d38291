"""A comparison of runs, as a page, a table for a paper, a data frame and figures."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.reports import standing_tables as tables
from ossbench.reports.curves import plots
from ossbench.reports.disagreements import disagreement_sections
from ossbench.reports.document import Section, html_table, write_document
from ossbench.reports.entries import Entry, joined
from ossbench.reports.groups import group_table
from ossbench.reports.paper_table import PREVIEW, paper_table
from ossbench.reports.standings import Standings
from ossbench.reports.summaries import p_text as p_text
from ossbench.reports.table import printable
from ossbench.reports.worst import worst_sections
from ossbench.storage.atomic import write_text
from ossbench.storage.run_folder import load_result

Run = Result | str | Path

_MOST_CURVES, _MOST_INSPECTED = 20, 3
_TESTS = (
    "With several splits, the t-test is on each split's own figure, so a difference can depart "
    "from that of two pooled figures. Folds and trials get Nadeau and Bengio's correction; the "
    "test over repeats holds for this dataset alone. A single split is tested over its people. "
    "The intervals are not corrected for the number of tests."
)
_AGAINST_BEST = (
    "Each run is tested against the best one on the same items. Any might have been the best, so "
    "Holm's correction counts all pairs of them."
)
_AGAINST_BASELINE = "Each run is tested against the baseline. Holm's correction counts these tests."
_SECONDS = "Stages are summed over threads, and take no time where the cache served them."


class Comparison:
    """What `compare` returns."""

    def __init__(self, standings: Standings) -> None:
        self._of = standings

    def table(self) -> Any:
        """A pandas DataFrame with a row for each method, best first."""
        import pandas as pd

        numbers = tables.numbers(self._of)
        return pd.DataFrame(numbers.rows, columns=numbers.header).set_index("method")

    def figures(self) -> dict[str, Figure]:
        """By the name of the curve. Joined runs show their first seed."""
        of = self._of
        shown = [e for at, e in enumerate(of.entries) if at < _MOST_CURVES or e in of.baselines]
        return plots([e.first for e in shown], [e.first.marked(e.name) for e in shown])

    def latex(self) -> str:
        return paper_table(self._of)

    @property
    def warnings(self) -> list[str]:
        return self._of.warnings()

    def save(self, folder: str | Path, images: bool = True, missing: Sequence[str] = ()) -> Path:
        """Writes what `ossbench compare` writes, and returns the page's path."""
        folder, of = Path(folder), self._of
        sections = [Section("Results", self.warnings, tables.headline(of))]
        if missing:
            sections.append(Section("Missing from this comparison", missing))
        sections += self._sections()
        for entry in of.entries[:_MOST_INSPECTED]:
            sections += worst_sections(entry, images)
        sections += disagreement_sections(of, images)
        write_document(folder, "compare", "Comparison", sections, ("pdf", "svg"))
        write_text(folder / "compare.csv", tables.numbers(of).csv())
        write_text(folder / "compare.tex", self.latex())
        write_text(folder / "preview.tex", PREVIEW)
        return folder / "compare.html"

    def _sections(self) -> list[Section]:
        of, entries = self._of, self._of.entries
        curves = ["Joined runs show their first seed."] * any(len(e.runs) > 1 for e in entries)
        curves += [f"The first {_MOST_CURVES} are drawn."] * (len(entries) > _MOST_CURVES)
        against = _AGAINST_BASELINE if of.baselines else _AGAINST_BEST
        noted: dict[str, dict[str, None]] = {}
        for entry in entries:
            for note in (note for run in entry.runs for note in run.notes):
                noted.setdefault(note, {})[entry.label] = None
        notes = [f"{', '.join(labels)}: {note}" for note, labels in noted.items()]
        groups = [
            Section(f"Groups of {entry.label}", table=group_table(entry.first))
            for entry in entries[:_MOST_INSPECTED]
            if entry.first.groups
        ]
        sections = [
            Section("Curves", curves, figures=self.figures()),
            Section("Paired tests", [against, _TESTS], tables.tests(of)),
            Section("Other figures", table=tables.other_figures(of)),
            Section("Settings that differ", table=tables.settings(of)),
            *groups,
            Section("Differences by fold", table=tables.fold_differences(of)),
            Section("Seconds", [_SECONDS], tables.timings(of)),
            Section("Runs", notes, tables.runs(of)),
        ]
        return [s for s in sections if s.figures or (s.table and s.table.has_values)]

    def print(self) -> None:
        tables.summary(self._of).print()
        if self._of.tests:
            print()
            tables.tests(self._of).print()
        for warning in self.warnings:
            print(f"Note: {printable(warning)}")

    def _repr_html_(self) -> str:
        return html_table(tables.headline(self._of), self.warnings)


def _loaded(runs: Run | Iterable[Run]) -> list[Result]:
    each = [runs] if isinstance(runs, Run) or not isinstance(runs, Iterable) else list(runs)
    if not each or not all(isinstance(run, Run) for run in each):
        raise UserError("Give results or run folders to compare, in a list or by name in a dict.")
    return [run if isinstance(run, Result) else load_result(run) for run in each]


def compare(
    runs: Iterable[Run] | Mapping[str, Run | Iterable[Run]],
    *,
    baseline: str | None = None,
    measure: str | Sequence[str] = (),
) -> Comparison:
    """Results or run folders, in a list or by name. A list under one name is a method's seeds.

    `baseline` is a method's name or settings. `measure` is the figure to rank and test by, or
    several, of which the first ranks.
    """
    if isinstance(runs, Mapping) and runs:
        entries = [Entry(_loaded(own), str(name)) for name, own in runs.items()]
    else:
        entries = joined(_loaded(runs))
    measures = [measure] if isinstance(measure, str) else measure
    return Comparison(Standings(entries, baseline, measures))
