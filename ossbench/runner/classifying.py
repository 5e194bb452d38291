"""Fitting a classifier and reading its decisions."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats
from ossbench.contract.errors import UserError
from ossbench.contract.needs import fit_with, learns
from ossbench.contract.nesting import seeded
from ossbench.runner.context import Context
from ossbench.runner.guard import checked, read_only, shuffled_order


def fit_classifier(run: Context, classifier: Any, S: Array, labels: Mapping[str, Any]) -> Any:
    with run.guard.stage("classifier", classifier, fitting=True):
        available = {name: read_only(value) for name, value in labels.items()}
        return fit_with(seeded(classifier, run.seed), read_only(S), available)


def fit_pair_classifier(run: Context, classifier: Any, S: Array, same: Bools) -> Any:
    if learns(classifier) and len(np.unique(same)) < 2:
        raise UserError(
            "The classifier needs matched and mismatched training pairs, and there are not both. "
            "Add classes with two images."
        )
    order = shuffled_order(run.seed, len(S))
    return fit_classifier(run, classifier, S[order], {"y": same[order], "same": same[order]})


def raw_decisions(run: Context, classifier: Any, S: Array) -> Array:
    """The classifier's scores; of a two-class probability, its excess over one half."""

    def decide(rows: slice) -> Any:
        if hasattr(classifier, "decision_function"):
            return classifier.decision_function(S[rows])
        values = classifier.predict_proba(S[rows])
        return values[:, 1] - 0.5 if values.shape[1] == 2 else values

    return run.guard.rowwise("classifier", classifier, decide)


def decisions(run: Context, classifier: Any, S: Array, names: Array) -> Floats:
    order = shuffled_order(run.seed, len(S))
    values = checked(raw_decisions(run, classifier, S[order]), names[order], "classifier")
    return values[np.argsort(order)].astype(np.float64)


def one_a_pair(values: Array, pairs: int) -> Floats:
    if values.size != pairs:
        raise UserError(f"The classifier gave shape {values.shape}, not one score a pair.")
    return values.ravel()


def only_score(S: Floats) -> Floats:
    """Without a classifier, the last axis must hold one score."""
    if S.shape[-1] != 1:
        raise UserError(
            f"This method gives {S.shape[-1]} scores a pair, so it needs a classifier to join "
            "them, such as classifier=linear_svm, and data to train that on."
        )
    return S[..., 0]
