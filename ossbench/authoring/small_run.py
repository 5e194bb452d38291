"""One tiny real job around a stage, which finds what calling it alone does not."""

import warnings
from dataclasses import replace
from typing import Any

import numpy as np

from ossbench.authoring.asserting import require
from ossbench.authoring.samples import clustered_vectors, demo
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.methods import Pipeline
from ossbench.contract.naming import component_of
from ossbench.contract.traits import ClassifierTraits
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageArrays
from ossbench.protocols.identification import Identification
from ossbench.protocols.pairs import Unrestricted
from ossbench.runner.evaluation import evaluate

# What else a run needs before it calls a stage of this kind.
_COMPANIONS = {"landmarks": {"preprocess": "align"}, "pose": {"similarity": "multi_oss_pose"}}
_PEOPLE = 12


def _faces() -> Dataset:
    """Return a few demo faces of each of the first people who have several."""
    faces = demo()
    assert faces.images is not None and faces.landmarks is not None  # noqa: PT018
    people = np.flatnonzero(np.bincount(faces.y) >= 4)[:_PEOPLE]
    rows = np.concatenate([np.flatnonzero(faces.y == person)[:4] for person in people])
    return Dataset(
        names=[faces.names[row] for row in rows],
        labels=[faces.labels[row] for row in rows],
        images=ImageArrays([faces.images.read(row, False) for row in rows]),
        landmarks=faces.landmarks[rows],
        synthetic=True,
    )


def run_stage(kind: str, component: Any) -> None:
    """Evaluate a plain method with this stage in it, on synthetic data."""
    stages: dict[str, Any] = {"similarity": "cosine", "classifier": "threshold"}
    stages |= {**_COMPANIONS.get(kind, {}), kind: component}
    method = Pipeline(**stages)
    dataset = clustered_vectors()
    assert dataset.vectors is not None
    dataset = replace(dataset, vectors=np.exp(dataset.vectors / 4))  # Positive, as histograms are.
    if kind in IMAGE_STAGES or method.stages_needing("pose") or method.stages_needing("landmarks"):
        dataset = _faces()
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
    with warnings.catch_warnings(action="ignore"):
        result = evaluate(dataset, protocol, method, n_jobs=1, threshold_from="training")
    require(np.isfinite(result.scores["score"]).all(), "the run's scores are not finite")
