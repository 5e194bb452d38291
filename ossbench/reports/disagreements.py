"""The pairs or probes that one run gets right and another gets wrong."""

import numpy as np

from ossbench.measures.result import Result
from ossbench.measures.significance import correct
from ossbench.measures.stored import has_every_row
from ossbench.reports.document import Card, Section
from ossbench.reports.leaderboard import Leaderboard, PairedTest
from ossbench.reports.photographs import photographs

_MOST_PAIRS_OF_RUNS = 5
_MOST_CARDS = 12


def _answer(result: Result, row: int) -> str:
    if "left" in result.scores:
        return "same" if result.scores["decision"][row] else "different"
    return str(result.scores["predicted"][row])


def _card(runs: dict[str, Result], row: int, with_images: bool) -> Card:
    first = next(iter(runs.values()))
    table = first.scores
    if "left" in table:
        names = [table["left"][row], table["right"][row]]
        truth = "same" if table["same"][row] else "different"
    else:
        names = [table["probe"][row]]
        truth = str(table["label"][row])
    lines = [*names, f"truth: {truth}"]
    for name, result in runs.items():
        answer = _answer(result, row)
        mark = "✓" if answer == truth else "✗"
        lines.append(f"{mark} {name}: {answer} ({result.scores['score'][row]:+.2f})")
    return Card(lines, photographs(first, names, with_images))


def _on_same_items(test: PairedTest) -> dict[str, Result]:
    items = min(test.method.items & test.reference.items)
    return {
        method.name: next(run for run in method.runs if run.splits["items"] == items)
        for method in (test.reference, test.method)
    }


def disagreement_sections(board: Leaderboard, with_images: bool) -> list[Section]:
    """Return a section for each of the first tests whose runs kept all their decisions."""
    sections = []
    for runs in map(_on_same_items, board.tests[:_MOST_PAIRS_OF_RUNS]):
        (first_name, first), (second_name, second) = runs.items()
        first_right = correct(first)
        second_right = correct(second)
        if first_right is None or second_right is None or not has_every_row(first):
            continue
        wins = np.flatnonzero(first_right > second_right)
        losses = np.flatnonzero(first_right < second_right)
        shown = [
            row
            for rows in (wins, losses)
            for row in np.random.default_rng(0).permutation(rows)[: _MOST_CARDS // 2]
        ]
        text = (
            f"Only {first_name} is right on {len(wins)}, and only {second_name} on "
            f"{len(losses)}. A random {len(shown)} are shown; each run's scores.csv has them all."
        )
        cards = [_card(runs, row, with_images) for row in shown]
        title = f"Where {first_name} and {second_name} disagree"
        sections.append(Section(title, [text], cards=cards))
    return sections
