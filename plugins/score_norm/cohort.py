"""Z, T and S normalisation.

Each image is scored against a cohort of negatives, and those scores have the mean μ and the
standard deviation σ. In a pair, the first image is the reference and the second is the probe. In a
search, the gallery image is the reference. Where σ = 0, the score is only shifted.
"""

from typing import Annotated

import numpy as np
from pydantic import Field

from ossbench import Floats

AtLeastTwo = Annotated[int, Field(ge=2)]


def _standard(S: Floats, statistics: Floats) -> Floats:
    """Return (s − μ) / σ."""
    return np.asarray((S - statistics[..., 0]) / statistics[..., 1])


class _CohortNorm:
    def __init__(self, cohort: AtLeastTwo = 2000) -> None:
        self.cohort = cohort

    def statistics(self, cohort_scores: Floats) -> Floats:
        """Replace the last axis, an image's scores against the cohort, by their μ and σ."""
        mean = cohort_scores.mean(axis=-1)
        deviation = cohort_scores.std(axis=-1)
        varied = deviation > 1e-7 * np.abs(mean)
        return np.stack([mean, np.where(varied, deviation, 1)], axis=-1)


class ZNorm(_CohortNorm):
    """Normalise a score to (s − μ) / σ, by the reference's scores against a cohort.

    Parameters
    ----------
    cohort : int, default=2000
        The largest number of negatives in the cohort.
    """

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        """Standardise the scores by the reference's statistics."""
        return _standard(S, reference)


class TNorm(_CohortNorm):
    """Normalise a score to (s − μ) / σ, by the probe's scores against a cohort.

    Parameters
    ----------
    cohort : int, default=2000
        The largest number of negatives in the cohort.
    """

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        """Standardise the scores by the probe's statistics."""
        return _standard(S, probe)


class SNorm(_CohortNorm):
    """Normalise a score to the mean of its Z and T normalisations, which is symmetric.

    Parameters
    ----------
    cohort : int, default=2000
        The largest number of negatives in the cohort.
    """

    def normalized(self, S: Floats, reference: Floats, probe: Floats) -> Floats:
        """Standardise the scores by each side's statistics, and average the two."""
        return np.asarray((_standard(S, reference) + _standard(S, probe)) / 2)


class AdaptiveSNorm(SNorm):
    """Apply S normalisation with only each image's highest scores against the cohort.

    Parameters
    ----------
    cohort : int, default=2000
        The largest number of negatives in the cohort.
    top : int, default=200
        The number of highest scores from which an image's μ and σ are computed.
    """

    def __init__(self, cohort: AtLeastTwo = 2000, top: AtLeastTwo = 200) -> None:
        self.cohort = cohort
        self.top = top

    def statistics(self, cohort_scores: Floats) -> Floats:
        """Return μ and σ of each image's `top` highest scores against the cohort."""
        return super().statistics(np.sort(cohort_scores, axis=-1)[..., -self.top :])
