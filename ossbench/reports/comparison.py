"""Runs side by side: what differs, how they score, and whether the differences are real."""

from collections.abc import Sequence
from pathlib import Path

from ossbench.config.settings import flat_settings
from ossbench.measures.result import Result
from ossbench.measures.significance import comparable, fold_differences, holm, paired_test, testable
from ossbench.reports.curves import plots
from ossbench.reports.document import Section
from ossbench.reports.summaries import headline_text, metric_title, other_metrics
from ossbench.reports.table import Table, printable
from ossbench.storage.atomic import write_text

_ABSENT = "–"
_METHOD = (
    "Each run is tested against the best one on the same splits. For folds and trials, the t-test "
    "has Nadeau and Bengio's correction; for repeats it is plain, and holds for this "
    "dataset alone; for a single split it is over the test items, or their people. Holm's "
    "correction covers the p-values of this table, and not the intervals."
)


def differing_settings(results: Sequence[Result]) -> list[dict[str, str]]:
    """A parameter that only some runs have is shown only if it differs among those."""
    settings = [flat_settings(result.config) for result in results]
    for own in settings:  # A hybrid's stages are told apart only from another hybrid's.
        names = dict.fromkeys(key.split(".")[1] for key in own if key.startswith("systems."))
        own["systems"] = " ".join(names) if len(names) < 4 else f"{len(names)} systems"
    keys = dict.fromkeys(key for own in settings for key in own)
    shown = [key for key in keys if len({own[key] for own in settings if key in own}) > 1]
    return [{key: own.get(key) or _ABSENT for key in shown} for own in settings]


def p_text(p: float) -> str:
    return f"{p:.4f}" if p >= 1e-4 else f"{p:.0e}"


def _figure_text(result: Result, name: str) -> str:
    if name == result.headline:
        return headline_text(result)
    return f"{result.metrics[name]:.4f}" if name in result.metrics else _ABSENT


class Comparison:
    def __init__(self, results: Sequence[Result]) -> None:
        self.results = sorted(results, key=lambda result: (result.headline, -result.merit))
        self.settings = differing_settings(self.results)
        self.labels = [f"#{number}" for number in range(1, len(results) + 1)]
        best = [
            next(i for i, b in enumerate(self.results) if comparable(b, r)) for r in self.results
        ]
        self.groups = len(set(best))
        self.tested_pairs = [
            (i, b) for i, b in enumerate(best) if i != b and testable(self.results[i])
        ]
        self.headlines = list(dict.fromkeys(result.headline for result in self.results))

    def legend(self) -> list[str]:
        names = []
        for label, own, result in zip(self.labels, self.settings, self.results, strict=True):
            shown = [f"{k}={v}" if "." in k or k == "seed" else v for k, v in own.items()]
            text = " ".join(
                s for s in shown if not s.endswith(_ABSENT) and s not in ("none", "null")
            )
            names.append(f"{result.marked(label)} {text}")
        return names

    def warnings(self) -> list[str]:
        found = []
        if self.groups > 1:
            found.append(
                f"These runs have {self.groups} different sets of data or splits. Only runs with "
                "the same are pair-tested."
            )
        if len(categories := sorted({result.category for result in self.results})) > 1:
            found.append(f"The reporting categories differ: {'; '.join(categories)}.")
        if not all(map(testable, self.results)):
            found.append("A single split is not pair-tested if its headline has no value by item.")
        if any(result.synthetic for result in self.results):
            found.append("Scores on synthetic data say nothing about real images.")
        return found

    def _metrics(self) -> list[str]:
        names = dict.fromkeys(name for r in self.results for name in other_metrics(r))
        return [name for name in names if name not in self.headlines]

    def summary(self) -> Table:
        metrics = self._metrics()
        rows = [
            (
                label,
                *own.values(),
                *(_figure_text(result, name) for name in (*self.headlines, *metrics)),
            )
            for label, own, result in zip(self.labels, self.settings, self.results, strict=True)
        ]
        headlines = (f"{metric_title(name)} ± SE" for name in self.headlines)
        return Table(("run", *self.settings[0], *headlines, *map(metric_title, metrics)), rows)

    def tests(self) -> Table:
        found = [paired_test(self.results[i], self.results[best]) for i, best in self.tested_pairs]
        adjusted = holm([difference.p for difference in found])
        rows = [
            (
                self.labels[i],
                self.labels[best],
                f"{d.mean:+.4f}",
                f"{d.low:+.4f} to {d.high:+.4f}",
                p_text(d.p),
                p_text(p),
            )
            for (i, best), d, p in zip(self.tested_pairs, found, adjusted, strict=True)
        ]
        return Table(("run", "against", "difference", "95% interval", "p", "p (Holm)"), rows)

    def _fold_differences(self) -> Table:
        columns = [fold_differences(self.results[i], self.results[b]) for i, b in self.tested_pairs]
        rows = [
            (fold + 1, *(f"{c[fold]:+.4f}" if fold < len(c) else _ABSENT for c in columns))
            for fold in range(max(map(len, columns)))
        ]
        titles = (f"{self.labels[i]} − {self.labels[best]}" for i, best in self.tested_pairs)
        return Table(("fold or repeat", *titles), rows)

    def _timings(self) -> Table:
        stages = sorted({s for r in self.results for s in r.timings}, key=lambda s: s != "total")
        rows = [
            (label, *(f"{result.timings.get(stage, 0):.1f}" for stage in stages))
            for label, result in zip(self.labels, self.results, strict=True)
        ]
        return Table(("run", *stages), rows)

    def sections(self) -> list[Section]:
        runs = list(zip(self.labels, self.results, strict=True))
        sections = [
            Section("Results", self.warnings(), self.summary()),
            Section("Curves", figures=plots(self.results, self.legend())),
        ]
        if self.tested_pairs:
            sections += [
                Section("Paired tests", [_METHOD], self.tests()),
                Section("Differences by fold", table=self._fold_differences()),
            ]
        seconds = "Stages are summed over threads, and take no time where the cache served them."
        notes = dict.fromkeys(note for result in self.results for note in result.notes)
        return [
            *sections,
            Section("Seconds", [seconds], self._timings()),
            Section(
                "Runs",
                [f"{', '.join(n for n, r in runs if note in r.notes)}: {note}" for note in notes],
                Table(
                    ("run", "name", "category", "folder"),
                    [(label, r.name, r.category, r.id) for label, r in runs],
                ),
            ),
        ]

    def export(self, stem: Path) -> None:
        """The summary for a paper, and the same with plain numbers for a spreadsheet."""
        write_text(stem.with_suffix(".tex"), self.summary().latex())
        metrics = [*(h + end for h in self.headlines for end in ("", "_se")), *self._metrics()]
        rows = [
            (r.id, r.name, *own.values(), *map(r.metrics.get, metrics), r.category, r.synthetic)
            for own, r in zip(self.settings, self.results, strict=True)
        ]
        header = ("folder", "name", *self.settings[0], *metrics, "category", "synthetic")
        write_text(stem.with_suffix(".csv"), Table(header, rows).csv())

    def print(self) -> None:
        self.summary().print()
        if self.tested_pairs:
            print()
            self.tests().print()
        for warning in self.warnings():
            print(f"Note: {printable(warning)}")
