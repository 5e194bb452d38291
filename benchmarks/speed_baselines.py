"""Each job of speed.py as one would write it with other libraries.

Each function takes the folder of its input and returns one value. None of them checks its input,
looks for leaks or gives an interval. They import what they need themselves, so that the start of a
script that does only that job can be timed.
"""

import hashlib
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

import numpy as np
from measure import print_timed_calls
from numpy.typing import NDArray
from speed_inputs import load

RIDGES = (0.03, 0.3, 3)


def _unit(X: NDArray) -> NDArray:
    return X / np.sqrt(np.einsum("nd,nd->n", X, X))[:, None]


def _by_class(y: NDArray) -> list[NDArray]:
    return np.split(np.argsort(y, kind="stable"), np.bincount(y).cumsum()[:-1])


def _means(X: NDArray, y: NDArray) -> NDArray:
    from scipy.sparse import csr_array

    shares = (1 / np.bincount(y)[y]).astype(np.float32)
    return csr_array((shares, (y, np.arange(len(y))))) @ X


def _nearest(gallery: NDArray, queries: NDArray, count: int) -> tuple[NDArray, NDArray]:
    import faiss

    return faiss.knn(queries, gallery, count, faiss.METRIC_INNER_PRODUCT)


def _best(gallery: NDArray, queries: NDArray) -> NDArray:
    strips = np.array_split(queries, len(queries) // 1024 + 1)
    return np.concatenate([(strip @ gallery.T).argmax(axis=1) for strip in strips])


def _mean_average_precision(S: NDArray, query_y: NDArray, gallery_y: NDArray) -> float:
    precisions = []
    for scores, label in zip(S, query_y, strict=True):
        mates = np.sort(scores[gallery_y == label])[::-1]
        if len(mates):
            ranks = len(scores) - np.sort(scores).searchsorted(mates)
            precisions.append(np.mean(np.arange(1, len(mates) + 1) / ranks))
    return float(np.mean(precisions))


def retrieval(folder: Path) -> float:
    """MAP@R needs only as many neighbours as the largest class has items."""
    X, y = load(folder)
    X = _unit(X)
    R = np.bincount(y)[y] - 1
    found = _nearest(X, X, int(R.max()) + 1)[1][:, 1:]
    rank = 1 + np.arange(R.max())
    is_right = (y[found] == y[:, None]) & (rank <= R[:, None])
    return np.mean(np.sum(is_right.cumsum(axis=1) / rank, axis=1, where=is_right) / R)


def _episodes(y: NDArray, count: int, scores: Callable[[NDArray, NDArray], NDArray]) -> float:
    """Return the nearest neighbour's accuracy with 5 classes, 5 shots and 15 queries a class."""
    classes = _by_class(y)
    rng = np.random.default_rng(0)
    truth = np.arange(75) // 15
    right = 0
    for _ in range(count):
        ways = rng.choice(len(classes), 5, replace=False)
        drawn = np.array([rng.choice(classes[way], 20, replace=False) for way in ways])
        S = scores(drawn[:, 5:].ravel(), drawn[:, :5].ravel())
        right += np.count_nonzero(S.argmax(axis=1) // 5 == truth)
    return right / (75 * count)


def episodes(folder: Path, count: int) -> float:
    X, y = load(folder)
    X = _unit(X)
    return _episodes(y, count, lambda queries, gallery: X[queries] @ X[gallery].T)


def one_shot_episodes(folder: Path, count: int) -> float:
    """Half of the classes are the negatives, and each other item's classifier is found once."""
    X, y = load(folder)
    is_base = y % 2 == 0
    X = X - X[is_base].mean(axis=0)
    scatter = X[is_base].T @ X[is_base]
    scatter += 0.1 * np.linalg.eigvalsh(scatter)[-1] * np.eye(len(scatter))
    Z = X[~is_base]
    V = _unit(Z @ np.linalg.inv(scatter))
    bias = np.einsum("nd,nd->n", V, Z) / 2

    def scores(queries: NDArray, gallery: NDArray) -> NDArray:
        return V[queries] @ Z[gallery].T + Z[queries] @ V[gallery].T - bias[gallery]

    return _episodes(y[~is_base] // 2, count, scores)


def measure(folder: Path) -> float:
    import pandas as pd
    from sklearn.metrics import auc, roc_curve

    table = pd.read_csv(folder / "scores.csv", engine="pyarrow")
    false, true, _ = roc_curve(table["same"], table["score"])
    return auc(false, true)


def _galleries(y: NDArray, classes: int, repeats: int) -> Iterator[tuple[NDArray, NDArray]]:
    """Yield two gallery items and two probes of each of some classes, class after class."""
    rng = np.random.default_rng(0)
    eligible = [rows for rows in _by_class(y) if len(rows) >= 4]
    for _ in range(repeats):
        chosen = rng.choice(len(eligible), classes, replace=False)
        drawn = np.array([rng.permutation(eligible[at])[:4] for at in chosen])
        yield drawn[:, :2].ravel(), drawn[:, 2:].ravel()


def identification(folder: Path, classes: int) -> float:
    X, y = load(folder)
    X = _unit(X)
    draws = _galleries(y, classes, 3)
    return np.mean([y[known[_best(X[known], X[probes])]] == y[probes] for known, probes in draws])


def kernel_svm(folder: Path, repeats: int) -> float:
    from sklearn.svm import SVC

    X, y = load(folder)
    X = _unit(X)
    accuracies = []
    for known, probes in _galleries(y, 50, repeats):
        K = X[known] @ X[known].T
        svms = [SVC(kernel="precomputed").fit(K, y[known] == label) for label in y[known[::2]]]
        S = X[probes] @ X[known].T
        answers = np.argmax([svm.decision_function(S) for svm in svms], axis=0)
        accuracies.append(np.mean(answers == np.arange(100) // 2))
    return np.mean(accuracies)


def templates(folder: Path) -> float:
    import pandas as pd
    from sklearn.metrics import roc_auc_score

    layout = {"sep": " ", "header": None, "engine": "pyarrow"}
    members = pd.read_csv(folder / "members.txt", **layout)
    left, right, same = pd.read_csv(folder / "pairs.txt", **layout).to_numpy().T
    with np.load(folder / "vectors.npz") as arrays:
        X = arrays["vectors"][pd.Index(arrays["names"]).get_indexer(members[0])]
    _, first, medium = np.unique(members[2], return_index=True, return_inverse=True)
    pooled = _unit(_means(_means(X, medium), members[1].to_numpy()[first]))
    return roc_auc_score(same, (pooled @ pooled.T)[left, right])


def template_search(folder: Path) -> float:
    X, y = load(folder)
    side = np.zeros(len(y), int)
    side[np.concatenate([rows[::2] for rows in _by_class(y)])] = 1
    pooled = _unit(_means(X, 2 * y + side))
    enrolled, probes = pooled[1::2], pooled[::2]
    found = [2 * _best(enrolled[half::2], probes)[half::2] + half for half in (0, 1)]
    return np.mean([np.mean(at == 2 * np.arange(len(at)) + half) for half, at in enumerate(found)])


def _matched_and_mismatched(X: NDArray, y: NDArray) -> tuple[NDArray, NDArray]:
    """Return the cosines of all pairs. The mismatched ones are sorted."""
    X = _unit(X)
    S = X @ X.T
    is_below = np.tri(len(X), k=-1, dtype=bool)
    same = y[:, None] == y
    return S[is_below & same], np.sort(S[is_below & ~same])


def all_pairs(folder: Path) -> float:
    matched, mismatched = _matched_and_mismatched(*load(folder))
    return np.mean(matched > mismatched[-(len(mismatched) // 1000) - 1])


def clustering(folder: Path) -> float:
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform
    from sklearn.metrics import adjusted_rand_score

    X, y = load(folder)
    X = _unit(X)
    merges = linkage(squareform(1 - X @ X.T, checks=False), "average")
    return adjusted_rand_score(y, fcluster(merges, y.max() + 1, "maxclust"))


def k_reciprocal(folder: Path, queries: int, k1: int = 20, k2: int = 6) -> float:
    """Follow the rule step by step, with whole matrices in single precision."""
    X, y = load(folder)
    X = _unit(X)
    d = 2 - 2 * X @ X.T.copy()
    d /= d.max(axis=1, keepdims=True)
    order = _nearest(X, X, k1 + 1)[1]

    def reciprocal(item: int, k: int) -> NDArray:
        near = order[item, : k + 1]
        return near[(order[near, : k + 1] == item).any(axis=1)]

    halves = [set(reciprocal(item, round(k1 / 2)).tolist()) for item in range(len(X))]
    V = np.zeros_like(d)
    for item in range(len(X)):
        first = set(reciprocal(item, k1).tolist())
        joining = [halves[at] for at in first if 3 * len(halves[at] & first) > 2 * len(halves[at])]
        members = list(first.union(*joining))
        weights = np.exp(-d[item, members])
        V[item, members] = weights / weights.sum()
    V = np.array([V[near].mean(axis=0) for near in order[:, :k2]])

    by_member = np.ascontiguousarray(V[queries:].T)
    S = -0.3 * d[:queries, queries:]
    for query, row in enumerate(S):
        members = np.flatnonzero(V[query])  # Elsewhere the minimum is 0.
        s = np.minimum(V[query, members, None], by_member[members]).sum(axis=0)
        row -= 0.7 * (1 - s / (2 - s))
    return _mean_average_precision(S, y[:queries], y[queries:])


def query_expansion(folder: Path, queries: int) -> float:
    X, y = load(folder)
    cosines, found = _nearest(_unit(X), _unit(X), 10)
    X = _unit(np.einsum("nk,nkd->nd", cosines.clip(0) ** 3, X[found]))
    return _mean_average_precision(X[:queries] @ X[queries:].T, y[:queries], y[queries:])


def _wccn(X: NDArray, y: NDArray) -> Callable[[NDArray, float], NDArray]:
    """Return the function that takes vectors through PCA and WCCN with a ridge, to unit length."""
    from sklearn.decomposition import PCA

    pca = PCA(min(300, *X.shape), svd_solver="covariance_eigh").fit(X)
    Z = pca.transform(X)
    y = np.unique(y, return_inverse=True)[1]
    within = Z - _means(Z, y)[y]
    values, axes = np.linalg.eigh(within.T @ within / len(Z))

    def apply(X: NDArray, ridge: float) -> NDArray:
        return _unit(pca.transform(X) @ (axes / np.sqrt(values + ridge * values.mean())))

    return apply


def catalogue(folder: Path) -> float:
    X, y = load(folder)
    X = _unit(X)
    known = np.concatenate([rows[: round(len(rows) / 2)] for rows in _by_class(y)])
    queries = np.setdiff1d(np.arange(len(y)), known)
    Z = _wccn(X[known], y[known])(X, 0.1)
    return np.mean(_best(_unit(_means(Z[known], y[known])), Z[queries]) == y[queries])


def _pair_scores(Z: NDArray, y: NDArray) -> tuple[NDArray, NDArray]:
    """Return the scores of up to 300 matched and as many mismatched pairs."""
    rng = np.random.default_rng(0)
    order = np.argsort(y)
    at = rng.permutation(np.flatnonzero(np.diff(y[order]) == 0))[:300]
    left = Z[order[at]]
    others = rng.integers(len(y), size=len(at))
    return (left * Z[order[at + 1]]).sum(axis=1), (left * Z[others]).sum(axis=1)


def _accuracy(held_out: tuple[NDArray, NDArray], tested: tuple[NDArray, NDArray]) -> float:
    """Return the accuracy on the `tested` scores, at the best threshold of the others."""
    cuts = held_out[0][:, None]
    cut = cuts[np.argmax((held_out[0] >= cuts).sum(axis=1) + (held_out[1] < cuts).sum(axis=1))]
    return (np.mean(tested[0] >= cut) + np.mean(tested[1] < cut)) / 2


def _wccn_accuracies(X: NDArray, y: NDArray, tested: NDArray, ridges: tuple) -> list[float]:
    """Fit on the rows that are not `tested`, but for a ninth of the classes, which set the cut."""
    held_out = ~tested & (y // 30 % 9 == 0)
    trained = ~tested & ~held_out
    wccn = _wccn(X[trained], y[trained])
    return [
        _accuracy(*(_pair_scores(wccn(X[rows], ridge), y[rows]) for rows in (held_out, tested)))
        for ridge in ridges
    ]


def pairs(folder: Path) -> float:
    X, y = load(folder)
    return np.mean([_wccn_accuracies(X, y, y % 10 == fold, (0.3,)) for fold in range(10)])


def tune(folder: Path) -> float:
    """The three ridges share each PCA."""
    X, y = load(folder)
    accuracies = []
    for fold in range(3):
        tested = y % 3 == fold
        rest = X[~tested], y[~tested]
        inner = [_wccn_accuracies(*rest, rest[1] // 3 % 3 == part, RIDGES) for part in range(3)]
        accuracies += _wccn_accuracies(X, y, tested, (RIDGES[np.mean(inner, axis=0).argmax()],))
    return np.mean(accuracies)


def train(folder: Path) -> float:
    """The threshold comes from all pairs of up to 4,000 items of a third of the classes."""
    X, y = load(folder)
    is_held_out = y % 3 == 0
    wccn = _wccn(X[~is_held_out], y[~is_held_out])
    rows = np.flatnonzero(is_held_out)[:4000]
    _, mismatched = _matched_and_mismatched(wccn(X[rows], 0.3), y[rows])
    return mismatched[-(len(mismatched) // 1000) - 1]


def search(folder: Path) -> float:
    X, _ = load(folder)
    return _nearest(_unit(X), _unit(load(folder / "probes")[0]), 5)[0][0, 0]


def search_again(folder: Path) -> float:
    """To know that a gallery's cached vectors still hold, one must read its files."""
    files = sorted((folder / "images").glob("*/*.jpg"))
    digests = [hashlib.sha256(file.read_bytes()).digest() for file in files]
    X = _unit(np.load(folder / "described.npy")[: len(digests)])
    return np.max(X @ X[0])


def compare(folder: Path) -> float:
    import pandas as pd
    from matplotlib.figure import Figure
    from scipy.stats import norm, ttest_rel
    from sklearn.metrics import roc_curve

    tables = [pd.read_csv(file, engine="pyarrow") for file in sorted(folder.glob("*/scores.csv"))]
    curves = [roc_curve(table["same"], table["score"])[:2] for table in tables]
    for name in "roc", "roc_log", "det":
        figure = Figure()
        axes = figure.subplots()
        for number, (false, true) in enumerate(curves):
            points = norm.ppf([false, 1 - true]) if name == "det" else (false, true)
            axes.plot(*points, label=str(number))
        axes.set_xscale("log" if name == "roc_log" else "linear")
        axes.legend(loc="lower right")
        for ending in "png", "pdf", "svg":
            figure.savefig(folder / f"{name}.{ending}")
    right = [((t["score"] > 0) == t["same"]).groupby(t["fold"]).mean() for t in tables]
    return min(ttest_rel(right[0], other).pvalue for other in right[1:])


def images(folder: Path) -> float:
    from library_stack import describe

    files = sorted((folder / "images").glob("*/*.jpg"))
    with ThreadPoolExecutor(cpu_count()) as pool:
        X = _unit(np.array(list(pool.map(describe, files))))
    y = np.arange(len(X)) // 5
    return np.mean(y[_nearest(X, X, 2)[1][:, 1]] == y)


def best(folder: Path, size: float) -> float:
    """No library has this method, so this does a part of its work: SIFT, and a PCA for each fit.

    There are four systems. Each describes the images and their mirror images at 42 points, and is
    fitted six times, on a third of the images.
    """
    import cv2
    from sklearn.decomposition import PCA

    points = [cv2.KeyPoint(80 + 7 * at, 125, side, 0) for at in range(14) for side in (2, 3.5, 6)]

    def describe(file: Path) -> NDArray:
        image = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
        sides = (image, cv2.flip(image, 1))
        return np.sqrt(sum(cv2.SIFT.create().compute(side, points)[1].ravel() for side in sides))

    files = sorted((folder / "images").glob("*/*.jpg"))
    for _ in range(4):
        with ThreadPoolExecutor(cpu_count()) as pool:
            X = np.array(list(pool.map(describe, files)))
        projected = [PCA().fit(X[fit % 3 :: 3]).transform(X) for fit in range(6)]
    return len(projected)


def product(folder: Path) -> float:
    X = load(folder)[0].astype(np.float64)
    return (X @ X.T.copy())[0, 0]


def read_arrays(folder: Path) -> float:
    return len(load(folder)[0])


def read_vectors(folder: Path, file: str) -> float:
    import pandas as pd

    path = folder / file
    table = pd.read_csv(path, engine="pyarrow") if file.endswith("csv") else pd.read_parquet(path)
    table.pop("name").str.partition("/")[0].factorize()
    return len(table.to_numpy(np.float32))


def read_pairs(folder: Path) -> float:
    import pandas as pd

    table = pd.read_csv(folder / "pairs.csv", engine="pyarrow")
    with np.load(folder / "vectors.npz") as arrays:
        names = pd.Index(arrays["names"])
    return len(np.column_stack([names.get_indexer(table[side]) for side in ("left", "right")]))


def read_folder(folder: Path) -> float:
    return len({(file, file.parent.name) for file in (folder / "images").rglob("*.jpg")})


def record(folder: Path) -> float:
    """What a command adds to any job: a value and a plot in an MLflow store."""
    import mlflow
    from matplotlib.figure import Figure

    mlflow.set_tracking_uri(f"sqlite:///{folder}/mlflow.db")
    if mlflow.get_experiment_by_name("speed") is None:
        mlflow.create_experiment("speed", artifact_location=str(folder / "artifacts"))
    mlflow.set_experiment("speed")
    figure = Figure()
    figure.subplots().plot([0, 1], [0, 1])
    with mlflow.start_run():
        mlflow.log_metric("value", 1)
        mlflow.log_figure(figure, "curve.png")
    return 1


if __name__ == "__main__":
    print_timed_calls(globals(), sys.argv[1])
