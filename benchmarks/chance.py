"""Runs methods that know nothing through every protocol, `tune`, `group_by` and `compare`.

    python benchmarks/chance.py [--trials N] [--seed N] [DESIGN ...]

All data is synthetic. A trial draws two sets of random vectors for the same people, evaluates one
method on each, and compares the two. A method with constant scores runs in the first trials too.
The script exits with 1 unless:

- no headline beats chance, on average over the trials, by more than three standard errors;
- `compare` finds a difference in at most 8% of the trials;
- each value's 95% interval misses the truth in at most 8% of the runs that have one. The truth is
  chance for a headline, 1 for a ratio of groups, and otherwise the value's mean over all runs.
  An interval of a decision's error rate is for the thresholds that its run has learned, so the
  truth is then what those thresholds give on new noise.

In the designs called "skilled", each person's vectors cluster. They check the errors where people
differ in difficulty and resemble each other, and a headline's truth is its mean too.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.io import savemat

import ossbench
from ossbench import Array, Dataset, PairList, Pipeline, Result
from ossbench_plugins.classifier.nearest import Nearest
from ossbench_plugins.classifier.threshold import Threshold
from ossbench_plugins.pool.mean import MeanPool
from ossbench_plugins.protocol.all_pairs import AllPairsProtocol
from ossbench_plugins.protocol.blufr import Blufr
from ossbench_plugins.protocol.clustering import ClusteringProtocol
from ossbench_plugins.protocol.episodes import Episodes
from ossbench_plugins.protocol.retrieval import Retrieval
from ossbench_plugins.protocol.template_search import TemplateSearch
from ossbench_plugins.protocol.templates import TemplatePairs
from ossbench_plugins.similarity.cosine import Cosine
from ossbench_plugins.similarity.euclidean import Euclidean
from ossbench_plugins.similarity.oss import OneShot

IMAGES = 5  # Of each person.
DIMENSIONS = 16
GROUPS = 6
CONSTANT_TRIALS = 5
MOST_ERRORS = 0.08
PLAIN = {"cosine": Cosine, "euclidean": Euclidean}


class Constant:
    """A similarity that gives every pair the same score."""

    def pairs(self, A: Array, B: Array) -> Array:
        """Score the rows of A with those of B."""
        return np.zeros(len(A))

    def matrix(self, A: Array, B: Array) -> Array:
        """Score every row of A with every row of B."""
        return np.zeros((len(A), len(B)))


def pair_list(people: int, mismatched: int) -> PairList:
    """Return five folds, each with two matched pairs a person and `mismatched` times as many."""
    rng = np.random.default_rng(0)
    folds = []
    for rows in np.array_split(np.arange(people * IMAGES), 5):
        every = rows[np.column_stack(np.triu_indices(len(rows), 1))]
        same = np.equal(*(every // IMAGES).T)
        count = 2 * len(rows) // IMAGES
        matched = rng.choice(every[same], count, replace=False)
        folds.append([*matched, *rng.choice(every[~same], count * mismatched, replace=False)])
    pairs = np.concatenate(folds)
    fold = np.repeat(np.arange(5), list(map(len, folds)))
    return PairList(pairs=pairs, same=np.equal(*(pairs // IMAGES).T), fold=fold, disjoint=True)


def names_of(people: int) -> list[str]:
    """Return the names of the images, person by person."""
    return [f"p{row // IMAGES}/{row}" for row in range(people * IMAGES)]


def blufr_file(folder: Path, people: int) -> Path:
    """Write five trials that each test three quarters of the people, about as BLUFR's do."""
    rng = np.random.default_rng(0)
    y = np.arange(people * IMAGES) // IMAGES
    keys = ("trainIndex", "testIndex", "galIndex", "probIndex")
    content = {key: np.empty((5, 1), object) for key in keys}
    for trial in range(5):
        tested = rng.permutation(people)[people // 4 :]
        test = np.flatnonzero(np.isin(y, tested))
        gallery = tested[: people // 4] * IMAGES
        parts = np.flatnonzero(~np.isin(y, tested)), test, gallery, np.setdiff1d(test, gallery)
        for key, rows in zip(keys, parts, strict=True):
            content[key][trial, 0] = rows[:, None] + 1
    names = np.array(names_of(people), object)[:, None]
    savemat(folder / "blufr.mat", content | {"imageList": names, "labels": y[:, None] + 1})
    return folder / "blufr.mat"


def chance_rate(people: int, rate: float = 0.001) -> float:
    """Return the chance that a matched score of noise passes the threshold at a false rate.

    With k false accepts allowed among N, that is (k + 1) / (N + 1), and so a little above the rate.
    """
    mismatched = people * (people - 1) * IMAGES**2 // 2
    return (int(rate * mismatched) + 1) / (mismatched + 1)


def chance_precision(people: int) -> float:
    """Return the expected average precision of a random ranking of the other images."""
    items = people * IMAGES - 1
    harmonic = np.sum(1 / np.arange(1, items + 1))
    return float(((IMAGES - 2) / (items - 1) * (items - harmonic) + harmonic) / items)


@dataclass(frozen=True)
class Design:
    """One way to test. `chance` is the headline's expected value, or None for a skilled method."""

    protocol: ossbench.EvaluationProtocol
    people: int
    chance: float | None
    classifier: Callable[[], object] | None = None
    similarity: Callable[[], object] = Cosine
    pairs: PairList | None = None
    grouped: bool = False
    tuned: bool = False
    noise: float = 1.0  # Of a skilled method's vectors, around their person's centre.
    rerank: str | None = None
    measure: str | None = None  # A further measure, whose `value` is the one to compare.
    value: str | None = None

    def dataset(self, rng: np.random.Generator, groups: Array) -> Dataset:
        """Draw the vectors."""
        names = names_of(self.people)
        X = rng.normal(size=(len(names), DIMENSIONS))
        quality = rng.uniform(0.5, 1.5, len(names)) if self.measure else np.ones(len(names))
        if self.chance is None:
            X = self.noise * X / quality[:, None] + rng.normal(
                size=(self.people, DIMENSIONS)
            ).repeat(IMAGES, axis=0)
        return Dataset(
            names=names,
            labels=[name.partition("/")[0] for name in names],
            vectors=X,
            pair_list=self.pairs,
            columns={
                "group": groups.repeat(IMAGES).astype(str).tolist(),
                "quality": quality.astype(str).tolist(),
            },
            synthetic=True,
        )

    def run(self, rng: np.random.Generator, seed: int, constant: bool = False) -> Result:
        """Evaluate the method on new vectors. Runs with the same seed have the same test."""

        def method(similarity: Callable[[], object]) -> Pipeline:
            return Pipeline(
                similarity=Constant() if constant else similarity(),
                classifier=self.classifier and self.classifier(),
                pool=MeanPool()
                if isinstance(self.protocol, TemplatePairs | TemplateSearch)
                else None,
                rerank=self.rerank,
            )

        dataset = self.dataset(rng, rng.permutation(self.people) % GROUPS)
        options = {"seed": seed, "n_jobs": 1}
        if self.tuned:
            methods = {name: method(similarity) for name, similarity in PLAIN.items()}
            result = ossbench.tune(dataset, self.protocol, methods, inner_splits=2, **options)
        else:
            options["group_by"] = "group" if self.grouped else None
            options["measures"] = [self.measure] if self.measure else []
            result = ossbench.evaluate(dataset, self.protocol, method(self.similarity), **options)
        if self.classifier is Threshold and self.similarity is Cosine and not constant:
            result.tuning["truth"] = true_rates(dataset, result)
        return result


@cache
def noise_scores(similarity: str) -> Array:
    """Return a million sorted scores of new pairs of random vectors."""
    A, B = np.random.default_rng(0).normal(size=(2, 10**6, DIMENSIONS))
    return np.sort(PLAIN[similarity]().pairs(A, B))


def true_rates(dataset: Dataset, result: Result) -> dict[str, float]:
    """Return the rates that a run's own thresholds have on new noise."""
    table = result.scores
    vector = dict(zip(dataset.names, dataset.vectors, strict=True))
    accepted = []
    for number, first in enumerate(np.unique(table["fold"], return_index=True)[1]):
        name = result.chosen[number]["method"] if result.chosen else "cosine"
        sides = (vector[table[side][first]][None] for side in ("left", "right"))
        threshold = PLAIN[name]().pairs(*sides)[0] - table["score"][first]
        accepted.append(1 - np.searchsorted(noise_scores(name), threshold) / 10**6)
    rate = float(np.mean(accepted))
    matched = float(np.mean(table["same"]))
    accuracy = matched * rate + (1 - matched) * (1 - rate)
    return {"false_accept_rate": rate, "false_reject_rate": 1 - rate, "accuracy": accuracy}


def designs(folder: Path) -> dict[str, Design]:
    """Return the designs by name."""
    restricted = ossbench.Restricted(folds=5, pairs_per_fold=400)
    unrestricted = ossbench.Unrestricted(folds=5, pairs_per_fold=100)
    view_1 = ossbench.Restricted(view=1, folds=2, pairs_per_fold=200)
    identification = ossbench.Identification(classes=5, repeats=20)
    open_set = ossbench.Identification(classes=5, unknown=5, repeats=20)
    episodes = Episodes(episodes=20, base=0)
    discard = {"measure": "error_discard", "value": "error_discard_pauc"}
    return {
        "restricted-groups": Design(restricted, 200, 0.5, Threshold, grouped=True),
        "unrestricted": Design(unrestricted, 60, 0.5, Threshold, OneShot),
        "view-1": Design(view_1, 60, 0.5, Threshold),
        "unbalanced": Design(ossbench.Restricted(), 60, 0.5, Threshold, pairs=pair_list(60, 19)),
        "tune": Design(ossbench.Restricted(folds=3), 45, 0.5, Threshold, tuned=True),
        "all_pairs": Design(AllPairsProtocol(folds=4), 120, chance_rate(30)),
        "all_pairs-groups": Design(AllPairsProtocol(folds=1), 60, chance_rate(60), grouped=True),
        "blufr": Design(Blufr(config=blufr_file(folder, 60)), 60, 0.001),
        "templates": Design(TemplatePairs(), 40, 0.5),
        "retrieval": Design(Retrieval(folds=4), 40, chance_precision(10)),
        "retrieval-single": Design(Retrieval(folds=1), 20, chance_precision(20)),
        "identification": Design(open_set, 40, 0.2, Nearest),
        "episodes": Design(episodes, 20, 0.2, Nearest),
        "identification-skilled": Design(identification, 40, None, Nearest),
        "episodes-skilled": Design(episodes, 20, None, Nearest),
        "groups-skilled": Design(AllPairsProtocol(folds=1), 60, None, grouped=True, noise=0.6),
        "k_reciprocal": Design(Retrieval(folds=1), 20, chance_precision(20), rerank="k_reciprocal"),
        "query_expansion": Design(
            Retrieval(folds=1), 20, chance_precision(20), rerank="query_expansion"
        ),
        "k_reciprocal-skilled": Design(Retrieval(folds=1), 40, None, rerank="k_reciprocal"),
        "template_search-skilled": Design(TemplateSearch(), 240, None, value="tpir_at_fpir_0.1"),
        "clustering-skilled": Design(ClusteringProtocol(folds=4), 80, None),
        "clustering-single-skilled": Design(
            ClusteringProtocol(folds=1, clusters="known"), 60, None
        ),
        "error_discard": Design(AllPairsProtocol(folds=1), 60, chance_rate(60), **discard),
        "error_discard-skilled": Design(AllPairsProtocol(folds=1), 100, None, noise=0.6, **discard),
    }


def miss_rates(results: list[Result], chance: float | None) -> Iterator[tuple[str, float, int]]:
    """Yield each value's name, how often its interval missed the truth, and of how many."""
    headline = results[0].headline
    for name in dict.fromkeys(name for result in results for name in result.intervals):
        truth = np.mean([result.metrics[name] for result in results if name in result.metrics])
        if name.endswith("_ratio"):
            truth = 1
        elif name == headline and chance is not None and not name.startswith("blufr"):
            truth = chance
        missed = [
            not run.intervals[name][0]
            <= run.tuning.get("truth", {}).get(name, truth)
            <= run.intervals[name][1]
            for run in results
            if name in run.intervals
        ]
        yield name, float(np.mean(missed)), len(missed)


def beats_chance(results: list[Result], chance: float) -> bool:
    """Return whether the mean headline is more than three standard errors above chance."""
    values = [result.metrics[result.headline] for result in results]
    return bool(np.mean(values) - chance > 3 * np.std(values, ddof=1) / len(values) ** 0.5 + 1e-12)


def simulate(name: str, design: Design, trials: int, seed: int) -> bool:
    """Print one design's findings, and return whether all are within their limits."""
    rng = np.random.default_rng([seed, *name.encode()])
    seeds = rng.integers(2**31, size=trials).tolist()
    results = []
    false_findings = 0
    for run_seed in seeds:
        runs = {"a": design.run(rng, run_seed), "b": design.run(rng, run_seed)}
        results += runs.values()
        p = ossbench.compare(runs, baseline="a", measure=design.value or ()).table().loc["b", "p"]
        assert np.isfinite(p), "the runs were not tested"
        false_findings += p < 0.05

    headline = results[0].headline
    misses = {value: (share, count) for value, share, count in miss_rates(results, design.chance)}
    faults = [
        f"{value} {share:.1%} of {count}"
        for value, (share, count) in misses.items()
        if share > MOST_ERRORS
    ]
    if false_findings > MOST_ERRORS * trials:
        faults.append("compare")
    line = f"{name}: {headline} {np.mean([result.metrics[headline] for result in results]):.4f}"
    if design.chance is not None:
        constant = [design.run(rng, run_seed, True) for run_seed in seeds[:CONSTANT_TRIALS]]
        best_constant = max(result.metrics[headline] for result in constant)
        line += f", constant {best_constant:.4f}, chance {design.chance:.4f}"
        if beats_chance(results, design.chance) or best_constant > design.chance + 1e-12:
            faults.append("beats chance")
    print(f"{line}; false differences {false_findings / trials:.1%} of {trials}")
    print("  misses:", ", ".join(f"{value} {share:.1%}" for value, (share, _) in misses.items()))
    if faults:
        print("  MISSED:", "; ".join(faults))
    sys.stdout.flush()
    return not faults


def main() -> bool:
    """Run the designs, and return whether all are within their limits."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("designs", nargs="*", help="by default all")
    parser.add_argument("--trials", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        known = designs(Path(folder))
        chosen = options.designs or known
        met = [simulate(name, known[name], options.trials, options.seed) for name in chosen]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
