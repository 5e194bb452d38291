"""The contract of a stage, checked on small synthetic inputs and in one tiny job."""

import copy
import pickle
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.authoring.findings import Check, require
from ossbench.authoring.samples import Sample, clustered_vectors, demo, few_images
from ossbench.contract.arrays import Array
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.kinds import implements
from ossbench.contract.methods import Pipeline, component_of
from ossbench.contract.needs import fit_with
from ossbench.contract.nesting import seeded
from ossbench.contract.traits import ClassifierTraits
from ossbench.protocols.identification import Identification
from ossbench.protocols.pairs import Unrestricted
from ossbench.runner.evaluation import evaluate
from ossbench.runner.features.detection import checked_boxes
from ossbench.runner.features.images import MarkedImage, Transform
from ossbench.runner.options import ThresholdSource

# The numbers of axes that a stage's output may have. The other stages give two.
_AXES = {
    "landmarks": (3,),
    "pose": (1,),
    "preprocess": (3, 4),
    "descriptor": (2, 3),
    "similarity": (1, 2),
    "classifier": (1, 2),
}
# What else a run needs before it calls a stage of this kind.
_COMPANIONS = {"landmarks": {"preprocess": "align"}, "pose": {"similarity": "multi_oss_pose"}}


def _close(a: Array, b: Array) -> bool:
    """Return whether two arrays are equal, up to the rounding of another order of summation."""
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-4, atol=1e-4 * np.abs(b).max())


def _run_stage(kind: str, component: Any) -> None:
    """Evaluate a plain method with this stage in it, on synthetic data."""
    stages: dict[str, Any] = {"similarity": "cosine", "classifier": "threshold"}
    stages |= {**_COMPANIONS.get(kind, {}), kind: component}
    method = Pipeline(**stages)
    dataset = clustered_vectors()
    assert dataset.vectors is not None
    dataset = replace(dataset, vectors=np.exp(dataset.vectors / 4))  # Positive, as histograms are.
    if kind in IMAGE_STAGES or method.stages_needing("pose") or method.stages_needing("landmarks"):
        dataset = few_images()
        helpers = {
            "landmarks": "demo",
            "pose": "asymmetry",
            "preprocess": "crop",
            "descriptor": "pixels",
        }
        method = Pipeline(**{**helpers, **stages})
    protocol: Any = Unrestricted(view=1, folds=2, pairs_per_fold=20)
    accepted = ClassifierTraits.of(component).accepts
    if kind == "pool":
        protocol = component_of("protocol", "templates")
    elif kind == "classifier" and "pair scores" not in accepted:
        protocol = Identification(classes=4, repeats=1, n_negatives=None)
        method = method if "similarities" in accepted else replace(method, similarity=None)
    # A similarity may be unable to score its own negatives. Other stages keep every training item.
    source: ThresholdSource = "held_out" if kind == "similarity" else "training"
    with warnings.catch_warnings(action="ignore"):
        result = evaluate(dataset, protocol, method, n_jobs=1, threshold_from=source)
    require(np.isfinite(result.scores["score"]).all(), "the run's scores are not finite")


def _checked_matrix(similarity: Any, A: Array, B: Array) -> Array:
    matrix = np.asarray(similarity.matrix(A, B))
    shape = (len(A), len(B))
    require(matrix.shape[:2] == shape, f"{len(A)} by {len(B)} rows gave shape {matrix.shape}")
    return matrix


