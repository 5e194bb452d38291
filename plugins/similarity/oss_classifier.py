import threading
from typing import Any, Self

import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator, clone

from ossbench import Array, Floats, UserError, seeded
from ossbench_plugins.estimator_from_config import classifier

# Some of scikit-learn's solvers draw from one global generator, which threads would disturb.
_ONE_FIT_AT_A_TIME = threading.Lock()


class ClassifierOneShot(BaseEstimator):
    """Figure 1 with any scikit-learn classifier, really trained for each vector. It is slow.

    `estimator` is a classifier or its full name. At most `negatives` random ones are used.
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
        A = np.asarray(X if background is None else background, np.float64)
        chosen = np.random.default_rng(self.random_state).permutation(len(A))[: self.negatives]
        self.negatives_ = A[np.sort(chosen)]
        named = isinstance(self.estimator, str)
        template = classifier(self.estimator, self.params) if named else clone(self.estimator)
        self.template_ = seeded(template, self.random_state)
        return self

    def _one_side(self, x: Array, others: Array) -> Floats:
        rows = np.vstack([x, self.negatives_])
        try:
            with _ONE_FIT_AT_A_TIME:
                model = clone(self.template_).fit(rows, np.arange(len(rows)) == 0)
        except ValueError as error:
            raise UserError(f"{self.template_} cannot learn from one positive: {error}") from error
        if hasattr(model, "decision_function"):
            return np.asarray(model.decision_function(np.asarray(others, np.float64)))
        return np.asarray(model.predict_proba(others)[:, 1])

    def pairs(self, A: Array, B: Array) -> Floats:
        sides = ((A, B), (B, A)) if self.symmetric else ((A, B),)
        scores = [[self._one_side(p, q[None])[0] for p, q in zip(*s, strict=True)] for s in sides]
        return np.asarray(np.mean(scores, axis=0))

    def matrix(self, A: Array, B: Array) -> Floats:
        score1 = np.array([self._one_side(a, B) for a in A])
        if not self.symmetric:
            return score1
        return (score1 + np.array([self._one_side(b, A) for b in B]).T) / 2
