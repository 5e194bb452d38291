"""The pairs or probes that one run gets right and another gets wrong."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from ossbench.contract.arrays import Image
from ossbench.contract.errors import UserError
from ossbench.datasets.images import read_image
from ossbench.measures.result import Result
from ossbench.measures.significance import correct
from ossbench.reports.comparison import Comparison
from ossbench.reports.document import Card, Section

_MOST_PAIRS_OF_RUNS, _MOST_CARDS = 5, 12


def _images(result: Result, names: list[str]) -> list[Image]:
    folder = result.dataset["image_folder"]
    with suppress(UserError):  # The files may have moved, or be on another machine.
        return [read_image(Path(folder, name), colour=True) for name in names] if folder else []
    return []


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
    return Card(
        [*names, f"truth: {truth}", *verdicts], _images(first, names) if with_images else []
    )


def disagreement_sections(comparison: Comparison, with_images: bool) -> list[Section]:
    sections = []
    for other, best in comparison.tested_pairs[:_MOST_PAIRS_OF_RUNS]:
        runs = {comparison.labels[i]: comparison.results[i] for i in (best, other)}
        (a, first), (b, second) = runs.items()
        ours, theirs = correct(first), correct(second)
        if ours is None or theirs is None or len(ours) != len(theirs):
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
