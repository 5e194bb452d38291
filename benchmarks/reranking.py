"""k-reciprocal re-ranking at Market-1501's size, against the rule in dense NumPy.

python benchmarks/reranking.py

The vectors are synthetic. Each side scores, re-ranks and finds the mAP. The dense side needs 9 GB.
"""

import sys
import time

import numpy as np
from measure import measure, verdict

import ossbench
from ossbench import Array
from ossbench_plugins.protocol.retrieval import Retrieval

QUERIES, GALLERY, PEOPLE, DIMENSIONS = 3368, 15_913, 750, 512
K1, K2, WEIGHT = 20, 6, 0.3


def dense(X: Array, y: Array) -> float:
    """Follow the rule step by step, with whole matrices in single precision."""
    X = X / np.linalg.norm(X, axis=1, keepdims=True)
    d = 2 - 2 * X @ X.T.copy()
    d /= d.max(axis=1, keepdims=True)
    order = np.argsort(d, axis=1)

    def reciprocal(item: int, k: int) -> Array:
        near = order[item, : k + 1]
        return near[(order[near, : k + 1] == item).any(axis=1)]

    V = np.zeros_like(d)
    for item in range(len(X)):
        first = reciprocal(item, K1)
        halves = (reciprocal(member, round(K1 / 2)) for member in first)
        joining = [half for half in halves if 3 * len(np.intersect1d(half, first)) > 2 * len(half)]
        members = np.unique(np.concatenate([first, *joining]))
        weights = np.exp(-d[item, members])
        V[item, members] = weights / weights.sum()
    V = np.array([V[near].mean(axis=0) for near in order[:, :K2]])

    by_member = np.ascontiguousarray(V[QUERIES:].T)
    precisions = []
    for query in range(QUERIES):
        members = np.flatnonzero(V[query])  # Elsewhere the minimum is 0.
        s = np.minimum(V[query, members, None], by_member[members]).sum(axis=0)
        final = (1 - WEIGHT) * (1 - s / (2 - s)) + WEIGHT * d[query, QUERIES:]
        ranks = np.flatnonzero(y[QUERIES:][np.argsort(final)] == y[query]) + 1
        precisions.append(np.mean(np.arange(1, len(ranks) + 1) / ranks))
    return float(np.mean(precisions))


def with_ossbench(X: Array, y: Array) -> float:
    """Run the whole evaluation, with all its measures and intervals."""
    dataset = ossbench.Dataset(
        names=[f"{person}/{row}" for row, person in enumerate(y)],
        labels=y.tolist(),
        vectors=X,
        columns={"role": ["query"] * QUERIES + ["gallery"] * GALLERY},
        synthetic=True,
    )
    method = ossbench.Pipeline(similarity="cosine", rerank="k_reciprocal")
    return ossbench.evaluate(dataset, Retrieval(folds=1), method).metrics["map"]


def time_one(side: str) -> None:
    """Print one side's seconds and mAP."""
    rng = np.random.default_rng(0)
    y = rng.integers(PEOPLE, size=QUERIES + GALLERY)
    X = rng.normal(size=(PEOPLE, DIMENSIONS))[y] + 2.7 * rng.normal(size=(len(y), DIMENSIONS))
    ossbench.evaluate  # noqa: B018  (imports are start-up)
    start = time.perf_counter()
    value = (dense if side == "dense" else with_ossbench)(X.astype(np.float32), y)
    print(time.perf_counter() - start, value)


def main() -> bool:
    """Time both sides, and return whether the targets are met."""
    runs = {side: measure(__file__, side) for side in ("dense", "ossbench")}
    seconds, values = {}, {}
    for side, run in runs.items():
        seconds[side], values[side] = map(float, run.output.split())
        print(f"{side}: {seconds[side]:.1f} s, {run.gigabytes:.2f} GB, mAP {values[side]:.5f}")
    met = [
        verdict("ossbench / dense", seconds["ossbench"] / seconds["dense"], 1 / 5),
        verdict("GB", runs["ossbench"].gigabytes, 2),
        verdict("difference in mAP", abs(values["ossbench"] - values["dense"]), 1e-4),
    ]
    return all(met)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        time_one(sys.argv[1])
    else:
        sys.exit(not main())
