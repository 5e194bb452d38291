"""A program written against commit 3873711. It must keep working as it is."""

import dataclasses
import pickle
from pathlib import Path

import numpy as np

import ossbench
from ossbench_plugins.classifier.kernel_svm import KernelSVM
from ossbench_plugins.classifier.linear_svm import LinearSVM
from ossbench_plugins.classifier.threshold import Threshold
from ossbench_plugins.kernels import OneShotKernel
from ossbench_plugins.metric.pca import PCA
from ossbench_plugins.normalize.l2 import L2
from ossbench_plugins.similarity.cosine import Cosine
from ossbench_plugins.similarity.oss import FreeScaleOneShot, OneShot

NAMES = """Array Bools Chain Component Concat Dataset Floats Hybrid Identification Image ImageArrays
ImageFiles Images IncompatibleError Ints Model NameIndex PairList Pipeline Restricted Result Stack
Stateless Unrestricted UserError check_component check_plugin evaluate fiducials hookimpl load_model
load_result mirror_landmarks read_image read_rows save_model train with_lists"""
assert all(name in ossbench.__all__ and getattr(ossbench, name) for name in NAMES.split())

rng = np.random.default_rng(0)
person = np.repeat(np.arange(100), 5)
X = rng.normal(size=(100, 20))[person] + 0.7 * rng.normal(size=(500, 20))
names, labels = [f"image{row}" for row in range(500)], [f"person{p}" for p in person]
dataset = ossbench.Dataset(names=names, labels=labels, vectors=X, synthetic=True)

plain = ossbench.Pipeline(similarity=Cosine(), classifier=Threshold())
pairs = ossbench.evaluate(dataset, ossbench.Restricted(folds=5), plain, seed=1, n_jobs=1, cache="c")
assert (pairs.task, pairs.synthetic, len(pairs.folds), pairs.cmc) == ("pairs", True, 5, [])
assert list(pairs.scores) == ["fold", "left", "right", "same", "score", "decision"]
assert {"accuracy_sd", "accuracy_se", "eer", "tar_at_far_0.001"} <= set(pairs.metrics)
assert {"accuracy", "auc", "eer", "tar_at_far_0.1"} <= set(pairs.folds[0])
assert pairs.category == "image-restricted, no outside data"
assert pairs.splits["drawn"]
assert pairs.splits["fingerprint"] != pairs.dataset["fingerprint"]
assert dataclasses.replace(pairs, name="mine").marked("x") == "x (synthetic)"
fields = "task metrics folds category dataset splits notes versions timings scores".split()  # noqa: SIM905
assert ossbench.Result(**{name: getattr(pairs, name) for name in fields}).id == ""

learned = ossbench.Pipeline(normalize=L2(), metric=PCA(10), similarity=OneShot(ridge=0.2))
systems = {"plain": plain, "learned": learned}
hybrids = [
    ossbench.Hybrid(systems=systems, classifier=LinearSVM(), fusion=fusion)
    for fusion in (ossbench.Stack(inner_splits=2), ossbench.Concat())
]
protocol = ossbench.Unrestricted(view=2, background="fold", folds=5, pairs_per_fold=100)
fused = [ossbench.evaluate(dataset, protocol, hybrid) for hybrid in hybrids]

protocol = ossbench.Identification(classes=5, repeats=4, unknown=2, negatives="held_out")
method = ossbench.Pipeline(similarity=FreeScaleOneShot(), classifier=KernelSVM())
people = ossbench.evaluate(dataset, protocol, method)
assert (people.task, len(people.cmc)) == ("identification", 5)
assert list(people.scores) == ["fold", "probe", "label", "predicted", "score", "rank"]

Path("pairs.csv").write_text(
    "left,right,same\n"
    + "".join(f"image{r},image{r + 1},1\nimage{r},image{r + 5},0\n" for r in range(0, 500, 10))
)
listed = ossbench.with_lists(lambda: dataset, Path("pairs.csv"))
assert len(listed.pair_list(2).pairs) == 100
assert next(iter(ossbench.read_rows(Path("pairs.csv")))) == (1, ["left", "right", "same"])
assert ossbench.NameIndex(names).find("IMAGE7.jpg") == 7

ossbench.save_model(ossbench.train(listed, ossbench.Restricted(), plain, seed=0), "model")
model = pickle.loads(pickle.dumps(ossbench.load_model("model")))
score, same = model.verify(X[0], X[1])
assert same == (score > 0)
ossbench.check_component("similarity", OneShot())
ossbench.check_plugin("oss", kind="similarity", ridge=0.5)
assert OneShotKernel(X[100:])(X[:3]).shape == (3, 3)

print(pairs.metrics["accuracy"], pairs.metrics["auc"], score)
print(*(result.metrics["auc"] for result in fused))
print(people.metrics["accuracy"], people.metrics["dir_at_far_0.1"], people.scores["score"].sum())
