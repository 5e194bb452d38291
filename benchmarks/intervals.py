"""How often 95% intervals hold the truth, on synthetic scores whose truth is known.

A matched score is SEPARATION + its person's effect + noise, and a mismatched one the sum of its two
people's effects + noise. Both are normal with variance 1, so every value has a formula.

    python benchmarks/intervals.py [TRIALS [DESIGN ...]]
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.integrate import quad
from scipy.stats import norm

from ossbench import AllPairScores, PairScores, SearchScores
from ossbench.contract.notes import collected_notes
from ossbench.measures.intervals import Intervals
from ossbench.measures.measuring import measure_scores, measures_from
from ossbench.measures.rates import exceeding

SEPARATION = 2.5
OF_PEOPLE = 0.4  # The share of a score's variance that is its people's.
GALLERY = 10


def _ratios(scores: np.ndarray) -> np.ndarray:
    """The true log-likelihood ratios, so that 0 is the threshold of equal errors."""
    return SEPARATION * (scores - SEPARATION / 2)


def truth() -> dict[str, float]:
    """Return each value in the whole population."""
    error = norm.cdf(-SEPARATION / 2)
    cllr = quad(lambda s: norm.pdf(s) * np.logaddexp(0, _ratios(s)) / np.log(2), -10, 10)[0]
    first = quad(lambda s: norm.pdf(s - SEPARATION) * norm.cdf(s) ** (GALLERY - 1), -10, 15)[0]
    rates = ("eer", "eer_hull", "false_accept_rate", "false_reject_rate", "fmr", "fnmr")
    return {
        **dict.fromkeys(rates, error),
        **dict.fromkeys(("accuracy", "balanced_accuracy"), 1 - error),
        **dict.fromkeys(("cllr", "min_cllr"), cllr),
        **{f"tar_at_far_{r}": norm.cdf(SEPARATION + norm.ppf(r)) for r in (0.1, 0.01, 0.001)},
        "auc": norm.cdf(SEPARATION / 2**0.5),
        "rank_1": first,
    }


def scored(rng: np.random.Generator, person: np.ndarray, pairs: np.ndarray) -> PairScores:
    """Draw scores for some pairs of items."""
    first, second = person[pairs].T
    with_self, with_others = rng.normal(size=(2, person.max() + 1))
    of_couple = (with_others[first] + with_others[second]) / 2**0.5
    effect = np.where(first == second, with_self[first], of_couple)
    noise = rng.normal(size=len(pairs))
    scores = (
        SEPARATION * (first == second) + OF_PEOPLE**0.5 * effect + (1 - OF_PEOPLE) ** 0.5 * noise
    )
    return PairScores(
        names=np.arange(len(person)).astype(str).astype(object),
        pairs=pairs,
        scores=_ratios(scores),
        same=first == second,
        people=person,
        groups=np.full(len(person), "all", object),
        decided=True,
    )


def listed(rng: np.random.Generator, people: int, matched: int, mismatched: int) -> PairScores:
    """Draw a list of pairs of named people."""
    first = rng.integers(people, size=matched + mismatched)
    apart = np.append(np.zeros(matched, int), rng.integers(1, people, size=mismatched))
    return scored(rng, np.arange(people), np.column_stack([first, (first + apart) % people]))


def unnamed(rng: np.random.Generator, matched: int, mismatched: int) -> PairScores:
    """Draw independent scores without names."""
    same = np.arange(matched + mismatched) < matched
    scores = _ratios(rng.normal(SEPARATION * same))
    pairs = np.zeros((len(same), 2), int)
    return PairScores(names=np.array([""]), pairs=pairs, scores=scores, same=same, decided=True)


def all_pairs(rng: np.random.Generator, people: int, kept: int) -> AllPairScores:
    """Draw all pairs of four items a person, and keep the highest mismatched ones."""
    person = np.repeat(np.arange(people), 4)
    whole = scored(rng, person, np.column_stack(np.triu_indices(len(person), 1)))
    ordered = np.sort(whole.scores[~whole.same])
    rows = whole.same | (whole.scores >= ordered[-kept])
    fields = {name: getattr(whole, name)[rows] for name in ("pairs", "scores", "same")}
    return AllPairScores(names=whole.names, counts=exceeding(ordered, whole.thresholds), **fields)


def search(rng: np.random.Generator, people: int) -> SearchScores:
    """Draw the ranks of four probes a person."""
    person = np.repeat(np.arange(people), 4)
    effect = OF_PEOPLE**0.5 * rng.normal(size=people)[person]
    mate = rng.normal(SEPARATION + effect, (1 - OF_PEOPLE) ** 0.5)
    rank = 1 + (rng.normal(size=(GALLERY - 1, len(mate))) > mate).sum(axis=0)
    labels = person.astype(str)
    return SearchScores(
        probes=labels,
        labels=labels,
        predicted=labels,
        best=mate,
        hits=list(rank[:, None]),
        candidates=GALLERY,
        by_class=True,
    )


OF_LISTS = ("accuracy", "roc", "calibration")
DESIGNS: dict[str, tuple[Callable[[np.random.Generator], list], tuple[str, ...]]] = {
    "splits": (
        lambda rng: [replace(listed(rng, 400, 300, 300), groups=None) for _ in range(10)],
        OF_LISTS,
    ),
    "people-sparse": (lambda rng: [listed(rng, 700, 500, 500)], OF_LISTS),
    "people-dense": (lambda rng: [listed(rng, 50, 500, 2000)], OF_LISTS),
    "scores": (lambda rng: [unnamed(rng, 500, 2000)], OF_LISTS),
    "long-list": (lambda rng: [listed(rng, 300, 5000, 200_000)], OF_LISTS),
    "probes": (lambda rng: [search(rng, 100)], ("precision",)),
    "streamed": (lambda rng: [all_pairs(rng, 150, 1000)], ("roc",)),
}


def coverage(design: str, trials: int, measures: tuple[str, ...] = ()) -> dict[str, float]:
    """Return how often the interval held the truth, for each value that the design resolves."""
    draw, usual = DESIGNS[design]
    true = truth()
    held = Counter[str]()
    for trial in range(trials):
        splits = draw(np.random.default_rng([trial, 1]))
        with collected_notes([]):
            folds = range(len(splits))
            result = measure_scores(
                splits,
                folds,
                measures_from(measures or usual),
                None,
                "folds",
                Intervals(trial, long_lists=True),
            )
        group = result.groups.get("all", {})
        ends = result.intervals | {n: group[f"{n}_interval"] for n in ("fmr", "fnmr") if group}
        held.update(
            {n: int(low <= true[n] <= high) for n, (low, high) in ends.items() if n in true}
        )
    mismatched = sum(s.mismatched.total for s in splits if not isinstance(s, SearchScores))
    unresolved = [f"tar_at_far_{r}" for r in (0.01, 0.001) if mismatched * r < 10]
    return {name: count / trials for name, count in held.items() if name not in unresolved}


def main(trials: str = "500", *designs: str) -> bool:
    """Print every coverage, and return whether all are near 95%."""
    met = True
    for design in designs or DESIGNS:
        for name, share in coverage(design, int(trials)).items():
            inside = 0.92 <= share <= 0.98
            met &= inside
            print(f"{design:<14} {name:<18} {share:.3f} {'' if inside else 'MISSED'}", flush=True)
    return met


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
