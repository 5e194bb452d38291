import threading
from typing import Any, Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator, clone

from ossbench import Array, Floats, UserError, seeded
from ossbench_plugins.estimator_from_config import classifier

# Some of scikit-learn's solvers draw from one global generator, which threads would disturb.
_ONE_FIT_AT_A_TIME = threading.Lock()


def _without_cache(estimator: Any) -> Any:
    """Turn off the `memory` of pipelines, through which a saved model could have pickles read."""
    names = [name for name in estimator.get_params() if name.rpartition("__")[2] == "memory"]
    return estimator.set_params(**dict.fromkeys(names))


class ClassifierOneShot(BaseEstimator):
    """Score a pair by the one-shot similarity with any scikit-learn classifier. It is slow.

    A classifier is trained to separate each vector from the negatives, and is applied to the other
    vector. The score is its decision value, or else its probability.

    Parameters
    ----------
    estimator : str or estimator, default="sklearn.linear_model.RidgeClassifier"
        A classifier, or the full name of its class.
    params : dict or None, default=None
        The arguments of its constructor, if it is given by name.
    negatives : int, default=200
        The largest number of negatives, which are drawn at random.
    symmetric : bool, default=True
        If False, use only the classifier of the pair's first vector.
    random_state : int or None, default=None
        The seed for the choice of negatives and for the classifier.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, Figure 1.
    """

    background_only = True

    def __init__(
        self,
        estimator: Any = "sklearn.linear_model.RidgeClassifier",
        params: dict[str, Any] | None = None,
        negatives: PositiveInt = 200,
        symmetric: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.params = params
        self.negatives = negatives
        self.symmetric = symmetric
        self.random_state = random_state

    def fit(self, X: Array, y: object = None, background: Array | None = None) -> Self:
        """Draw the negatives from `background`, or from X if there is none."""
        A = np.asarray(X if background is None else background, np.float64)
        chosen = np.random.default_rng(self.random_state).permutation(len(A))[: self.negatives]
        self.negatives_ = A[np.sort(chosen)]
        named = isinstance(self.estimator, str)
        template = classifier(self.estimator, self.params) if named else clone(self.estimator)
        self.template_ = seeded(template, self.random_state)
        return self

    def _one_side(self, x: Array, others: Array) -> Floats:
        """Train a classifier with x as its only positive, and return its scores of `others`."""
        rows = np.vstack([x, self.negatives_])
        try:
            with _ONE_FIT_AT_A_TIME:
                model = _without_cache(clone(self.template_)).fit(rows, np.arange(len(rows)) == 0)
        except ValueError as error:
            raise UserError(f"{self.template_} cannot learn from one positive: {error}") from error
        if hasattr(model, "decision_function"):
            return np.asarray(model.decision_function(np.asarray(others, np.float64)))
        return np.asarray(model.predict_proba(others)[:, 1])

    def pairs(self, A: Array, B: Array) -> Floats:
        """Score each row of A with the same row of B, training a classifier for each side."""
        sides = ((A, B), (B, A)) if self.symmetric else ((A, B),)
        scores = [
            [self._one_side(x, other[None])[0] for x, other in zip(positives, others, strict=True)]
            for positives, others in sides
        ]
        return np.asarray(np.mean(scores, axis=0))

    def matrix(self, A: Array, B: Array) -> Floats:
        """Score every row of A with every row of B, training each row's classifier once."""
        score1 = np.array([self._one_side(a, B) for a in A])
        if not self.symmetric:
            return score1
        return (score1 + np.array([self._one_side(b, A) for b in B]).T) / 2
