"""Fitting a classifier and reading its decisions."""

from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.needs import fit_with
from ossbench.runner.fitting import read_only
from ossbench.runner.workspace import Workspace


def shuffled_order(space: Workspace, size: int) -> Ints:
    """The order of a test list tells its labels, so components always get another."""
    return np.random.default_rng([space.seed, size]).permutation(size)


def fit_classifier(space: Workspace, classifier: Any, S: Array, offer: dict[str, Any]) -> Any:
    with space.stage("classifier", classifier, fitting=True):
        offer = {name: read_only(value) for name, value in offer.items()}
        return fit_with(space.seeded(classifier), read_only(S), offer)


def decisions(space: Workspace, classifier: Any, S: Array, rows: Ints) -> Floats:
    """The classifier's scores; of a two-class probability, its excess over one half."""
    order = shuffled_order(space, len(S))
    with space.stage("classifier", classifier):
        if hasattr(classifier, "decision_function"):
            values = classifier.decision_function(S[order])
        else:
            values = classifier.predict_proba(S[order])
            values = values[:, 1] - 0.5 if values.shape[1] == 2 else values
    return space.checked(values, rows[order], "classifier")[np.argsort(order)].astype(np.float64)


def fit_pair_classifier(space: Workspace, classifier: Any, S: Array, same: Bools) -> Any:
    order = shuffled_order(space, len(S))
    return fit_classifier(space, classifier, S[order], {"y": same[order], "same": same[order]})


def pair_decisions(space: Workspace, classifier: Any, S: Array, pairs: Ints) -> Floats:
    values = decisions(space, classifier, S, pairs)
    if values.size != len(pairs):
        raise UserError(f"The classifier gave shape {values.shape}, not one score a pair.")
    return values.ravel()
