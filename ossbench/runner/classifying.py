"""Fitting a classifier and reading its decisions."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Bools
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import implements
from ossbench.contract.needs import fit_with, learns
from ossbench.contract.nesting import seeded
from ossbench.runner.guard import (
    calling,
    checked,
    in_shuffled_order,
    read_only,
    rowwise,
    shuffled_order,
)


def fit_classifier(classifier: Any, S: Array | None, labels: Mapping[str, Any], seed: int) -> Any:
    """Return a copy of the classifier, fitted with those of the `labels` that it asks for."""
    with calling("classifier", classifier, fitting=True):
        available = {name: read_only(value) for name, value in labels.items()}
        return fit_with(seeded(classifier, seed), read_only(S), available)


def fit_pair_classifier(classifier: Any, S: Array, same: Bools, seed: int) -> Any:
    """Return a copy of the classifier, fitted on the scores of labelled pairs.

    Pairs of the rarer kind are repeated until both kinds are equally many. So every classifier
    learns for balanced accuracy, whether or not it takes weights.
    """
    if learns(classifier) and len(np.unique(same)) < 2:
        raise UserError(
            "The classifier needs matched and mismatched training pairs, and there are not both. "
            "Add classes with two images."
        )
    order = shuffled_order(len(S), seed)
    rarer, commoner = sorted((order[same[order]], order[~same[order]]), key=len)
    if 0 < len(rarer) < len(commoner):
        order = np.concatenate([np.resize(rarer, len(commoner)), commoner])
        order = order[shuffled_order(len(order), seed)]
    return fit_classifier(classifier, S[order], {"y": same[order], "same": same[order]}, seed)


def _decision_values(classifier: Any, S: Array) -> Array:
    """Return the decision function or, of a two-class probability, its excess over one half."""

    def decide(rows: slice) -> Any:
        if implements(classifier, "decision_function"):
            return classifier.decision_function(S[rows])
        values = classifier.predict_proba(S[rows])
        return values[:, 1] - 0.5 if values.shape[1] == 2 else values

    return rowwise("classifier", classifier, decide, len(S))


def decisions(classifier: Any, S: Array, names: Array) -> Array:
    """Return the classifier's values for the named rows, which the caller has shuffled."""
    return checked(_decision_values(classifier, S), names, "classifier")


def pair_decisions(classifier: Any, S: Array, names: Array) -> Array:
    """Reduce the last axis of a list (n, k) or a tile (n, m, k) of scores to one decision.

    Without a classifier, the scores are returned as they are.
    """
    if classifier is None:
        return S
    if S.ndim == 2:
        rows = np.arange(len(S))
        values = in_shuffled_order(lambda at: decisions(classifier, S[at], names[at]), rows)
        values = values.astype(np.float64)
    else:
        values = _decision_values(classifier, S.reshape(-1, S.shape[-1]))
    if values.size != S[..., 0].size:
        raise UserError(f"The classifier gave shape {values.shape}, not one score a pair.")
    return checked(values.reshape(*S.shape[:-1], 1), names, "classifier")