class _Trial:
    """A copy of the component, fitted and run on a fresh sample."""

    def __init__(self, kind: str, component: Any) -> None:
        self.kind = kind
        self.component = seeded(component, 0)
        self.sample = Sample(kind, component)
        X, offer = self.sample.training()
        self.inputs = self.sample.unseen()
        self.given = [X, *offer.values(), *self.inputs]
        self.originals = copy.deepcopy(self.given)
        if kind == "pose":
            X = self._transform(self.component, X, offer["landmarks"])
            offer = {}
        fit_with(self.component, X, offer)
        self.output = self.run(self.component)

    def _transform(self, component: Any, X: Array, points: Array) -> Any:
        if not self.sample.on_images:
            return component.transform(X)
        return Transform(component)(list(map(MarkedImage, X, points)))

    def run(self, component: Any, rows: slice = slice(None)) -> Array:
        inputs = [values[rows] for values in self.inputs]
        if self.kind == "similarity" and implements(component, "pairs"):
            return np.asarray(component.pairs(*inputs))
        if self.kind == "similarity":
            return np.diagonal(_checked_matrix(component, *inputs)).T
        if self.kind == "detector":  # Each image's first box, or zeros.
            found = [checked_boxes(component.detect(image), image) for image in inputs[0]]
            return np.nan_to_num([boxes[0] if len(boxes) else np.zeros(4) for boxes in found])
        if self.kind == "pool":
            return np.array([component.pool(*template) for template in zip(*inputs, strict=True)])
        if self.kind == "score_norm":
            S, *against_cohort = inputs
            return np.asarray(component.normalized(S, *map(component.statistics, against_cohort)))
        if self.kind == "classifier":
            decide = getattr(component, "decision_function", None) or component.predict_proba
            return np.asarray(decide(*inputs))
        if hasattr(component, "locate"):
            return np.asarray(component.locate(demo()))[:6][rows]
        values = np.asarray(self._transform(component, *inputs))
        return np.asarray(component.predict(values)) if self.kind == "pose" else values


class StageChecks:
    """The checks of any stage but a re-ranker."""

    def __init__(self, kind: str, component: Any) -> None:
        self.kind = kind
        self.component = component

    @cached_property
    def trial(self) -> _Trial:
        return _Trial(self.kind, self.component)

    def shapes(self) -> None:
        output = self.trial.output
        count = len(self.trial.inputs[0])
        allowed = _AXES.get(self.kind, (2,))
        require(
            output.ndim in allowed and len(output) == count and output.size,
            f"{count} inputs gave shape {output.shape}; a {self.kind} gives "
            f"{' or '.join(map(str, allowed))} axes, with one entry an input",
        )
        require(self.kind != "preprocess" or output.dtype == np.uint8, "images must stay uint8")
        if self.kind == "classifier":
            columns = 1 if self.trial.sample.classifies == "pair scores" else 4
            if columns == 1 and not implements(self.component, "decision_function"):
                columns = 2  # One probability for each answer.
            require(output.size == count * columns, f"{output.shape} has not {columns} columns")

    def finite_values(self) -> None:
        require(np.isfinite(self.trial.output).all(), "the output holds NaN or infinity")

    def determinism(self) -> None:
        again = _Trial(self.kind, self.component).output
        require(
            np.array_equal(again, self.trial.output, equal_nan=True),
            "two runs differ; draw random numbers from np.random.default_rng(self.random_state)",
        )

    def inputs_unchanged(self) -> None:
        both = zip(self.trial.given, self.trial.originals, strict=True)
        require(all(np.array_equal(*two) for two in both), "an input was changed in place")

    def pickling(self) -> None:
        if hasattr(self.component, "wrapped"):  # A function or a torch module is never stored.
            return
        restored = pickle.loads(pickle.dumps(self.trial.component))
        require(_close(self.trial.run(restored), self.trial.output), "the unpickled copy differs")

    def pairs_agree_with_matrix(self) -> None:
        A, B = self.trial.inputs
        matrix = _checked_matrix(self.trial.component, A, B[:4])
        if not implements(self.component, "pairs"):
            return
        rows, columns = np.indices(matrix.shape[:2]).reshape(2, -1)
        scores = np.ravel(self.trial.component.pairs(A[rows], B[columns]))
        require(_close(matrix.ravel(), scores), "matrix[i, j] is not the score of A[i] and B[j]")

    def batch_independence(self) -> None:
        trial = self.trial
        alone = [trial.run(trial.component, slice(i, i + 1)) for i in range(len(trial.inputs[0]))]
        require(
            _close(np.concatenate(alone), trial.output),
            "an input's result depends on the others in its batch, which leaks test data",
        )

    def a_small_run(self) -> None:
        _run_stage(self.kind, self.component)

    def all(self) -> Iterator[Check]:
        yield from (self.shapes, self.finite_values, self.determinism, self.inputs_unchanged)
        yield from (self.pickling, self.batch_independence, self.a_small_run)
        if self.kind == "similarity" and implements(self.component, "matrix"):
            yield self.pairs_agree_with_matrix
