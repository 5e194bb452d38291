"""A plugin written against commit 3873711. It must keep working as it is."""

from pathlib import Path

import numpy as np

import ossbench


class Blobs:
    defaults = {"preprocess": "resize"}  # noqa: RUF012

    def __init__(self, classes: int = 24):
        self.classes = classes

    def load(self):
        rng = np.random.default_rng(0)
        y = np.repeat(np.arange(self.classes), 5)
        pixels = rng.normal(rng.normal(128, 40, (self.classes, 8, 8))[y], 20)
        return ossbench.Dataset(
            names=[f"c{label}/{row}" for row, label in enumerate(y)],
            labels=[f"c{label}" for label in y],
            images=ossbench.ImageArrays(pixels.clip(0, 255).astype(np.uint8)),
            synthetic=True,
        )


class Strides(ossbench.Stateless):
    def __init__(self, step: int = 14):
        self.step = step

    def transform(self, images):
        return np.array([image[:: self.step, :: self.step].ravel() for image in images], float)


class Centre:
    def summarize(self, X):
        return X.sum(axis=0)

    def fit(self, X, summaries=None):
        self.mean_ = (np.sum(summaries, axis=0) if summaries else X.sum(axis=0)) / len(X)
        return self

    def transform(self, X):
        return X - self.mean_


class Centred(ossbench.Chain):
    def make_steps(self):
        return [Centre()]


class Weighted:
    background_only = True

    def fit(self, X):
        self.weights_ = 1 / (X.var(axis=0) + 1e-3)
        return self

    def pairs(self, A, B):
        return -((A - B) ** 2 @ self.weights_)

    def matrix(self, A, B):
        return -((A[:, None] - B) ** 2 @ self.weights_)


class Midway:
    accepts = ("pair scores",)

    def fit(self, S, y):
        self.cut_ = (S[y].mean() + S[~y].mean()) / 2
        return self

    def decision_function(self, S):
        return S.mean(axis=1) - self.cut_


@ossbench.hookimpl
def ossbench_components():
    return [
        ossbench.Component("dataset", "blobs", Blobs),
        ossbench.Component("descriptor", "strides", Strides),
        ossbench.Component("metric", "centred", Centred),
        ossbench.Component("similarity", "weighted", f"{__name__}:Weighted"),
        ossbench.Component("classifier", "midway", Midway),
    ]


@ossbench.hookimpl
def ossbench_config_dirs():
    return []


@ossbench.hookimpl
def ossbench_result(result, folder):
    with Path("seen.txt").open("a") as file:
        print(result.task, result.metrics["accuracy"], folder.name == result.id, file=file)
