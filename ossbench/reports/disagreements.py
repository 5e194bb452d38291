"""The pairs or probes that one run gets right and another gets wrong."""

import numpy as np

from ossbench.measures.evidence import has_every_row
from ossbench.measures.result import Result
from ossbench.measures.significance import correct
from ossbench.reports.document import Card, Section
from ossbench.reports.photographs import photographs
from ossbench.reports.standings import Standings, Test

_MOST_PAIRS_OF_RUNS, _MOST_CARDS = 5, 12


def _card(runs: dict[str, Result], row: int, with_images: bool) -> Card:
    first = next(iter(runs.values()))
    if "left" in first.scores:
        names = [first.scores["left"][row], first.scores["right"][row]]
        truth = "same" if first.scores["same"][row] else "different"
        answers = ["same" if r.scores["decision"][row] else "different" for r in runs.values()]
    else:
        names, truth = [first.scores["probe"][row]], first.scores["label"][row]
        answers = [result.scores["predicted"][row] for result in runs.values()]
    verdicts = [
        f"{label} {'✓' if answer == truth else '✗'} {answer} ({result.scores['score'][row]:+.2f})"
        for (label, result), answer in zip(runs.items(), answers, strict=True)
    ]
    return Card([*names, f"truth: {truth}", *verdicts], photographs(first, names, with_images))


def _on_same_items(test: Test) -> dict[str, Result]:
    items = min(test.entry.items & test.reference.items)
    return {
        entry.label: next(run for run in entry.runs if run.splits["items"] == items)
        for entry in (test.reference, test.entry)
    }


def disagreement_sections(of: Standings, with_images: bool) -> list[Section]:
    sections = []
    for runs in map(_on_same_items, of.tests[:_MOST_PAIRS_OF_RUNS]):
        (a, first), (b, second) = runs.items()
        ours, theirs = correct(first), correct(second)
        if ours is None or theirs is None or not has_every_row(first):
            continue
        lead = ours - theirs
        wins, losses = np.flatnonzero(lead > 0), np.flatnonzero(lead < 0)
        shown = [
            row
            for rows in (wins, losses)
            for row in np.random.default_rng(0).permutation(rows)[: _MOST_CARDS // 2]
        ]
        text = (
            f"Only {a} is right on {len(wins)}, and only {b} on {len(losses)}. A random "
            f"{len(shown)} are shown; each run's scores.csv has them all."
        )
        cards = [_card(runs, row, with_images) for row in shown]
        sections.append(Section(f"Where {a} and {b} disagree", [text], cards=cards))
    return sections
