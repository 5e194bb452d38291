from typing import Self

import numpy as np
from pydantic import PositiveFloat
from sklearn.base import BaseEstimator

from ossbench import Array, Floats, Ints
from ossbench_plugins.classifier.smo import C_GRID, held_out_hits, one_vs_all
from ossbench_plugins.kernels import (
    TEMPERATURE,
    exponential_kernel,
    note_if_degenerate,
    score_range,
)


class KernelSVM(BaseEstimator):
    """One-vs-all SVMs whose kernel is the similarity, or its exponential exp(score / scale).

    By default the scale is `temperature` times the range of the gallery's scores. The paper's
    exp(Eq. 5 / 50) is `scale=25`, which suits only scores that span less than about 100, such as
    those of `settings=paper`. A degenerate kernel gets a note. `C=null` is cross-validated on the
    gallery.
    """

    accepts = ("similarities",)

    def __init__(
        self,
        exponential: bool = True,
        temperature: PositiveFloat = TEMPERATURE,
        scale: PositiveFloat | None = None,
        C: PositiveFloat | None = 100.0,
    ) -> None:
        self.exponential = exponential
        self.temperature = temperature
        self.scale = scale
        self.C = C

    def _scale(self) -> float:
        return self.scale or self.temperature * self.spread_

    def _kernel(self, S: Array) -> Floats:
        S = np.asarray(S, np.float64)
        if not self.exponential:
            return S / self.spread_
        return exponential_kernel(S, self.top_, self._scale())

    def fit(self, S: Array, y: Ints) -> Self:
        self.top_, self.spread_ = score_range(S)
        self.classes_, y = np.unique(y, return_inverse=True)
        if self.exponential:
            note_if_degenerate(S, self._scale())
        K = self._kernel((S + S.T) / 2)
        C = self.C or max(C_GRID, key=lambda C: held_out_hits(K, y, C))
        self.weights_, self.biases_ = one_vs_all(K, y, len(self.classes_), float(C))
        return self

    def decision_function(self, S: Array) -> Floats:
        return np.asarray(self._kernel(S) @ self.weights_.T + self.biases_)
