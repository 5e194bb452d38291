"""Each image is scored against a cohort of negatives, with the mean μ and the deviation σ.

In a pair, the first image is the reference and the second the probe; in a search, the gallery's is
the reference. A cohort with σ = 0 only shifts the score.
"""

from typing import Annotated

import numpy as np
from pydantic import Field

from ossbench import Floats

AtLeastTwo = Annotated[int, Field(ge=2)]


def _standard(S: Floats, statistics: Floats) -> Floats:
    """(s − μ) / σ"""
    return np.asarray((S - statistics[..., 0]) / statistics[..., 1])


class _CohortNorm:
    def __init__(self, cohort: AtLeastTwo = 2000) -> None:
        self.cohort = cohort

    def statistics(self, cohort_scores: Floats) -> Floats:
        mean, deviation = cohort_scores.mean(axis=-1), cohort_scores.std(axis=-1)
        varied = deviation > 1e-7 * np.abs(mean)
        return np.stack([mean, np.where(varied, deviation, 1)], axis=-1)


class ZNorm(_CohortNorm):
    """(s − μ) / σ, by the reference's scores against a cohort of negatives."""

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        return _standard(S, reference)


class TNorm(_CohortNorm):
    """(s − μ) / σ, by the probe's scores against a cohort of negatives."""

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        return _standard(S, probe)


class SNorm(_CohortNorm):
    """The mean of Z and T normalisation, which is symmetric."""

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        return np.asarray((_standard(S, reference) + _standard(S, probe)) / 2)


class AdaptiveSNorm(SNorm):
    """S normalisation by each image's `top` highest scores in the cohort."""

    def __init__(self, cohort: AtLeastTwo = 2000, top: AtLeastTwo = 200) -> None:
        self.cohort = cohort
        self.top = top

    def statistics(self, cohort_scores: Floats) -> Floats:
        return super().statistics(np.sort(cohort_scores, axis=-1)[..., -self.top :])
