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
from ossbench.reports.leaderboard import Leaderboard
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.suite import Suite

PEOPLE = 100
IMAGES = 4
MISMATCHED = 2000
VALUES = ("accuracy", "auc", "eer", "tar_at_far_0.01", "tar_at_far_0.001")


def single_split(rng: np.random.Generator) -> list[Result]:
    """Simulate two equally good methods on one list. They find different people hard or alike."""
    person = np.repeat(np.arange(PEOPLE), IMAGES)
    names = np.arange(len(person)).astype(str).astype(object)
    every = np.column_stack(np.triu_indices(len(person), 1))
    mates = np.equal(*person[every].T)
    pairs = np.concatenate([every[mates], rng.choice(every[~mates], MISMATCHED, replace=False)])
    left, right = person[pairs].T
    same = left == right
    shared = rng.normal(size=len(pairs))
    results = []
    for _ in range(2):
        hard, alike = rng.normal(0, 0.4, (2, PEOPLE))
        scores = np.where(same, 1.5 + hard[left], -1.5 + (alike[left] + alike[right]) / 2)
        scores += 0.7 * shared + rng.normal(0, 0.5, len(pairs))
        split = PairScores(names=names, pairs=pairs, scores=scores, same=same, decided=True)
        with collected_notes([]):
            results.append(measure_scores([split], [1], [Accuracy(), Roc()], None, "single"))
    return results


def over_repeats(like: Result, accuracies: np.ndarray) -> Result:
    """Return a result with these accuracies in its repeats."""
    return replace(
        like,
        headline="accuracy",
        metrics={"accuracy": accuracies.mean()},
        folds=[{"accuracy": accuracy} for accuracy in accuracies],
        splits={"items": "", "relation": "repeats"},
    )


def differ(results: list[Result], name: str) -> bool:
    """Return whether a comparison finds any significant difference in a value."""
    board = Leaderboard([MethodRuns([result]) for result in results], asked_values=[name])
    return any(test.significant for test in board.tests)


def differ_over_a_suite(like: Result, accuracies: np.ndarray) -> bool:
    """Return whether any test finds a difference, within a benchmark or over all of them.

    `accuracies` has the axes benchmark, method and repeat.
    """
    results = [
        replace(
            over_repeats(like, of_method),
            splits={"items": str(benchmark), "relation": "repeats"},
            config={"benchmark": f"b{benchmark}", "similarity": f"m{method}"},
            dataset={"fingerprint": str(benchmark), "synthetic": True},
        )
        for benchmark, of_benchmark in enumerate(accuracies)
        for method, of_method in enumerate(of_benchmark)
    ]
    board = Leaderboard([MethodRuns([result]) for result in results])
    suite = Suite.of(board)
    assert suite is not None
    assert board.tests
    overall = suite.overall is not None and suite.overall[1] < 0.05
    return overall or any(test.significant for test in board.tests)


def main(trials: int) -> None:
    """Print the share of false findings in each design."""
    rng = np.random.default_rng(0)
    simulated = (single_split(rng) for _ in range(trials))
    found = [[differ(results, name) for name in VALUES] for results in simulated]
    for name, share in zip(VALUES, np.mean(found, axis=0), strict=True):
        print(f"2 methods, one split, {name}: {share:.1%} of {trials}")
    like = single_split(rng)[0]
    for methods in 5, 20:
        tables = rng.normal(0.9, 0.01, (10 * trials, methods, 10))
        found = [differ([over_repeats(like, row) for row in table], "accuracy") for table in tables]
        print(f"{methods} methods, 10 repeats: {np.mean(found):.1%} of {len(tables)}")
    for benchmarks, methods in (3, 2), (4, 4), (8, 2), (12, 2), (8, 4):
        shape = (5 * trials, benchmarks, methods, 10)
        # Benchmarks differ in their level and their noise, and all methods share a repeat's luck.
        level, noise = rng.uniform((0.5, 0.005), (0.9, 0.03), (*shape[:2], 1, 1, 2)).transpose(
            4, 0, 1, 2, 3
        )
        suites = level + noise * (rng.normal(size=shape) + rng.normal(size=(*shape[:2], 1, 10)))
        found = [differ_over_a_suite(like, accuracies) for accuracies in suites]
        print(f"{methods} methods, {benchmarks} benchmarks: {np.mean(found):.1%} of {len(suites)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
