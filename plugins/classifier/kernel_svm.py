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
    """Identify probes with one-vs-all SVMs whose kernel is the similarity or its exponential.

    The exponential kernel is exp(score / scale). The result gets a note if that kernel is nearly
    diagonal or nearly constant.

    Parameters
    ----------
    exponential : bool, default=True
        If False, the kernel is the similarity itself, divided by the spread of the gallery's
        scores.
    temperature : float, default=16.0
        The default scale, as a multiple of the spread of the gallery's scores. The spread is the
        mean score of an image with itself minus the mean of all scores.
    scale : float or None, default=None
        A fixed scale, which overrides `temperature`. The paper's exp(Eq. 5 / 50) is `scale=25`,
        which suits only scores that span less than about 100.
    C : float or None, default=100.0
        The SVMs' penalty for margin violations. None chooses it by cross-validation on the gallery.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, sections 3 and 4.1.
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
        """Train one SVM for each class on the square matrix of the gallery's scores."""
        self.top_, self.spread_ = score_range(S)
        self.classes_, y = np.unique(y, return_inverse=True)
        if self.exponential:
            note_if_degenerate(S, self._scale())
        K = self._kernel((S + S.T) / 2)
        C = self.C or max(C_GRID, key=lambda C: held_out_hits(K, y, C))
        self.weights_, self.biases_ = one_vs_all(K, y, len(self.classes_), float(C))
        return self

    def decision_function(self, S: Array) -> Floats:
        """Return (probes, classes) decision values from the (probes, gallery) scores."""
        return np.asarray(self._kernel(S) @ self.weights_.T + self.biases_)
