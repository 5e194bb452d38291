"""The tables of a comparison."""

from collections.abc import Sequence

import numpy as np

from ossbench.measures.evidence import fold_values
from ossbench.reports.entries import Entry
from ossbench.reports.standings import Standings, Test
from ossbench.reports.summaries import metric_title, p_text
from ossbench.reports.table import ABSENT, Table


def number_text(value: float | None) -> str:
    return ABSENT if value is None else f"{value:.4f}"


def _with_error(entry: Entry, figure: str) -> str:
    value, error = entry.value(figure), entry.error(figure)
    if value is None:
        return ABSENT
    return entry.first.marked(f"{value:.4f}" if error is None else f"{value:.4f} ± {error:.4f}")


def _table(entries: Sequence[Entry], columns: dict[str, list[str]]) -> Table:
    """Without the columns that are empty."""
    kept = {"run": [entry.label for entry in entries]}
    kept |= {title: own for title, own in columns.items() if set(own) - {ABSENT}}
    return Table(list(kept), list(zip(*kept.values(), strict=True)))


def _names(of: Standings) -> dict[str, list[str]]:
    return {"method": [entry.name for entry in of.entries]}


def _settings(of: Standings) -> dict[str, list[str]]:
    return {key: [entry.settings[key] for entry in of.entries] for key in of.entries[0].settings}


def _ranking_figures(of: Standings) -> dict[str, list[str]]:
    columns = {}
    for name in of.figures:
        errors = any(entry.error(name) is not None for entry in of.entries)
        title = metric_title(name) + " ± SE" * errors
        columns[title] = [_with_error(entry, name) for entry in of.entries]
    return columns


def _seeds(of: Standings) -> dict[str, list[str]]:
    joined = any(len(entry.runs) > 1 for entry in of.entries)
    if not joined and len({entry.seeds for entry in of.entries} - {""}) < 2:
        return {}
    return {
        "seeds": [entry.seeds or ABSENT for entry in of.entries],
        "SD of seeds": [number_text(entry.seed_deviation()) for entry in of.entries],
    }


def _other_figures(of: Standings) -> dict[str, list[str]]:
    return {
        metric_title(name): [number_text(entry.value(name)) for entry in of.entries]
        for name in of.other_figures
    }


def summary(of: Standings) -> Table:
    """For the terminal: every setting that differs, and every figure."""
    settings = _settings(of)
    named = not settings or any(entry.name == entry.given_name for entry in of.entries)
    if named:
        settings = _names(of)
    return _table(of.entries, settings | _ranking_figures(of) | _seeds(of) | _other_figures(of))


def _verdict(of: Standings, entry: Entry) -> str:
    if test := of.test_of.get(entry):
        better = (test.difference.mean > 0) != (entry.figure in entry.first.lower_is_better)
        verdict = (
            ("better than" if better else "worse than") if test.significant else "not told from"
        )
        return f"{verdict} {test.reference.label}"
    return "baseline" if entry in of.baselines else ABSENT


def headline(of: Standings) -> Table:
    """Narrow enough for any page."""
    ends = (entry.interval(entry.figure) for entry in of.entries)
    more = {
        "95% interval": [" to ".join(map(number_text, own)) if own else ABSENT for own in ends],
        "paired test": [_verdict(of, entry) for entry in of.entries],
    }
    columns = _names(of) | _ranking_figures(of)
    if len(of.figures) > 1:
        columns = _names(of) | {
            "figure": [metric_title(entry.figure) for entry in of.entries],
            "value ± SE": [_with_error(entry, entry.figure) for entry in of.entries],
        }
    return _table(of.entries, columns | more | _seeds(of))


def other_figures(of: Standings) -> Table:
    return _table(of.entries, _other_figures(of))


def settings(of: Standings) -> Table:
    return _table(of.entries, _settings(of))


def tests(of: Standings) -> Table:
    rows = [
        (
            entry.label,
            reference.label,
            f"{d.mean:+.4f}",
            f"{d.low:+.4f} to {d.high:+.4f}",
            p_text(d.p),
            p_text(adjusted),
        )
        for entry, reference, d, adjusted in of.tests
    ]
    return Table(("run", "against", "difference", "95% interval", "p", "p (Holm)"), rows)


def _fold_differences(test: Test) -> list[float]:
    shared, means = test.entry.items & test.reference.items, []
    for entry in test.entry, test.reference:
        each = [
            fold_values(run, entry.figure) for run in entry.runs if run.splits["items"] in shared
        ]
        known = [values for values in each if values is not None]
        if len(shared) > 1 or not known:  # One seed's folds are not another's.
            return []
        means.append(np.mean(known, axis=0))
    return list(means[0] - means[1])


def fold_differences(of: Standings) -> Table:
    each = {f"{t.entry.label} − {t.reference.label}": _fold_differences(t) for t in of.tests}
    columns = {title: own for title, own in each.items() if own}
    rows = [
        (
            fold + 1,
            *(f"{own[fold]:+.4f}" if fold < len(own) else ABSENT for own in columns.values()),
        )
        for fold in range(max(map(len, columns.values()), default=0))
    ]
    return Table(("fold or repeat", *columns), rows)


def timings(of: Standings) -> Table:
    stages = {stage for entry in of.entries for stage in entry.first.timings}
    columns = {
        stage: [f"{np.mean([r.timings.get(stage, 0) for r in e.runs]):.1f}" for e in of.entries]
        for stage in sorted(stages, key=lambda stage: (stage != "total", stage))
    }
    return _table(of.entries, columns)


def runs(of: Standings) -> Table:
    rows = [(e.label, run.name, run.category, run.id) for e in of.entries for run in e.runs]
    return Table(("run", "name", "category", "folder"), rows)


def _record(of: Standings, entry: Entry) -> dict[str, object]:
    own: dict[str, object] = {"folder": " ".join(run.id for run in entry.runs).strip()}
    own |= {"name": entry.first.name, "method": entry.name}
    own |= {key: None if value == ABSENT else value for key, value in entry.settings.items()}
    for name in of.figures:
        low, high = entry.interval(name) or (None, None)
        own |= {name: entry.value(name), f"{name}_se": entry.error(name)}
        own |= {f"{name}_low": low, f"{name}_high": high}
    own |= {name: entry.value(name) for name in of.other_figures}
    own |= {"seeds": entry.seeds, "seeds_sd": entry.seed_deviation()}
    test = of.test_of.get(entry)
    tested = (test.reference.name, *test.difference, test.adjusted) if test else (None,) * 6
    titles = ("against", "difference", "difference_low", "difference_high", "p", "p_holm")
    own |= zip(titles, tested, strict=True)
    return own | {"category": entry.first.category, "synthetic": entry.first.synthetic}


def numbers(of: Standings) -> Table:
    """For a spreadsheet or pandas: nothing is rounded, and what is missing is None."""
    records = [_record(of, entry) for entry in of.entries]
    return Table(list(records[0]), [list(record.values()) for record in records])
