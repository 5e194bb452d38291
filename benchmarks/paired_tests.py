"""How often `compare` finds a difference between equal methods. All scores are simulated.

python benchmarks/paired_tests.py [TRIALS]
"""

import sys
from dataclasses import replace

import numpy as np

from ossbench import PairScores, Result
from ossbench.contract.notes import collected_notes
from ossbench.measures.accuracy import Accuracy
from ossbench.measures.measuring import measure_scores
from ossbench.measures.roc import Roc
from ossbench.reports.entries import Entry
from ossbench.reports.standings import Standings

PEOPLE, IMAGES, MISMATCHED = 100, 4, 2000
FIGURES = ("accuracy", "auc", "eer", "tar_at_far_0.01", "tar_at_far_0.001")


def single_split(rng: np.random.Generator) -> list[Result]:
    """Two methods on one list. Each finds other people hard, and other people alike."""
    person = np.repeat(np.arange(PEOPLE), IMAGES)
    every = np.column_stack(np.triu_indices(len(person), 1))
    mates = np.equal(*person[every].T)
    pairs = np.concatenate([every[mates], rng.choice(every[~mates], MISMATCHED, replace=False)])
    (left, right), names = person[pairs].T, np.array([str(i) for i in range(len(person))], object)
    same, shared, results = left == right, rng.normal(size=len(pairs)), []
    for _ in range(2):
        hard, alike = rng.normal(0, 0.4, (2, PEOPLE))
        scores = np.where(same, 1.5 + hard[left], -1.5 + (alike[left] + alike[right]) / 2)
        scores += 0.7 * shared + rng.normal(0, 0.5, len(pairs))
        split = PairScores(names=names, pairs=pairs, scores=scores, same=same, decided=True)
        with collected_notes([]):
            results.append(measure_scores([split], [1], [Accuracy(), Roc()], None, "single"))
    return results


def over_repeats(like: Result, values: np.ndarray) -> Result:
    folds, splits = [{"accuracy": v} for v in values], {"items": "", "relation": "repeats"}
    return replace(like, metrics={"accuracy": values.mean()}, folds=folds, splits=splits)


def differ(results: list[Result], figure: str) -> bool:
    standings = Standings([Entry([result]) for result in results], measures=[figure])
    return any(test.significant for test in standings.tests)


def main(trials: int) -> None:
    rng = np.random.default_rng(0)
    found = [
        [differ(two, f) for f in FIGURES] for two in (single_split(rng) for _ in range(trials))
    ]
    for figure, share in zip(FIGURES, np.mean(found, axis=0), strict=True):
        print(f"2 methods, one split, {figure}: {share:.1%} of {trials}")
    like = single_split(rng)[0]
    for methods in 5, 20:
        tables = rng.normal(0.9, 0.01, (10 * trials, methods, 10))
        found = [differ([over_repeats(like, own) for own in table], "accuracy") for table in tables]
        print(f"{methods} methods, 10 repeats: {np.mean(found):.1%} of {len(tables)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
