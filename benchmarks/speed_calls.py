"""Each job of speed.py through ossbench's Python interface, with the arguments of its baseline."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import speed_inputs
from measure import print_timed_calls
from speed_baselines import RIDGES

import ossbench
from ossbench import Pipeline, component


def _dataset(folder: Path, queries: int = 0) -> ossbench.Dataset:
    X, y = speed_inputs.load(folder)
    roles = {"role": ["query"] * queries + ["gallery"] * (len(y) - queries)} if queries else {}
    return ossbench.Dataset(vectors=X, labels=y, columns=roles, synthetic=True)


def _values(folder: Path, name: str, method: Any = None, **parameters: Any) -> dict[str, float]:
    protocol = component("protocol", name, **parameters)
    return ossbench.evaluate(_dataset(folder), protocol, method).metrics


def _wccn(ridge: float = 0.3) -> Pipeline:
    metric = component("metric", "wccn", ridge=ridge)
    return Pipeline(metric=metric, similarity="cosine", classifier="threshold")


def retrieval(folder: Path) -> float:
    return _values(folder, "retrieval")["map_at_r"]


def episodes(folder: Path, count: int) -> float:
    return _values(folder, "episodes", episodes=count, shots=5, queries=15, base=0)["accuracy"]


def one_shot_episodes(folder: Path, count: int) -> float:
    method = Pipeline(similarity="oss", classifier="nearest")
    return _values(folder, "episodes", method, episodes=count, shots=5, queries=15)["accuracy"]


def identification(folder: Path, classes: int) -> float:
    return _values(folder, "identification", classes=classes, repeats=3)["accuracy"]


def kernel_svm(folder: Path, repeats: int) -> float:
    method = Pipeline(similarity="oss_free_scale", classifier="kernel_svm")
    return _values(folder, "identification", method, classes=50, repeats=repeats)["accuracy"]


def templates(folder: Path) -> float:
    dataset = component("dataset", "embeddings", path=folder / "vectors.npz").load()
    lists = {name: folder / f"{name}.txt" for name in ("members", "pairs")}
    method = Pipeline(pool="media", similarity="cosine")
    protocol = component("protocol", "templates", **lists)
    return ossbench.evaluate(dataset, protocol, method).metrics["auc"]


def template_search(folder: Path) -> float:
    return _values(folder, "template_search", Pipeline(pool="mean", similarity="cosine"))["rank_1"]


def all_pairs(folder: Path) -> float:
    return _values(folder, "all_pairs")["tar_at_far_0.001"]


def clustering(folder: Path) -> float:
    return _values(folder, "clustering", clusters="known")["ari"]


def _reranked(folder: Path, queries: int, rerank: str) -> float:
    method = Pipeline(similarity="cosine", rerank=rerank)
    return ossbench.evaluate(_dataset(folder, queries), "retrieval", method).metrics["map"]


def k_reciprocal(folder: Path, queries: int) -> float:
    return _reranked(folder, queries, "k_reciprocal")


def query_expansion(folder: Path, queries: int) -> float:
    return _reranked(folder, queries, "query_expansion")


def catalogue(folder: Path) -> float:
    stages = {"normalize": "l2", "postprocess": "l2", "pool": "mean", "similarity": "cosine"}
    method = Pipeline(metric=component("metric", "wccn", ridge=0.1), classifier="nearest", **stages)
    return _values(folder, "catalogue", method)["rank_1"]


def pairs(folder: Path) -> float:
    return _values(folder, "unrestricted", _wccn(), folds=10)["accuracy"]


def tune(folder: Path) -> float:
    protocol = component("protocol", "unrestricted", folds=3)
    methods = {str(ridge): _wccn(ridge) for ridge in RIDGES}
    return ossbench.tune(_dataset(folder), protocol, methods).metrics["accuracy"]


def train(folder: Path) -> float:
    return ossbench.train(_dataset(folder), "unrestricted", _wccn()).operating_point.threshold


def search(folder: Path) -> float:
    model = ossbench.load_model(folder / "model")
    found = model.search(folder / "probes/vectors.npz", folder / "vectors.npz", cache=False)
    return found[0].matches[0].score


def search_again(folder: Path) -> float:
    model = ossbench.load_model(folder / "model")
    (found,) = model.search(folder / "images/c0/0.jpg", folder / "images", cache=folder / "gallery")
    return found.matches[0].score


def compare(folder: Path) -> float:
    comparison = ossbench.compare(sorted(folder.glob("run*")))
    comparison.save(folder / "page")
    return len(comparison.table())


def _lbp() -> Pipeline:
    stages = {"preprocess": "crop", "descriptor": "lbp", "normalize": "sqrt"}
    return Pipeline(**stages, similarity="cosine", classifier="threshold")


def images(folder: Path) -> float:
    dataset = component("dataset", "folder", root=folder / "images").load()
    return ossbench.evaluate(dataset, "retrieval", _lbp()).metrics["rank_1"]


def best(folder: Path, size: float) -> float:
    with TemporaryDirectory() as cache:
        overrides = {"dataset.size": size, "protocol.folds": 2, "cache": cache}
        return ossbench.experiment("best", overrides).run().metrics["accuracy"]


def product(folder: Path) -> float:
    X = speed_inputs.load(folder)[0].astype(np.float64)
    return component("similarity", "oss").fit(X[:1000]).matrix(X, X.copy())[0, 0]


def read_arrays(folder: Path) -> float:
    return read_vectors(folder, "vectors.npz")


def read_vectors(folder: Path, file: str) -> float:
    return len(component("dataset", "embeddings", path=folder / file).load())


def read_pairs(folder: Path) -> float:
    files = {"path": folder / "vectors.npz", "pairs": folder / "pairs.csv"}
    return len(component("dataset", "embeddings", **files).load().pair_list(2).pairs)


def read_folder(folder: Path) -> float:
    return len(component("dataset", "folder", root=folder / "images").load())


# These write inputs that only ossbench can make. They are not timed.


def write_search(folder: Path, items: int) -> None:
    (folder / "probes").mkdir()
    speed_inputs.vectors(folder / "probes", 2000, 500, 512)
    speed_inputs.vectors(folder, items, items // 5, 512)
    method = Pipeline(similarity="cosine", classifier="threshold")
    model = ossbench.train(_dataset(folder / "probes"), "unrestricted", method)
    ossbench.save_model(model, folder / "model")


def write_search_again(folder: Path, images: int) -> None:
    speed_inputs.photographs(folder, images)
    speed_inputs.photographs(folder / "training", 200)
    dataset = component("dataset", "folder", root=folder / "training/images").load()
    model = ossbench.train(dataset, "unrestricted", _lbp())
    ossbench.save_model(model, folder / "model")
    search_again(folder)
    np.save(folder / "described.npy", model.embed(folder / "images", cache=folder / "gallery"))


def write_runs(folder: Path, pairs: int) -> None:
    speed_inputs.vectors(folder, pairs // 3, pairs // 30, 32, noise=1)
    protocol = component("protocol", "unrestricted", folds=10, pairs_per_fold=pairs // 10)
    for number, similarity in enumerate(["cosine", "euclidean", "oss", "oss_free_scale"]):
        method = Pipeline(similarity=similarity, classifier="threshold")
        result = ossbench.evaluate(_dataset(folder), protocol, method)
        ossbench.save_result(result, folder / f"run{number}")


if __name__ == "__main__":
    print_timed_calls(vars(speed_inputs) | globals(), sys.argv[1])
