"""experiment=multishot on LFW-a, glued from scikit-image, scikit-learn and metric-learn.

Usage: python library_stack.py ROOT [PROCESSES]. It prints the accuracy. Images and folds are
spread over the processes, by default one a core.
"""

import multiprocessing
import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

import cv2
import metric_learn
import numpy as np
from numpy.typing import NDArray
from skimage.feature import local_binary_pattern
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.utils import check_array, check_X_y
from threadpoolctl import threadpool_limits

Array = NDArray[Any]
ROWS, COLUMNS, DIMENSIONS, GAMMA, CONSTRAINTS, SETS, RIDGE = 8, 6, 300, 0.5, 10_000, 20, 0.1
CODES = 59
_shared: list[Array] = []  # Forked processes inherit these arrays without a copy.


def _renamed(check: Any, *arrays: Any, force_all_finite: bool = True, **options: Any) -> Any:
    return check(*arrays, ensure_all_finite=force_all_finite, **options)


@cache
def first_bins(height: int, width: int) -> Array:
    """Return, for each pixel, where its cell's histogram starts."""
    y, x = np.indices((height, width))
    return (y * ROWS // height * COLUMNS + x * COLUMNS // width) * CODES


def describe(file: Path) -> Array:
    face = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)[50:200, 82:168]
    codes = local_binary_pattern(face, 8, 3, "nri_uniform").astype(int)
    counts = np.bincount(
        (first_bins(*codes.shape) + codes).ravel(), minlength=ROWS * COLUMNS * CODES
    )
    return np.sqrt(counts, dtype=np.float32)


def learn_metric(Z: Array, y: Array, rng: np.random.Generator) -> Any:
    # metric-learn 0.7 uses a keyword that scikit-learn has since renamed.
    for check in check_array, check_X_y:
        setattr(metric_learn._util, check.__name__, partial(_renamed, check))
    start, size = np.searchsorted(y, y), np.bincount(y)[y]
    i, j = rng.choice(np.flatnonzero(size > 1), CONSTRAINTS), rng.integers(len(y), size=CONSTRAINTS)
    matched = start[i] + (i - start[i] + rng.integers(1, size[i])) % size[i]
    mismatched = (start[j] + rng.integers(size[j], len(y))) % len(y)
    pairs = Z[np.column_stack([np.r_[i, j], np.r_[matched, mismatched]])].astype(float)
    bounds = np.percentile(((pairs[:, 0] - pairs[:, 1]) ** 2).sum(axis=1), [5, 95])
    itml = metric_learn.ITML(gamma=GAMMA, max_iter=3, tol=0)
    return itml.fit(pairs, np.repeat([1, -1], CONSTRAINTS), bounds=bounds)


def one_shot(A: Array, left: Array, right: Array) -> Array:
    S = np.cov(A.T, bias=True)
    inverse = np.linalg.inv(S + RIDGE * np.linalg.eigvalsh(S)[-1] * np.eye(len(S)))
    a, b = left - A.mean(axis=0), right - A.mean(axis=0)

    def side(x: Array, other: Array) -> Array:
        v = x @ inverse
        return (v * (other - x / 2)).sum(axis=1) / np.maximum(np.linalg.norm(v, axis=1), 1e-30)

    return (side(a, b) + side(b, a)) / 2


def test_fold(k: int) -> float:
    X, y, fold, pairs = _shared
    rng, train, tested = np.random.default_rng(k), fold != k, fold[pairs[:, 0]] == k
    Z = PCA(DIMENSIONS, random_state=0).fit(X[train]).transform(X)
    Z = learn_metric(Z[train], y[train], rng).transform(Z)
    people = rng.choice(np.flatnonzero(np.bincount(y[train]) >= 10), SETS, replace=False)
    S = np.column_stack([one_shot(Z[y == person], *Z[pairs.T]) for person in people])
    same = y[pairs[:, 0]] == y[pairs[:, 1]]
    svm = make_pipeline(StandardScaler(), LinearSVC()).fit(S[~tested], same[~tested])
    return svm.score(S[tested], same[tested])


def main(root: Path, processes: int | None) -> None:
    images, k = [], -1
    for person, line in enumerate((root / "people.txt").read_text().splitlines()[1:]):
        name, *count = line.split()
        k += not count
        images += [(name, i + 1, person, k) for i in range(int(count[0]) if count else 0)]
    row = {(name, str(i)): number for number, (name, i, _, _) in enumerate(images)}
    lines = [line.split() for line in (root / "pairs.txt").read_text().splitlines()[1:]]
    pairs = np.array([(row[p[0], p[1]], row[p[0 if len(p) == 3 else 2], p[-1]]) for p in lines])
    y, fold = np.array([image[2:] for image in images]).T

    files = [root / "lfw2" / name / f"{name}_{i:04d}.jpg" for name, i, _, _ in images]
    Pool = partial(multiprocessing.get_context("fork").Pool, processes)
    with threadpool_limits(1):
        with Pool() as pool:
            _shared.extend([np.array(pool.map(describe, files, 256)), y, fold, pairs])
        with Pool() as pool:
            print(np.mean(pool.map(test_fold, range(10), 1)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else None)
